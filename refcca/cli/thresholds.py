"""Thresholds on the command line."""

from fractions import Fraction

import click

from refcca.fca.support import Support


def count_or_share(text: str) -> Support:
    """Read `20` as a count, and `0.2`, `1/5` or `20%` as a share."""
    text = str(text).strip()
    try:
        if text.isdecimal():
            return int(text)
        return Fraction(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
    except (ValueError, ZeroDivisionError):
        raise click.BadParameter(f"{text!r} is not a number such as 20, 0.2 or 20%") from None


min_support = click.option(
    "--min-support",
    type=count_or_share,
    default=0,
    metavar="N|SHARE",
    help="Keep what holds of at least this many objects: 20, or a share such as 0.2 or 20%.",
)
