"""Laws of fuzzy contexts, levels and scales."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations, pairwise, product
from typing import Any

from refcca import ccl
from refcca.ccl import FuzzyContext
from refcca.laws.ccl.vectors import Labels, Rows, close, within
from refcca.laws.fca import subsets


def operators_are_a_galois_connection(K: FuzzyContext) -> bool:
    """X ⊆ H(Ã) exactly when Ã ⊆ F(X), and both say that every x in X has all of Ã."""
    fuzzy_sets = [*product((0, 0.5, 1), repeat=len(K.attributes)), *K.rows]
    extents = {A: K.extent(A) for A in fuzzy_sets}
    rows = dict(zip(K.objects, K.rows, strict=True))
    for X in subsets(K.objects):
        intent = K.intent(X)
        for A, extent in extents.items():
            if not (X <= extent) == within(A, intent) == all(within(A, rows[x]) for x in X):
                return False
    return True


def concepts_are_the_closures_of_object_sets(K: FuzzyContext) -> bool:
    """The concepts are the pairs (H(F(X)), F(X)), each once."""
    closures = {(K.extent(K.intent(X)), K.intent(X)) for X in subsets(K.objects)}
    found = ccl.fuzzy_concepts(K)
    return len(found) == len(closures) and closures == set(found)


def granular_concept_is_the_least_with_its_object(K: FuzzyContext) -> bool:
    """Of the concepts that have x, (H(F(x)), F(x)) is the smallest."""
    concepts = ccl.fuzzy_concepts(K)
    least = [
        min((c for c in concepts if x in c.extent), key=lambda c: len(c.extent)) for x in K.objects
    ]
    return [*ccl.granular_concepts(K)] == [*dict.fromkeys(least)]


def normalizing_spans_the_unit_interval(values: Sequence[int]) -> bool:
    """Degrees run from 0 to 1 in proportion to the values, or are 0 if those are all equal."""
    low, high = min(values), max(values)
    degrees = [ccl.normalize(value, low, high) for value in [low - 1, *values, high + 1]]
    return close([d * (high - low) + low for d in degrees], [low, *values, high]) and (
        high > low or not any(degrees)
    )


def level_counts_whole_deviations(values: Sequence[float]) -> bool:
    """The level of x is the k with kσ ≤ x − min < (k + 1)σ, in exact arithmetic."""
    exact, ladder = [*map(Fraction, values)], ccl.Ladder.of(values)
    variance = sum((a - b) ** 2 for a, b in combinations(exact, 2)) / Fraction(len(exact) ** 2)
    return all(
        k * k * variance <= (x - min(exact)) ** 2 < (k + 1) ** 2 * variance if variance else k == 0
        for x, k in zip(exact, map(ladder.level, values), strict=True)
    )


def levels_ignore_normalizing(values: Sequence[int]) -> bool:
    """Equation 11 gives the same levels before and after Equation 10, done exactly."""
    span = max(values) - min(values) or 1
    degrees: list[Any] = [Fraction(value - min(values), span) for value in values]
    before, after = ccl.Ladder.of(values), ccl.Ladder.of(degrees)
    return [*map(before.level, values)] == [*map(after.level, degrees)]


def levels_are_degrees(values: Sequence[float]) -> bool:
    """As Definition 2 would need: the values of Equation 11 lie in [0, 1]."""
    return max(ccl.Ladder.of(values).seen) <= 1


def scales_raise_the_lowest_level(rows: Rows) -> bool:
    """Equation 12, applied k − 1 times, is the same as raising levels to the k-th one seen."""
    columns = list(zip(*rows, strict=True))
    ladders, scales = [*map(ccl.Ladder.of, columns)], ccl.multi_scale_context(rows).scales
    return len(scales) == max(len(ladder.seen) for ladder in ladders) and all(
        [*zip(*context.rows, strict=True)]
        == [(*map(a.membership(k), column),) for a, column in zip(ladders, columns, strict=True)]
        for k, context in enumerate(scales, start=1)
    )


def each_attribute_takes_its_own_scale(rows: Rows) -> bool:
    """Column j of S^K is column j of scale K[j]."""
    S = ccl.multi_scale_context(rows)
    columns = [list(zip(*context.rows, strict=True)) for context in S.scales]
    return all(
        [*zip(*S.at(K).rows, strict=True)] == [columns[k - 1][j] for j, k in enumerate(K)]
        for K in product(range(1, len(S.scales) + 1), repeat=len(rows[0]))
    )


def consistency_is_inclusion_of_partitions(K: FuzzyContext, labels: Labels) -> bool:
    """Consistent means that every class of equal rows lies within some decision class."""
    blocks = [{i for i, other in enumerate(K.rows) if other == row} for row in K.rows]
    classes = [{i for i, other in enumerate(labels) if other == label} for label in labels]
    return ccl.is_consistent(K, labels) == all(any(R <= D for D in classes) for R in blocks)


def optimal_scale_is_unique_if_it_exists(rows: Rows, labels: Labels) -> bool:
    """At most one scale is consistent with no consistent successor, and that one is chosen."""
    S = ccl.multi_scale_context(rows)
    consistent = [*(ccl.is_consistent(context, labels) for context in S.scales), False]
    optimal = [k for k, (a, b) in enumerate(pairwise(consistent), start=1) if a and not b]
    return len(optimal) <= 1 and ccl.optimal_scale(S, labels) == max(optimal, default=None)


def optimal_scale_exists(rows: Rows, labels: Labels) -> bool:
    """As section 4.2 assumes: a table has an optimal scale."""
    return ccl.optimal_scale(ccl.multi_scale_context(rows), labels) is not None


def clipping_flattens_only_the_merged_levels(values: Sequence[int], scale: int) -> bool:
    """Under `clip`, values below the scale's lowest level get 0, and the rest keep their order."""
    ladder = ccl.Ladder.of(values)
    lowest, degree = ladder.membership(scale).low, ladder.membership(scale, "clip")
    kept = sorted({value for value in values if ladder.level(value) >= lowest})
    merged = {*values} - {*kept}
    return not any(map(degree, merged)) and all(degree(a) < degree(b) for a, b in pairwise(kept))
