"""Do stricter α and β keep the rules that hold in the complete data? The experiment is ours."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from random import Random
from typing import Any

from refcca import tolerance
from refcca.draw import Chart, Lines
from refcca.engines import Engine, on_engine
from refcca.errors import InputError, needs_extra
from refcca.fca.rules import Share, exact_share
from refcca.fca.support import Support, least_objects
from refcca.progress import tracked
from refcca.reproduce.report import Report, ResultTable
from refcca.tolerance import CompatibleRule, IncompleteContext

Context = IncompleteContext[Any, Any]
Rules = Sequence[CompatibleRule[Any]]

STRICTNESS = (0, 0.6, 0.7, 0.75, 0.8, 0.85, 0.9, 1)
"""The values that α and β take together."""


def wine() -> Context:
    """Return scikit-learn's copy of the UCI wine data, scaled: 178 wines and 13 measurements."""
    with needs_extra("sklearn"):
        from sklearn.datasets import load_wine
    data = load_wine()
    return tolerance.scaled(data.data, attributes=data.feature_names)


def with_gaps(context: Context, missing: Share, seed: int = 0) -> Context:
    """Remove each cell independently, with the chance `missing`."""
    random, chance = Random(seed), exact_share(missing, "missing")
    rows = [[None if random.random() < chance else u for u in row] for row in context.degrees]
    return IncompleteContext.from_matrix(rows, context.objects, context.attributes)


def run(
    complete: Context | None = None,
    *,
    missing: Share = 0.1,
    min_support: Support = 0.1,
    min_confidence: Share = 0.7,
    repeats: int = 20,
    seed: int = 0,
    engine: Engine = "reference",
    progress: bool = False,
) -> Report:
    """Remove cells, mine rules, and recount each rule on the complete data, `wine` by default.

    A rule *holds* when it meets the same support and confidence there.
    """
    data, complete = ("wine", wine()) if complete is None else (complete.describe(), complete)
    if any(complete.missing.values()) or repeats < 1:
        raise InputError("the experiment needs a table without gaps, and at least one repeat")
    truth, confidence = tolerance.incidence(complete), exact_share(min_confidence, "min_confidence")
    fewest = least_objects(truth, min_support)

    def mine(context: Context, strictness: float) -> Rules:
        find = on_engine(engine, tolerance.compatible_rules)
        return [
            *find(context, strictness, strictness, min_support=fewest, min_confidence=confidence)
        ]

    def holding(rules: Rules) -> int:
        counts = (
            (len(truth.extent(r.premise | r.conclusion)), len(truth.extent(r.premise)))
            for r in rules
        )
        return sum(both >= fewest and both >= confidence * premise for both, premise in counts)

    totals: dict[float, Counter[str]] = defaultdict(Counter)
    for repeat in tracked(range(repeats), "removing cells", progress):
        gappy = with_gaps(complete, missing, seed + repeat)
        every_rule = mine(gappy, 0)
        controls = {
            "reliance": sorted(every_rule, key=lambda rule: rule.reliance),
            "support": sorted(every_rule, key=lambda rule: -rule.support),
        }
        for strictness in STRICTNESS:
            rules = mine(gappy, strictness)
            totals[strictness].update(
                {name: holding(ranked[: len(rules)]) for name, ranked in controls.items()},
                rules=len(rules),
                hold=holding(rules),
            )

    settings = {
        "data": data,
        "missing": float(missing),
        "min_support": fewest,
        "min_confidence": float(confidence),
        "repeats": repeats,
        "seed": seed,
    }
    return _report(settings, totals, repeats, len(mine(complete, 0)))


def _report(
    settings: dict[str, object], totals: dict[float, Counter[str]], repeats: int, in_complete: int
) -> Report:
    def percent(part: int, whole: int) -> float | None:
        return round(100 * part / whole, 1) if whole else None

    columns = ["α = β", "rules", "hold", "precision", "recall", "by reliance", "by support"]
    rows = [
        (
            strictness,
            round(total["rules"] / repeats, 1),
            round(total["hold"] / repeats, 1),
            percent(total["hold"], total["rules"]),
            percent(total["hold"], totals[0]["hold"]),
            percent(total["reliance"], total["rules"]),
            percent(total["support"], total["rules"]),
        )
        for strictness, total in totals.items()
    ]
    notes = [
        f"The complete data has {in_complete:,} rules. Counts are means over the repeats, and "
        "percentages are pooled.\n"
        "Precision: the share of the rules that hold in the complete data.\n"
        "Recall: the share that is kept of those that hold at α = β = 0.\n"
        "By reliance, by support: the precision of as many rules, chosen by least reliance or by "
        "greatest support."
    ]
    series = {
        name: [float("nan") if (value := row[j]) is None else value for row in rows[1:]]
        for j, name in enumerate(columns)
        if j >= 3
    }
    chart = Chart([Lines("Rules that hold", "α = β", "per cent", STRICTNESS[1:], series)])
    table = ResultTable("Rules mined with gaps, recounted without", columns, rows)
    return Report("tolerance", settings, [table], notes, chart)
