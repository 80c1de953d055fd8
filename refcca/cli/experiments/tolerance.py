"""`refcca reproduce tolerance`."""

from pathlib import Path
from typing import Any

import click

from refcca.cli import options
from refcca.cli.reports import show_report
from refcca.reproduce.tolerance import run


@click.command()
@options.share_of("--missing", 0.1, "The chance that a cell is removed.")
@click.option("--repeats", default=20, help="How many times cells are removed.")
@options.seed
@options.draw
@options.engine
@options.as_json
def command(picture: Path | None, as_json: bool, **settings: Any) -> None:
    """Measure which rules survive gaps in the wine data (our experiment)."""
    show_report(lambda: run(progress=True, **settings), picture, as_json)
