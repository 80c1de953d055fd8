"""`refcca convert`."""

from pathlib import Path
from typing import Any

import click

from refcca import read_context, write_context
from refcca.cli import options, values
from refcca.cli.concepts import describe
from refcca.cli.output import echo_json
from refcca.text import printable


@click.command()
@options.file
@click.argument("output", type=values.OUTPUT)
@options.reading
@options.as_json
def command(file: Path, output: Path, as_json: bool, **reading: Any) -> None:
    """Save a context in another format.

    The suffixes name the formats: .cxt, .csv, .xlsx, .json or FIMI .dat, and for OUTPUT also a
    LaTeX table, .tex.
    """
    context = read_context(file, **reading)
    write_context(context, output)
    if as_json:
        sizes = {"objects": len(context.objects), "attributes": len(context.attributes)}
        echo_json({"output": str(output), **sizes})
    else:
        click.echo(f"{printable(output)}: {describe(context)}")
