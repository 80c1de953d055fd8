"""Options that mean the same in every command."""

from collections.abc import Callable
from typing import Any, TypeVar, get_args

import click

from refcca.cli.values import INPUT, OUTPUT, count_or_share, share
from refcca.engines import Engine, default_engine
from refcca.limits import MAX_CONCEPTS

Function = TypeVar("Function", bound=Callable[..., Any])

file = click.argument("file", type=INPUT)
as_json = click.option("--json", "as_json", is_flag=True, help="Print data instead of text.")
show_all = click.option("--all", "show_all", is_flag=True, help="Print a large result in full.")
seed = click.option("--seed", type=int, default=0, help="Seed of the random choices.")
draw = click.option("--draw", "picture", type=OUTPUT, help="Save a picture, such as OUT.svg.")
engine = click.option(
    "--engine",
    type=click.Choice(get_args(Engine)),
    default=default_engine,
    show_default="fast, if numpy is installed",
    help="Which implementation computes.",
)
ignore = click.option("--ignore", multiple=True, metavar="COLUMN", help="Leave this column out.")
min_support = click.option(
    "--min-support",
    type=count_or_share,
    default=0,
    metavar="N|SHARE",
    help="Keep what holds of at least this many objects: 20, or a share such as 0.2 or 20%.",
)
data = click.option(
    "--data",
    required=True,
    metavar="FOLDER",
    type=click.Path(exists=True, file_okay=False),
    help="Where the paper's data sets are, as NAME.csv with a class column.",
)


def output(what: str, *, required: bool = False) -> Callable[[Function], Function]:
    """Return the option that saves a command's main result."""
    return click.option("--output", "-o", type=OUTPUT, required=required, help=f"Save {what}.")


def limit(
    default: int | None = MAX_CONCEPTS, meaning: str = "Refuse a larger result."
) -> Callable[[Function], Function]:
    """Return the option that bounds a job that can be exponential."""
    return click.option("--limit", type=click.IntRange(min=1), default=default, help=meaning)


def share_of(name: str, default: float, meaning: str) -> Callable[[Function], Function]:
    """Return an option that takes a share from 0 to 1."""
    return click.option(name, type=share, default=str(default), metavar="SHARE", help=meaning)


_READING = [
    click.option("--encoding", default="utf-8", help="Text encoding of the input."),
    click.option("--delimiter", help="Cell separator of a CSV file, if it is unusual."),
    click.option(
        "--decimal", type=click.Choice([".", ","]), help="Decimal mark, if it is in doubt."
    ),
    click.option("--sheet", metavar="NAME", help="Sheet of an .xlsx file that has several."),
    click.option("--skip", type=click.IntRange(min=0), help="Number of lines above the table."),
    click.option(
        "--header/--no-header",
        default=None,
        help="Whether the first row names the columns, if it is in doubt.",
    ),
    click.option(
        "--row-labels/--no-row-labels",
        default=None,
        help="Whether the first column names the rows, if it is in doubt.",
    ),
]


def reading(command: Function) -> Function:
    """Add the options of a file reader. Take them as `**reading`, and pass them on."""
    for option in reversed(_READING):
        command = option(command)
    return command
