"""Operations of MSA-CCL. Objects are row numbers, from 0."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import permutations
from math import sqrt
from statistics import mean, pvariance
from typing import Any

from hypothesis import strategies as st

from refcca import ccl
from refcca.engines import Engine, on_engine
from refcca.testing.judges import (
    TOLERANCE,
    mismatch,
    same_values,
)
from refcca.testing.operation import (
    Case,
    Labels,
    Operation,
)
from refcca.testing.strategies.ccl import (
    TrainingTable,
    decision_contexts,
    fuzzy_contexts,
    training_tables,
)

Table = list[list[float]]

_MARGIN = 1e-6


def ccl_concepts(engine: Engine, degrees: Table) -> list[Any]:
    """Return every fuzzy concept of a table of degrees, as (row numbers, intent)."""
    found = ccl.fuzzy_concepts(ccl.FuzzyContext.from_matrix(degrees))
    return [[sorted(extent), list(intent)] for extent, intent in found]


def ccl_degrees(engine: Engine, values: Table, scale: int) -> Table:
    """Return the degrees of a table of raw values at a scale, where 1 is the finest.

    Take each column's levels by Equation 11, with the population's σ.
    Apply Equation 12 `scale` − 1 times, and then Equation 10. A constant column gets 0.
    """
    model = on_engine(engine, ccl.fit)(values, [0] * len(values), scale=scale)
    return [*map(list, model.context.rows)]


def ccl_optimal_scale(engine: Engine, values: Table, labels: Labels) -> int | None:
    """Return the last consistent scale of a table of raw values, or null if none is consistent.

    The scales are those of `ccl_degrees`, up to the first at which every column is constant.
    """
    model = on_engine(engine, ccl.fit)(values, labels)
    return model.scale if model.consistent and isinstance(model.scale, int) else None


def ccl_attention(engine: Engine, degrees: Table, labels: Labels) -> dict[str, list[float]]:
    """Map each class to its attention weights, which sum to 1. A zero column has cosine 0."""
    weights = ccl.attention_weights(ccl.FuzzyContext.from_matrix(degrees), labels)
    return {label: list(w) for label, w in weights.items()}


def ccl_pseudo_concepts(
    engine: Engine, degrees: Table, labels: Labels, delta: float, lam: float
) -> dict[str, list[Any]]:
    """Map each class to its pseudo-concepts, as (row numbers of the extent, intent).

    A class keeps its distinct granular concepts with attention `delta` or more, or else its best.
    Each tops the cluster of its kept sub-concepts with θ ≥ `lam`, and a cluster strictly inside
    another is dropped. Equation 8 takes a cluster by size of extent, and then by first row.
    """
    model = ccl.learn(ccl.FuzzyContext.from_matrix(degrees), labels, delta=delta, lam=lam)
    return {
        label: [[sorted(p.extent), list(p.intent)] for p in model.pseudo_concepts(label)]
        for label in model.classes
    }


def ccl_distances(
    engine: Engine, values: Table, labels: Labels, queries: Table, delta: float, lam: float
) -> list[dict[str, float]]:
    """For each raw query, map each class to the distance of its nearest pseudo-concept.

    Learn as in `ccl_pseudo_concepts`, at the optimal scale or else at scale 1. A query's level is
    clipped to that scale's range. Equation 9 has the class's weights inside the square.
    """
    model = on_engine(engine, ccl.fit)(values, labels, delta=delta, lam=lam)
    found = on_engine(engine, ccl.least_distances)(model, queries)
    return [dict(zip(model.classes, row, strict=True)) for row in found]


def ccl_predict(
    engine: Engine, values: Table, labels: Labels, queries: Table, delta: float, lam: float
) -> list[str]:
    """Return the nearest class of each raw query, by the distances of `ccl_distances`."""
    return on_engine(engine, ccl.fit)(values, labels, delta=delta, lam=lam).predict(queries)


def close_numbers(case: Case, expected: Any, received: Any) -> str | None:
    """The same shape is right, with each number within 1e-9."""
    return mismatch(expected, received, TOLERANCE)


def same_concepts(case: Case, expected: Any, received: Any) -> str | None:
    """The same concepts are right in any order, once each, with degrees within 1e-9."""
    left = [[sorted(extent), list(intent)] for extent, intent in received]
    for concept in expected:
        match = next((other for other in left if not mismatch(concept, other, TOLERANCE)), None)
        if match is None:
            return f"{tuple(concept)} is missing"
        left.remove(match)
    return f"{tuple(left[0])} is repeated or does not belong" if left else None


def same_spaces(case: Case, expected: Any, received: Any) -> str | None:
    """Each class's concepts are right in any order, once each, with degrees within 1e-9."""
    if set(received) != set(expected):
        return f"the classes are {sorted(expected)}"
    for label, concepts in expected.items():
        if fault := same_concepts(case, concepts, received[label]):
            return f"in class {label}, {fault}"
    return None


def nearest_classes(case: Case, expected: Any, received: Any) -> str | None:
    """Any class within 1e-9 of a query's least distance is right, as the paper breaks no ties."""
    distances = ccl_distances("reference", **case)
    if isinstance(received, str) or len(received) != len(distances):
        return f"there should be a list of {len(distances)} classes"
    for i, (label, least) in enumerate(zip(received, distances, strict=True)):
        if label not in least or least[label] > min(least.values()) + TOLERANCE:
            return f"query {i} is nearest to {expected[i]}, not {label!r}"
    return None


def _is_clear(case: Case) -> bool:
    """Tell whether no rounding error could decide which concepts are kept or clustered."""
    labels, delta, lam = case["labels"], case["delta"], case["lam"]
    if "degrees" in case:
        context = ccl.FuzzyContext.from_matrix(case["degrees"])
    else:
        context = ccl.fit(case["values"], labels).context
    for concepts in ccl.attention_space(context, labels).values():
        best, *others = sorted((c.attention for c in concepts), reverse=True)
        gaps = [a - delta for a in (best, *others) if delta]
        gaps += [best - a for a in others if best < delta]
        nested = [(c, d) for c, d in permutations(concepts, 2) if d.extent < c.extent]
        gaps += [ccl.similarity(c, d) - lam for c, d in nested]
        if any(abs(gap) < _MARGIN for gap in gaps):
            return False
    return True


def _with_thresholds(cases: st.SearchStrategy[Case]) -> st.SearchStrategy[Case]:
    thresholds = st.sampled_from([0, 0.3, 0.6]), st.sampled_from([0.8, 0, 0.5, 0.95, 1])
    extended = st.builds(lambda case, d, lam: {**case, "delta": d, "lam": lam}, cases, *thresholds)
    return extended.filter(_is_clear)


def _has_firm_levels(table: TrainingTable) -> bool:
    """Tell whether a value is on the edge of a level only where floats hold the mean and σ."""
    for j, column in enumerate(zip(*table.rows, strict=True)):
        exact = [*map(Fraction, column)]
        variance = pvariance(exact)
        if all(float(x) == x for x in (mean(exact), variance)):
            continue
        heights = ((row[j] - min(column)) / sqrt(variance) for row in table.rows + table.queries)
        if any(h > 0 and abs(h - round(h)) < _MARGIN for h in heights):
            return False
    return True


def _raw(*names: str) -> st.SearchStrategy[Case]:
    tables = training_tables() | training_tables(min_rows=8, max_rows=16)
    return tables.filter(_has_firm_levels).map(lambda table: dict(zip(names, table, strict=False)))


def _plain(rows: Sequence[Sequence[float]]) -> Table:
    return [*map(list, rows)]


_CONTEXTS = fuzzy_contexts(min_objects=1).map(lambda K: {"degrees": _plain(K.rows)})
_DECISIONS = decision_contexts().map(lambda d: {"degrees": _plain(d[0].rows), "labels": d[1]})
_SCALED = st.builds(lambda case, k: {**case, "scale": k}, _raw("values"), st.integers(1, 4))
_QUERIES = _with_thresholds(_raw("values", "labels", "queries"))


# Equation 8 differs from a mean only on three or more concepts, which several classes seldom give.
_ONE_CLASS = fuzzy_contexts(min_objects=4).map(
    lambda K: {"degrees": _plain(K.rows), "labels": ["A"] * len(K.rows)}
)
_CLUSTERED = [*map(_with_thresholds, (_DECISIONS, _ONE_CLASS))]

OPERATIONS = [
    Operation(ccl_concepts, "ccl/definition-1", [_CONTEXTS], same_concepts),
    Operation(ccl_degrees, "ccl/equation-12", [_SCALED], close_numbers),
    Operation(ccl_optimal_scale, "ccl/definition-5", [_raw("values", "labels")], same_values),
    Operation(ccl_attention, "ccl/equation-3", [_DECISIONS], close_numbers),
    Operation(ccl_pseudo_concepts, "ccl/algorithm-2", _CLUSTERED, same_spaces),
    Operation(ccl_distances, "ccl/definition-9", [_QUERIES], close_numbers),
    Operation(ccl_predict, "ccl/algorithm-3", [_QUERIES], nearest_classes),
]
