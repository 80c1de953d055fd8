"""Print results."""

import json
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path

import click

from refcca.errors import InputError

SHOWN = 100
"""A result with more lines than this is summarised, unless `--all` is given."""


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


def protect_inputs(output: Path | None, *inputs: Path) -> None:
    """Refuse to write a result over a file that it was made from."""
    if output and output.exists() and any(p.exists() and p.samefile(output) for p in inputs):
        raise InputError(f"{output} is an input of this command; choose another name")
