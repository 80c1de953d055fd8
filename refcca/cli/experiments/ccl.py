"""`refcca reproduce ccl`."""

from pathlib import Path
from typing import Any

import click

from refcca.cli import options
from refcca.cli.reports import show_report
from refcca.reproduce.ccl import FILES, run


@click.command()
@options.data
@click.option("--only", multiple=True, type=click.Choice(FILES), help="Run just this data set.")
@click.option("--repeats", default=10, help="How many random splits.")
@options.seed
@options.draw
@options.as_json
def command(picture: Path | None, as_json: bool, **settings: Any) -> None:
    """Classify nine data sets, beside three baselines (Tables 1 to 4)."""
    show_report(lambda: run(progress=True, **settings), picture, as_json)
