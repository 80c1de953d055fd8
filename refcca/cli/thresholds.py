"""Thresholds on the command line."""

from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction

import click

from refcca.cli.options import Function
from refcca.fca.support import Support


def share(text: str) -> Fraction:
    """Read `0.2`, `1/5` or `20%`."""
    with suppress(ValueError, ZeroDivisionError):
        value = Fraction(str(text).removesuffix("%")) / (100 if str(text).endswith("%") else 1)
        if 0 <= value <= 1:
            return value
    raise click.BadParameter(f"{text!r} is not a share such as 20% or 0.2")


def count_or_share(text: str) -> Support:
    """Read a whole number as a count, and anything else as a share."""
    return int(text) if str(text).isdecimal() else share(text)


def limit(default: int, meaning: str = "Refuse a larger search.") -> Callable[[Function], Function]:
    """Return the `--limit` option with another default than that for concepts."""
    return click.option("--limit", type=click.IntRange(min=1), default=default, help=meaning)


min_support = click.option(
    "--min-support",
    type=count_or_share,
    default=0,
    metavar="N|SHARE",
    help="Keep what holds of at least this many objects: 20, or a share such as 0.2 or 20%.",
)
