"""Print results."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping

import click

SHOWN = 100
"""A result with more lines than this is summarised, unless `--all` is given."""

SEE_ALL = "Add --all to list them, or --json to get them as data."


def echo_json(data: object) -> None:
    """Print JSON. A mapping's values may be iterators, which are written as they are read."""
    if not isinstance(data, Mapping):
        click.echo(json.dumps(data))
        return
    write = sys.stdout.write
    write("{")
    for i, (key, value) in enumerate(data.items()):
        write(f"{', ' if i else ''}{json.dumps(key)}: ")
        if isinstance(value, Iterator):
            write("[")
            sys.stdout.writelines(
                f"{', ' if j else ''}{json.dumps(x)}" for j, x in enumerate(value)
            )
            write("]")
        else:
            write(json.dumps(value))
    click.echo("}")


def show_listing(
    summary: str, count: int, lines: Callable[[], Iterable[object]], show_all: bool
) -> None:
    """Print a summary, and under it the lines of `count` results unless they are too many."""
    click.echo(summary)
    if count > SHOWN and not show_all:
        click.echo(SEE_ALL)
    elif count:
        sys.stdout.writelines(f"{line}\n" for line in lines())
