"""Laws of attention, clusters and prediction."""

from itertools import pairwise, product
from math import dist, exp, hypot
from typing import Any

from refcca import ccl
from refcca.ccl import AttendedConcept, FuzzyContext, Settings
from refcca.laws.ccl.vectors import Labels, Rows, close, within
from refcca.laws.fca import subsets


def weights_are_the_softmax_of_cosines(K: FuzzyContext, labels: Labels) -> bool:
    """Weights sum to 1, and stand in the ratios of e raised to the cosines."""
    for label, weights in ccl.attention_weights(K, labels).items():
        powers = []
        for b in zip(*K.rows, strict=True):
            own = [degree for degree, other in zip(b, labels, strict=True) if other == label]
            powers.append(exp(sum(own) / hypot(*b) / len(own) ** 0.5) if any(b) else 1)
        if not close(weights, [power / sum(powers) for power in powers]):
            return False
    return True


def attention_lies_within_the_intent_and_grows_with_it(K: FuzzyContext, labels: Labels) -> bool:
    """Attention is a weighted mean of the intent, so a strict sub-concept gets strictly more."""
    return all(
        min(c.intent) - 1e-12 <= c.attention <= max(c.intent) + 1e-12
        and all(d.attention > c.attention for d in concepts if d.extent < c.extent)
        for concepts in ccl.attention_space(K, labels).values()
        for c in concepts
    )


def space_keeps_the_attended_concepts(K: FuzzyContext, labels: Labels, delta: float) -> bool:
    """A class has its objects' granular concepts with attention δ or more, or else its best."""
    weights, space = ccl.attention_weights(K, labels), ccl.attention_space(K, labels, delta)
    for label, objects in ccl.decision_classes(K, labels).items():
        concepts = {ccl.granular_concept(K, x) for x in objects}
        attention = {c: ccl.concept_attention(c.intent, weights[label]) for c in concepts}
        wanted = {(*c, a) for c, a in attention.items() if a >= min(delta, max(attention.values()))}
        found = {c[:3] for c in space[label]}
        size = len(wanted) if max(attention.values()) >= delta else 1
        if not (found <= wanted and len(found) == len(space[label]) == size):
            return False
    return True


def every_class_reaches_the_threshold(K: FuzzyContext, labels: Labels, delta: float) -> bool:
    """As Algorithm 3 needs of Algorithm 1: every class has a concept with attention δ or more."""
    spaces = ccl.attention_space(K, labels).values()
    return all(any(c.attention >= delta for c in concepts) for concepts in spaces)


def _nested_pairs(K: FuzzyContext, labels: Labels) -> list[tuple[AttendedConcept, ...]]:
    spaces = ccl.attention_space(K, labels).values()
    return [(c, d) for cs in spaces for c, d in product(cs, repeat=2) if d.extent <= c.extent]


def similarity_is_one_only_for_equal_concepts(K: FuzzyContext, labels: Labels) -> bool:
    """θ lies in (0, 1], and is 1 exactly for a concept and itself."""
    return all(
        0 < (theta := ccl.similarity(upper, lower)) <= 1 and (theta == 1) == (upper == lower)
        for upper, lower in _nested_pairs(K, labels)
    )


def reversed_similarity_is_always_one(K: FuzzyContext, labels: Labels) -> bool:
    """With the sub-concept first, as Definition 8 prints it, θ is 1 and so λ has no effect."""
    return all(ccl.similarity(lower, upper) == 1 for upper, lower in _nested_pairs(K, labels))


def similarity_is_symmetric(K: FuzzyContext, labels: Labels) -> bool:
    """As Definitions 7 and 8 together would need: the order of the arguments does not matter."""
    return all(ccl.similarity(c, d) == ccl.similarity(d, c) for c, d in _nested_pairs(K, labels))


def clusters_are_chains(K: FuzzyContext, labels: Labels, lam: float) -> bool:
    """As Definition 8 has it: the extents in a cluster of Algorithm 2 form a chain."""
    return all(
        c.extent <= d.extent
        for concepts in ccl.attention_space(K, labels).values()
        for cluster in ccl.concept_clusters(concepts, lam)
        for c, d in pairwise(cluster)
    )


def clusters_cover_the_space(K: FuzzyContext, labels: Labels, lam: float, rule: Any) -> bool:
    """Every concept of the attention space is in some cluster."""
    return all(
        {c for cluster in ccl.concept_clusters(concepts, lam, rule) for c in cluster} == {*concepts}
        for concepts in ccl.attention_space(K, labels).values()
    )


def clusters_are_the_largest_similar_groups(K: FuzzyContext, labels: Labels, lam: float) -> bool:
    """The clusters are the maximal sets of concepts that are all below, and like, one of them."""
    for concepts in ccl.attention_space(K, labels).values():
        groups = [
            group
            for group in subsets(concepts)
            if any(
                all(within(top.intent, c.intent) and ccl.similarity(top, c) >= lam for c in group)
                for top in group
            )
        ]
        maximal = {group for group in groups if not any(group < other for other in groups)}
        found = [*map(frozenset, ccl.concept_clusters(concepts, lam))]
        if len(found) != len(maximal) or set(found) != maximal:
            return False
    return True


def pseudo_concepts_follow_the_equations(K: FuzzyContext, labels: Labels, lam: float) -> bool:
    """The extent is the top's, and the intent has Equation 8's weights, larger extents last."""
    weights = ccl.attention_weights(K, labels)
    for label, concepts in ccl.attention_space(K, labels).items():
        for cluster in ccl.concept_clusters(concepts, lam):
            found, n = ccl.pseudo_concept(cluster, weights[label]), len(cluster)
            ordered = sorted(cluster, key=lambda c: (len(c.extent), K.objects.index(c.source)))
            shares = [2 ** max(i - 1, 0) / 2 ** (n - 1) for i in range(n)]
            intent = [
                sum(share * c.intent[b] for share, c in zip(shares, ordered, strict=True))
                for b in range(len(K.attributes))
            ]
            attention = ccl.concept_attention(intent, weights[label]) / len(intent)
            if found.extent != ordered[-1].extent or not close(
                [*found.intent, found.attention], [*intent, attention]
            ):
                return False
    return True


def scalar_distance_tells_rows_apart(K: FuzzyContext, labels: Labels) -> bool:
    """Equation 9 with the pseudo-concept's own scalar attention: only its intent is at 0."""
    model = ccl.learn(K, labels, lam=1)
    return all(
        (ccl.distance(row, p.intent, [p.attention] * len(row)) == 0) == (row == p.intent)
        for label in model.classes
        for p in model.pseudo_concepts(label)
        for row in K.rows
    )


def prediction_is_the_nearest_class(rows: Rows, labels: Labels, queries: Rows, s: Settings) -> bool:
    """Distances are Euclidean after weighting, the nearest class wins, and the first wins ties."""
    (model,) = ccl.fit_each(rows, labels, [s])
    for x, A, label in zip(queries, model.degrees(queries), model.predict(queries), strict=True):
        distances, nearest = model.distances(x), []
        for d, weights in model.weights.items():
            points = [
                [w * a for w, a in zip(weights, B, strict=True)] for B in [A, *model.intents[d]]
            ]
            nearest.append(min(dist(points[0], point) for point in points[1:]))
        tied = [d for d, value in distances.items() if value == min(distances.values())]
        if not close([*distances.values()], nearest) or label != min(tied):
            return False
    return True


def explanation_adds_up(rows: Rows, labels: Labels, queries: Rows, s: Settings) -> bool:
    """It gives the predicted class and one of its pseudo-concepts, with shares that sum to 1."""
    (model,) = ccl.fit_each(rows, labels, [s])
    space = ccl.attention_space(model.context, labels, s.delta)
    pseudo = ccl.pseudo_space(space, model.weights, s.lam, s.clusters)
    for x, label in zip(queries, model.predict(queries), strict=True):
        why = model.explain(x)
        length = ccl.distance(why.degrees, why.concept.intent, model.weights[label])
        if why.label != label or why.concept not in pseudo[label]:
            return False
        if not close([length, sum(why.shares.values())], [min(why.distances.values()), length > 0]):
            return False
    return True
