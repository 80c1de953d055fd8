"""`refcca context`."""

from pathlib import Path
from typing import Any

import click

from refcca import Context, fca, read_context
from refcca.cli import options, values
from refcca.cli.concepts import describe, show_context
from refcca.cli.output import echo_json, show_listing
from refcca.labels import in_stable_order
from refcca.text import aligned

_STEPS = {step.__name__: step for step in (fca.clarify, fca.reduce, fca.dual, fca.complement)}


@click.command()
@options.file
@click.argument("steps", nargs=-1, type=click.Choice([*_STEPS]))
@click.option("--beside", type=values.INPUT, help="First add this context's attributes.")
@click.option("--above", type=values.INPUT, help="First add this context's objects.")
@click.option("--object", "objects", multiple=True, help="Then keep only the objects so named.")
@click.option("--attribute", "attributes", multiple=True, help="Likewise for attributes.")
@click.option("--arrows", is_flag=True, help="Show the result's arrow relations.")
@options.output("the context, such as OUT.cxt")
@options.show_all
@options.reading
@options.as_json
def command(
    file: Path,
    steps: tuple[str, ...],
    beside: Path | None,
    above: Path | None,
    objects: tuple[str, ...],
    attributes: tuple[str, ...],
    arrows: bool,
    output: Path | None,
    show_all: bool,
    as_json: bool,
    **reading: Any,
) -> None:
    """Show, combine or simplify a context.

    The steps after FILE are taken last, in the order given.
    """
    if arrows and output:
        raise click.UsageError("a context file cannot hold arrows; drop --arrows or --output")
    K = read_context(file, **reading)
    if beside:
        K = fca.apposition(K, read_context(beside, **reading))
    if above:
        K = fca.subposition(K, read_context(above, **reading))
    K = fca.subcontext(K, objects or None, attributes or None)
    for step in steps:
        K = _STEPS[step](K)
    if arrows:
        _show_arrows(K, show_all, as_json)
    else:
        show_context(K, output, show_all, as_json)


def _show_arrows(K: Context[str, str], show_all: bool, as_json: bool) -> None:
    down, up = fca.arrows(K)
    if as_json:
        echo_json({"down": in_stable_order(down), "up": in_stable_order(up)})
        return

    def mark(g: str, m: str) -> str:
        return "X" if m in K.rows[g] else "↙" * ((g, m) in down) + "↗" * ((g, m) in up) or "."

    rows = ([g, *(mark(g, m) for m in K.attributes)] for g in K.objects)
    show_listing(
        describe(K), len(K.objects), lambda: [aligned([["", *K.attributes], *rows])], show_all
    )
