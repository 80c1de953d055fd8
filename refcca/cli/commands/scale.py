"""`refcca scale`."""

from pathlib import Path
from typing import Any

import click

from refcca.cli import options
from refcca.cli.concepts import show_context
from refcca.fca.scaling import SCALES
from refcca.io.scaling import read_scaled
from refcca.limits import MAX_VALUES

_SPEC = "COLUMN[=V1,V2,...]"


@click.command()
@options.file
@click.option("--nominal", multiple=True, metavar=_SPEC, help="One attribute for each value.")
@click.option("--ordinal", multiple=True, metavar=_SPEC, help="At most each value.")
@click.option("--interordinal", multiple=True, metavar=_SPEC, help="At most and at least each.")
@click.option("--dichotomic", multiple=True, metavar=_SPEC, help="One or the other of two values.")
@click.option("--names", metavar="COLUMN", help="The column that names the objects.")
@options.ignore
@click.option("--missing", multiple=True, metavar="MARK", help="A mark for no value, such as ?.")
@options.output("the context, such as OUT.cxt")
@options.show_all
@options.reading
@options.limit(MAX_VALUES, "Refuse a column with more different values.")
@options.as_json
def command(file: Path, output: Path | None, show_all: bool, as_json: bool, **rest: Any) -> None:
    """Turn a table of values into a context.

    FILE has a header row. A column is nominal unless you choose another scale. To order words,
    list them from the least: --ordinal size=small,medium,large.
    """
    scales: dict[str, Any] = {}
    for kind, build in SCALES.items():
        for choice in rest.pop(kind):
            column, _, order = choice.partition("=")
            if column in scales:
                raise click.UsageError(f"the column {column!r} is given two scales")
            scales[column] = build([v.strip() for v in order.split(",")]) if order else kind
    show_context(read_scaled(file, scales, **rest), output, show_all, as_json)
