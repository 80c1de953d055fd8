"""Print long results, and print or save a context."""

from collections.abc import Callable
from pathlib import Path

import click

from refcca import Context, write_context
from refcca.cli import options
from refcca.cli.concepts import describe
from refcca.cli.output import SHOWN, echo_json

output = click.option("--output", type=options.FILE, help="Save the context, such as OUT.cxt.")


def show_listing(summary: str, count: int, listing: Callable[[], str], show_all: bool) -> None:
    """Print a summary, and under it the listing unless that is long."""
    click.echo(summary)
    if count > SHOWN and not show_all:
        click.echo("Add --all to list them, or --json to get them as data.")
    elif count:
        click.echo(listing())


def show_context(
    context: Context[str, str], output: Path | None, show_all: bool, as_json: bool
) -> None:
    """Save the context or list it."""
    if output:
        write_context(context, output)
    if as_json:
        rows = context.to_matrix()
        echo_json({"objects": context.objects, "attributes": context.attributes, "rows": rows})
    elif output:
        click.echo(f"{describe(context)}: saved as {output}")
    else:
        size = max(len(context.objects), len(context.attributes))
        show_listing(describe(context), size, context.__str__, show_all)
