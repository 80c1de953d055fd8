"""Laws of approximate and compatible concepts, true or as printed.

They count cells straight from the table, so that they do not lean on the code that they check.
"""

from collections.abc import Collection, Sequence
from fractions import Fraction
from itertools import pairwise, permutations, product
from typing import Any

from refcca import fca, tolerance
from refcca.fca.rules import Share
from refcca.laws.fca import are_the_concepts
from refcca.tolerance import ApproximateConcept, IncompleteContext
from refcca.tolerance.context import WINDOW, Window

Context = IncompleteContext[Any, Any]
Labels = Collection[Any]


def _decimal(number: Share) -> Fraction:
    return Fraction(str(number))


def _gaps(F: Context, objects: Labels, attributes: Labels) -> list[tuple[Any, Any]]:
    return [(g, m) for g, m in product(objects, attributes) if F.rows[g][m] is None]


def _known(F: Context, objects: Labels, attributes: Labels) -> int:
    return len(objects) * len(attributes) - len(_gaps(F, objects, attributes))


def _filled(F: Context, degree: float) -> Context:
    rows = [[degree if u is None else u for u in row] for row in F.degrees]
    return IncompleteContext.from_matrix(rows, F.objects, F.attributes)


def _pairs(concepts: Sequence[ApproximateConcept[Any, Any]]) -> list[fca.Concept[Any, Any]]:
    return [concept.pair for concept in concepts]


def _kept(F: Context, alpha: Share, beta: Share) -> set[fca.Concept[Any, Any]]:
    return {*_pairs(tolerance.compatible_concepts(F, alpha, beta))}


def approximate_concepts_are_those_of_the_completion(
    F: Context, threshold: Share = 0, window: Window = WINDOW
) -> bool:
    """Algorithm 1 finds the maximal rectangles of the gaps and degrees in the window."""
    T, t1, t2 = map(_decimal, (threshold, *window))
    crosses = [
        [t1 <= 0.5 <= t2 if u is None else max(T, t1) <= u <= t2 for u in row] for row in F.degrees
    ]
    K = fca.Context.from_matrix(crosses, F.objects, F.attributes)
    return are_the_concepts(K, _pairs(tolerance.approximate_concepts(F, threshold, window)))


def default_window_fills_like_the_classical_method(F: Context) -> bool:
    """In the window [0.5, 1], filling gaps with 0.5 or with 1 gives the same concepts."""
    find = tolerance.approximate_concepts
    return _pairs(find(F)) == _pairs(find(_filled(F, 1)))


def membership_is_the_mean_of_the_row_minima(
    F: Context, threshold: Share = 0, window: Window = WINDOW
) -> bool:
    """Equations 7 and 11 hold on the completed table, although the code never builds it."""
    completed = dict(zip(F.objects, tolerance.completion(F, threshold), strict=True))
    for c in tolerance.approximate_concepts(F, threshold, window):
        columns = [F.attributes.index(m) for m in c.intent]
        minima = [min([Fraction(1), *(completed[g][j] for j in columns)]) for g in c.extent]
        if c.membership != (Fraction(sum(minima), len(minima)) if minima else None):
            return False
    return True


def compatible_concepts_follow_the_equations(F: Context, alpha: Share, beta: Share) -> bool:
    """Algorithm 2 keeps exactly the approximate concepts that Equations 8 to 10 accept."""
    expected, α = [], _decimal(alpha)
    for c in tolerance.approximate_concepts(F):
        A, B = c.pair
        votes = [_known(F, A, [a]) >= α * len(A) for a in B]
        votes += [_known(F, [x], B) >= α * len(B) for x in A]
        γ = Fraction(sum(votes), len(votes)) if votes else 1
        expected += [(A, B, c.membership, c.roughness, γ)] if γ >= _decimal(beta) else []
    found = tolerance.compatible_concepts(F, alpha, beta)
    return [(*c.pair, c.membership, c.roughness, c.gamma) for c in found] == expected


def complete_data_keeps_every_concept(F: Context, alpha: Share, beta: Share) -> bool:
    """Once the gaps are filled, every concept is compatible, with γ = 1."""
    complete = _filled(F, 0.5)
    found = tolerance.compatible_concepts(complete, alpha, beta)
    return [(c.pair, c.gamma) for c in found] == [
        (pair, Fraction(1)) for pair in _pairs(tolerance.approximate_concepts(complete))
    ]


def more_than_alpha_agrees_with_the_equations(F: Context, alpha: Share) -> bool:
    """As printed: χ and φ are the columns and rows with *more* than α of their cells known."""
    α = _decimal(alpha)
    return all(
        tolerance.chi(F, c, alpha)
        == {a for a in c.intent if _known(F, c.extent, [a]) > α * len(c.extent)}
        and tolerance.phi(F, c, alpha)
        == {x for x in c.extent if _known(F, [x], c.intent) > α * len(c.intent)}
        for c in tolerance.approximate_concepts(F)
    )


def more_than_beta_agrees_with_the_definition(F: Context, alpha: Share, beta: Share) -> bool:
    """As printed: Algorithm 2's test γ > β keeps the compatible concepts."""
    found = tolerance.approximate_concepts(F)
    strict = {c.pair for c in found if tolerance.gamma(F, c, alpha) > _decimal(beta)}
    return strict == _kept(F, alpha, beta)


def stricter_parameters_keep_fewer_concepts(F: Context) -> bool:
    """The compatible set shrinks as α or β grows through 0, 1/2, 2/3 and 1."""
    steps = Fraction(0), Fraction(1, 2), Fraction(2, 3), Fraction(1)
    kept = {(α, β): _kept(F, α, β) for α, β in product(steps, steps)}
    return all(
        kept[high, other] <= kept[low, other] and kept[other, high] <= kept[other, low]
        for (low, high), other in product(pairwise(steps), steps)
    )


def extreme_parameters_keep_all_or_the_exact(F: Context) -> bool:
    """α = 0 or β = 0 keeps every concept, and α = β = 1 keeps those without a gap."""
    everything = {*_pairs(tolerance.approximate_concepts(F))}
    exact = {pair for pair in everything if not _gaps(F, *pair)}
    return _kept(F, 0, 1) == _kept(F, 1, 0) == everything and _kept(F, 1, 1) == exact


def rough_concepts_are_those_with_a_gap(F: Context) -> bool:
    """A concept is rough when A × B has a gap, and its roughness is the share of them."""
    return all(
        (c.is_rough, c.is_exact) == (bool(gaps := _gaps(F, *c.pair)), not gaps)
        and c.roughness * len(c.extent) * len(c.intent) == len(gaps)
        for c in tolerance.approximate_concepts(F)
    )


def object_concept_inherits_the_gap(F: Context) -> bool:
    """For each gap (g, m) of a concept, γg is a rough sub-concept that has the gap."""
    found, K = tolerance.approximate_concepts(F), tolerance.incidence(F)
    by_pair = {c.pair: c for c in found}
    return all(
        (below := by_pair[fca.object_concept(K, g)]) <= c
        and below.is_rough
        and (g, m) in _gaps(F, *below.pair)
        for c in found
        for g, m in _gaps(F, *c.pair)
    )


def rough_concept_has_a_rough_proper_sub_concept(F: Context) -> bool:
    """Theorem 1, if a concept is not its own sub-concept."""
    rough = [c for c in tolerance.approximate_concepts(F) if c.is_rough]
    return all(any(below < c for below in rough) for c in rough)


def every_sub_concept_inherits_the_gap(F: Context) -> bool:
    """As printed in the proof of Theorem 1: any sub-concept has the object and the attribute."""
    return all(
        g in below.extent and m in below.intent
        for below, c in permutations(tolerance.approximate_concepts(F), 2)
        if below < c
        for g, m in _gaps(F, *c.pair)
    )


def covers_have_no_compatible_concept_between(F: Context, alpha: Share, beta: Share) -> bool:
    """The covers are the comparable pairs that no third compatible concept separates."""
    found = tolerance.compatible_concepts(F, alpha, beta)
    return [*tolerance.concept_order(found).covers] == [
        (lower, upper)
        for upper, lower in product(found, found)
        if lower.intent > upper.intent
        and not any(lower.intent > c.intent > upper.intent for c in found)
    ]


def compatible_concepts_form_a_lattice(F: Context, alpha: Share, beta: Share) -> bool:
    """True when no concept is dropped, and false in general."""
    return tolerance.concept_order(tolerance.compatible_concepts(F, alpha, beta)).is_lattice()


def rules_count_the_rows(F: Context, alpha: Share, beta: Share) -> bool:
    """There is one rule for two nested compatible intents, with the measures that rows give."""
    rows = tolerance.incidence(F).rows

    def rule(B1: frozenset[Any], B2: frozenset[Any]) -> tuple[Any, ...]:
        A1, A2 = ([g for g, row in rows.items() if B <= row] for B in (B1, B2))
        cells, gaps = {*product(A1, B1), *product(A2, B2)}, {*_gaps(F, A1, B1), *_gaps(F, A2, B2)}
        counts = (len(A1), len(rows)), (len(A1), len(A2)), (len(gaps), len(cells) or 1)
        return B2, B1 - B2, *(Fraction(*count) for count in counts)

    intents = [c.intent for c in tolerance.compatible_concepts(F, alpha, beta)]
    return [
        (r.premise, r.conclusion, r.support, r.confidence, r.reliance)
        for r in tolerance.compatible_rules(F, alpha, beta)
    ] == [rule(B1, B2) for B1, B2 in product(intents, intents) if B2 < B1]


def rule_without_reliance_holds_whatever_the_gaps_hide(F: Context) -> bool:
    """In the default window, reliance is 0 exactly when emptying the gaps changes neither count.

    Any true values lie between all gaps empty and all gaps crossed, so they change nothing either.
    """
    full, empty = tolerance.incidence(F), tolerance.incidence(_filled(F, 0))
    return all(
        (r.reliance == 0)
        == all(full.extent(B) == empty.extent(B) for B in (r.premise, r.premise | r.conclusion))
        for r in tolerance.compatible_rules(F, 0, 0)
    )


def sweep_counts_what_each_point_gives(F: Context, alpha: Share, beta: Share) -> bool:
    """Each cell of a sweep is the size of a separate search."""
    return all(
        point["concepts"] == len(tolerance.compatible_concepts(F, point["alpha"], point["beta"]))
        and point["rules"] == len(tolerance.compatible_rules(F, point["alpha"], point["beta"]))
        for point in tolerance.sweep(F, [alpha, 1], [beta, 0.75]).records()
    )
