"""Options that mean the same in every command."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, get_args

import click

from refcca.engines import Engine, default_engine
from refcca.limits import MAX_CONCEPTS

Function = TypeVar("Function", bound=Callable[..., Any])

FILE = click.Path(dir_okay=False, path_type=Path)

as_json = click.option("--json", "as_json", is_flag=True, help="Print data instead of text.")
show_all = click.option("--all", "show_all", is_flag=True, help="Print a large result in full.")
seed = click.option("--seed", type=int, default=0, help="Seed of the random choices.")
draw = click.option("--draw", "picture", type=FILE, help="Save a picture, such as OUT.svg.")
engine = click.option(
    "--engine",
    type=click.Choice(get_args(Engine)),
    default=default_engine,
    show_default="fast, if numpy is installed",
    help="Which implementation computes.",
)
limit = click.option(
    "--limit", type=click.IntRange(min=1), default=MAX_CONCEPTS, help="Refuse a larger result."
)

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
