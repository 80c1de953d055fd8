"""`refcca implications`."""

from fractions import Fraction
from pathlib import Path
from typing import Any

import click

from refcca import Context, fca, read_context
from refcca.cli import options
from refcca.cli.concepts import describe
from refcca.cli.output import echo_json, show_listing
from refcca.engines import Engine, on_engine
from refcca.fca.rules import MAX_RULES, rule_records, rule_table, strength
from refcca.fca.support import Support
from refcca.limits import MAX_PREMISES
from refcca.text import aligned, braces, counted


@click.command()
@options.file
@click.option(
    "--basis",
    type=click.Choice(["canonical", "direct", "luxenburger", "association"]),
    default="canonical",
    help="The fewest implications; those of proper premises; the rules between neighbouring "
    "concepts; or the rules between all comparable concepts.",
)
@options.min_support
@options.share_of("--min-confidence", 0, "Keep the rules that are right this often.")
@options.show_all
@options.reading
@options.limit(
    None, f"Refuse a larger search.  [default: {MAX_PREMISES} premises, or {MAX_RULES} rules]"
)
@options.engine
@options.as_json
def command(
    file: Path,
    basis: str,
    min_support: Support,
    min_confidence: Fraction,
    show_all: bool,
    limit: int | None,
    engine: Engine,
    as_json: bool,
    **reading: Any,
) -> None:
    """List a context's implications, or its association rules.

    Implications have no exceptions. Rules have some, and are listed strongest first.
    """
    K = read_context(file, **reading)
    if basis in ("canonical", "direct"):
        if min_confidence:
            raise click.UsageError("--min-confidence needs --basis luxenburger or association")
        find = on_engine(engine, fca.canonical_basis) if basis == "canonical" else fca.direct_basis
        implications = find(K, min_support=min_support, limit=limit or MAX_PREMISES)
        _show_implications(K, [*implications], show_all, as_json)
        return
    is_basis = basis == "luxenburger"
    mine = on_engine(engine, fca.luxenburger_basis) if is_basis else fca.association_rules
    found = mine(
        K, min_support=min_support, min_confidence=min_confidence, limit=limit or MAX_RULES
    )
    rules = sorted(found, key=strength)
    if as_json:
        echo_json({"rules": rule_records(rules, K.attributes)})
        return
    show_listing(
        f"{describe(K)}: {counted(len(rules), 'rule')}",
        len(rules),
        lambda: [aligned(rule_table(rules, K.attributes, rounded=True))],
        show_all,
    )


def _show_implications(
    K: Context[str, str], found: list[fca.Implication[str]], show_all: bool, as_json: bool
) -> None:
    by_column = {m: j for j, m in enumerate(K.attributes)}.__getitem__
    rows = (
        (sorted(P, key=by_column), sorted(C, key=by_column), len(K.extent(P))) for P, C in found
    )
    if as_json:
        keys = "premise", "conclusion", "objects"
        echo_json({"implications": (dict(zip(keys, row, strict=True)) for row in rows)})
        return
    lines = (f"{braces(P)} → {braces(C)}  ({counted(n, 'object')})" for P, C, n in rows)
    summary = f"{describe(K)}: {counted(len(found), 'implication')}"
    show_listing(summary, len(found), lambda: lines, show_all)
