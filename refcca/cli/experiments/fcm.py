"""`refcca reproduce fcm`."""

from pathlib import Path
from typing import Any, get_args

import click

from refcca.cli import options
from refcca.cli.reports import show_report
from refcca.fcm.training import DEFAULTS, Initial, Schedule
from refcca.reproduce.fcm import run


@click.command()
@click.option("--repeats", default=200, help="How many random splits to train and test on.")
@click.option("--steepness", default=DEFAULTS.steepness, help="The sigmoid's λ.")
@click.option("--class-start", type=float, help="The class nodes' start; learned unless given.")
@click.option("--population", default=DEFAULTS.population, help="Candidates in a generation.")
@click.option("--generations", default=DEFAULTS.generations, help="Generations of a fit.")
@click.option(
    "--initial",
    type=click.Choice(get_args(Initial)),
    default=DEFAULTS.initial,
    help="Start near a logistic fit, or from random weights.",
)
@click.option(
    "--schedule",
    type=click.Choice(get_args(Schedule)),
    default=DEFAULTS.schedule,
    help="Fit all rows at once, or one by one as in steps a to h.",
)
@options.seed
@options.draw
@options.engine
@options.as_json
def command(picture: Path | None, as_json: bool, **settings: Any) -> None:
    """Train and test FCM-I and FCM-II on Iris (Table 1 and Figure 7)."""
    show_report(lambda: run(progress=True, **settings), picture, as_json)
