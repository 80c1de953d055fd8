"""`refcca reproduce linguistic`."""

from pathlib import Path
from typing import Any, get_args

import click

from refcca.cli import options
from refcca.cli.reports import show_report
from refcca.linguistic import Rule
from refcca.reproduce.linguistic import run


@click.command()
@options.data
@click.option(
    "--numbers",
    "rule",
    type=click.Choice([rule for rule in get_args(Rule) if rule != "unit"]),
    default="range",
    help="How each feature's numbers become values.",
)
@options.draw
@options.engine
@options.as_json
def command(picture: Path | None, as_json: bool, **settings: Any) -> None:
    """Build diagrams and reduce four data sets (Tables 3 to 6)."""
    show_report(lambda: run(progress=True, **settings), picture, as_json)
