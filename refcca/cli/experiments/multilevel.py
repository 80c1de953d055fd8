"""`refcca reproduce multilevel`."""

from pathlib import Path
from typing import Any

import click

from refcca.cli import options
from refcca.cli.reports import show_report
from refcca.reproduce.multilevel import run


@click.command()
@click.option("--objects", default=200, help="Rows of the random context.")
@click.option("--attributes", default=50, help="Its columns; at least 40.")
@click.option("--density", default=0.33, help="The chance of a cross.")
@options.seed
@options.draw
@options.engine
@options.as_json
def command(picture: Path | None, as_json: bool, **settings: Any) -> None:
    """Time static against dynamic construction (Figures 1 to 4)."""
    show_report(lambda: run(progress=True, **settings), picture, as_json)
