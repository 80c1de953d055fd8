"""`refcca rules`."""

from fractions import Fraction
from pathlib import Path
from typing import Any

import click

from refcca import tolerance
from refcca.cli import options, values
from refcca.cli.compatible import (
    show_rules,
    show_sweep,
    warn_about_certainty,
    warn_about_gaps,
)
from refcca.engines import Engine, on_engine
from refcca.fca.rules import Share
from refcca.fca.support import Support
from refcca.io.files import format_of
from refcca.io.tolerance import read_incomplete_context
from refcca.tolerance.concepts import ALPHA, BETA
from refcca.tolerance.context import WINDOW
from refcca.tolerance.survival import GRID


def _shares(text: str) -> list[Fraction]:
    return [values.share(part.strip()) for part in text.split(",")]


@click.command()
@options.file
@click.option(
    "--alpha",
    "alphas",
    type=_shares,
    metavar="SHARE",
    help=f"How much of a concept's row or column must be known to count.  [default: {ALPHA}]",
)
@click.option(
    "--beta",
    "betas",
    type=_shares,
    metavar="SHARE",
    help=f"What share of its rows and columns must count.  [default: {BETA}]",
)
@click.option(
    "--sweep",
    is_flag=True,
    help="Count what survives each alpha and beta. They may then be lists, such as 0.7,0.8,0.9.",
)
@options.share_of("--threshold", 0, "A known degree below this becomes 0.")
@click.option(
    "--window",
    type=values.share,
    nargs=2,
    default=tuple(map(str, WINDOW)),
    metavar="T1 T2",
    help="The degrees at which an object has an attribute. A gap has degree 0.5.",
)
@options.min_support
@options.share_of("--min-confidence", 0.5, "Keep the rules that are right this often.")
@options.share_of("--max-reliance", 1, "Keep the rules that rest at most this much on gaps.")
@click.option("--scale", is_flag=True, help="Map each column's range onto the degrees 0 to 1.")
@options.ignore
@options.output("the rules, or the sweep, as a .csv file")
@options.draw
@options.show_all
@options.reading
@options.limit()
@options.engine
@options.as_json
def command(
    file: Path,
    alphas: list[Share] | None,
    betas: list[Share] | None,
    sweep: bool,
    threshold: Fraction,
    window: tuple[Fraction, Fraction],
    min_support: Support,
    min_confidence: Fraction,
    max_reliance: Fraction,
    output: Path | None,
    picture: Path | None,
    show_all: bool,
    limit: int,
    engine: Engine,
    as_json: bool,
    **reading: Any,
) -> None:
    """Find concepts and rules in a table with gaps.

    FILE has attributes in its header, objects in its first column, and degrees from 0 to 1.
    A gap is *, ?, NA or an empty cell. Rules are listed strongest first. Those without
    any exception are not among them.
    """
    if output:
        format_of(output, ["csv"])  # Before any work is done.
    context = read_incomplete_context(file, **reading)
    search: dict[str, Any] = {
        "threshold": threshold,
        "window": window,
        "min_support": min_support,
        "limit": limit,
    }
    mining = {**search, "min_confidence": min_confidence, "max_reliance": max_reliance}
    warn_about_gaps(context, window)
    warn_about_certainty(min_confidence)
    if sweep:
        counts = on_engine(engine, tolerance.sweep)(
            context, alphas or GRID, betas or GRID, **mining
        )
        show_sweep(context, min_confidence, counts, output, picture, as_json)
        return
    (alpha, *more_alphas), (beta, *more_betas) = alphas or [ALPHA], betas or [BETA]
    if more_alphas or more_betas:
        raise click.UsageError("a list of values needs --sweep; write a decimal with a point")
    rules = on_engine(engine, tolerance.compatible_rules)(context, alpha, beta, **mining)
    concepts = on_engine(engine, tolerance.compatible_concepts)(context, alpha, beta, **search)
    show_rules(
        context, (alpha, beta, min_confidence), concepts, rules, output, picture, show_all, as_json
    )
