"""Print, save and draw what `refcca rules` finds."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import click

from refcca.cli.output import SEE_ALL, SHOWN, echo_json
from refcca.draw.diagram import MAX_NODES
from refcca.draw.tolerance import heat_maps, order_diagram
from refcca.errors import LimitError
from refcca.fca.rules import Share, rule_records, rule_table, share_text, strength
from refcca.io.table import write_table
from refcca.text import aligned, braces, counted
from refcca.tolerance import (
    CompatibleConcept,
    CompatibleRule,
    IncompleteContext,
    Sweep,
    concept_order,
)
from refcca.tolerance.context import FILL, Window, exact_window

Context = IncompleteContext[str, str]
Concepts = Sequence[CompatibleConcept[str, str]]

_STRONGEST = 20
_MOST_NAMED = 8
_MEASURES = "gamma", "membership", "roughness"


def warn_about_gaps(context: Context, window: Window) -> None:
    """Say on standard error when gaps will act in a way that is easy to overlook."""
    t1, t2 = exact_window(window)
    if not t1 <= FILL <= t2 and any(context.missing.values()):
        _note("0.5 is outside the window, so gaps count as absent and no concept is dropped")
    if blank := [g for g, gaps in context.missing.items() if len(gaps) == len(context.attributes)]:
        _note(f"{counted(len(blank), 'row')} with no known cell, the first being {blank[0]!r}")
    if empty := [m for m in context.attributes if all(m in B for B in context.missing.values())]:
        _note(f"{counted(len(empty), 'column')} with no known cell, the first being {empty[0]!r}")


def warn_about_certainty(min_confidence: Share) -> None:
    """Say why the highest confidence finds nothing."""
    if min_confidence == 1:
        _note("only rules with exceptions are sought, so none has confidence 1")


def show_sweep(
    context: Context,
    confidence: Share,
    sweep: Sweep,
    output: Path | None,
    picture: Path | None,
    as_json: bool,
) -> None:
    """Save the heat maps and the table if they are wanted, and print the counts."""
    if picture:
        heat_maps(sweep).save(picture)
    if output:
        records = [*sweep.records()]
        write_table(output, [[*records[0]], *([*r.values()] for r in records)])
    if as_json:
        echo_json({"sweep": sweep.records()})
    else:
        click.echo(f"{context.describe()}; rules of confidence ≥ {float(confidence):g}\n\n{sweep}")


def show_rules(
    context: Context,
    parameters: tuple[Share, Share, Share],
    concepts: Concepts,
    rules: Sequence[CompatibleRule[str]],
    output: Path | None,
    picture: Path | None,
    show_all: bool,
    as_json: bool,
) -> None:
    """Save the order and the rules if they are wanted, and print the concepts and the rules."""
    if picture:
        _draw(context, concepts, picture)
    rules = sorted(rules, key=strength)
    if output:
        write_table(output, rule_table(rules, context.attributes, CompatibleRule))
    records = _concept_records(context, concepts)
    if as_json:
        echo_json({"concepts": records, "rules": rule_records(rules, context.attributes)})
        return

    alpha, beta, confidence = (f"{float(x):g}" for x in parameters)
    rough = sum(concept.is_rough for concept in concepts)
    click.echo(context.describe())
    click.echo(
        f"α = {alpha}, β = {beta}: {counted(len(concepts), 'compatible concept')} "
        f"({rough:,} rough), {counted(len(rules), 'rule')} of confidence ≥ {confidence}"
    )
    if not concepts:
        click.echo("Lower --alpha or --beta to keep some; --sweep shows how far.")
    elif show_all or len(concepts) <= SHOWN:
        rows = (_concept_row(record, show_all) for record in records)
        click.echo("\n" + aligned([["extent", "intent", *_MEASURES], *rows]))
    shown = rules if show_all or len(rules) <= SHOWN else rules[:_STRONGEST]
    if shown:
        table = rule_table(shown, context.attributes, CompatibleRule, rounded=True)
        click.echo("\n" + aligned(table))
    if len(shown) < len(rules):
        click.echo(f"These are the strongest {len(shown)}.")
    if not show_all and max(len(concepts), len(rules)) > SHOWN:
        click.echo(f"\n{SEE_ALL}")


def _draw(context: Context, concepts: Concepts, picture: Path) -> None:
    # The order of so many is slow to find, so refuse first.
    if len(concepts) > MAX_NODES and picture.suffix.lower() not in (".dot", ".gv"):
        raise LimitError(
            f"a picture of {len(concepts):,} concepts could not be read (the limit is "
            f"{MAX_NODES:,}); raise --min-support, --alpha or --beta, or save a .dot file"
        )
    order_diagram(context, concept_order(concepts)).save(picture)


def _concept_records(context: Context, concepts: Concepts) -> Iterator[dict[str, Any]]:
    by_row = {g: i for i, g in enumerate(context.objects)}.__getitem__
    for concept in concepts:
        yield {
            "extent": sorted(concept.extent, key=by_row),
            "intent": [m for m in context.attributes if m in concept.intent],
            **{name: None if x is None else float(x) for name, x in concept.measures.items()},
        }


def _concept_row(record: dict[str, Any], show_all: bool) -> list[str]:
    A = record["extent"]
    extent = braces(A) if show_all or len(A) <= _MOST_NAMED else counted(len(A), "object")
    measures = ("–" if record[name] is None else share_text(record[name]) for name in _MEASURES)
    return [extent, braces(record["intent"]), *measures]


def _note(text: str) -> None:
    click.echo(f"Note: {text}.", err=True)
