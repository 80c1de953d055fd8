import math
import statistics

from refcca import ccl
from tests.testing.implementations import oracle, right, wrong


def _degrees(values, deviation):
    """Equations 11 and 10 at the finest scale, in floating point."""
    found = []
    for column in zip(*values, strict=True):
        low = min(column)
        levels = [math.floor((x - low) / deviation(column)) if x > low else 0 for x in column]
        found.append([level / (max(levels) or 1) for level in levels])
    return list(zip(*found, strict=True))


@wrong("ccl_concepts", "empty-extent")
def no_empty_extent(degrees):
    return [concept for concept in oracle.ccl_concepts(degrees) if concept[0]]


@right("ccl_degrees")
def plain_floating_point(values, scale):
    def deviation(column):
        mean = sum(column) / len(column)
        return math.sqrt(sum((x - mean) ** 2 for x in column) / len(column))

    return _degrees(values, deviation) if scale == 1 else oracle.ccl_degrees(values, scale)


@wrong("ccl_degrees", "population-deviation")
def sample_deviation(values, scale):
    return _degrees(values, statistics.stdev) if scale == 1 else oracle.ccl_degrees(values, scale)


@wrong("ccl_optimal_scale", "none-consistent")
def finest_scale_when_none_is_consistent(values, labels):
    return oracle.ccl_optimal_scale(values, labels) or 1


def _attention(degrees, labels, spread):
    weights = {}
    for label in sorted(set(labels), reverse=True):
        cosines = [
            sum(u for u, y in zip(column, labels, strict=True) if y == label)
            / (math.hypot(*column) * math.sqrt(labels.count(label)) or 1)
            for column in zip(*degrees, strict=True)
        ]
        scores = list(map(spread, cosines))
        weights[label] = [round(score / sum(scores), 11) for score in scores]
    return weights


@right("ccl_attention")
def rounded_to_11_places(degrees, labels):
    return _attention(degrees, labels, math.exp)


@wrong("ccl_attention")
def no_exponential(degrees, labels):
    return _attention(degrees, labels, lambda cosine: 1 + cosine)


def _pseudo_concepts(degrees, labels, delta, lam, blend, clusters="maximal", keep=list):
    context = ccl.FuzzyContext.from_matrix(degrees)
    return {
        label: [
            (cluster[-1].extent, list(map(blend, zip(*(c.intent for c in cluster), strict=True))))
            for cluster in keep(ccl.concept_clusters(concepts, lam, clusters))
        ]
        for label, concepts in ccl.attention_space(context, labels, delta).items()
    }


def _equation_8(degrees):
    first, *rest = degrees
    return (first + sum(2**i * degree for i, degree in enumerate(rest))) / 2 ** len(rest)


@right("ccl_pseudo_concepts")
def closed_form_of_equation_8(*case):
    return {
        label: found[::-1] for label, found in _pseudo_concepts(*case, blend=_equation_8).items()
    }


@wrong("ccl_pseudo_concepts", "example", "ccl/definition-8")
def printed_definition_8(degrees, labels, delta, lam):
    """With the sub-concept first θ is always 1, so every sub-concept passes."""
    return _pseudo_concepts(degrees, labels, delta, 0, blend=_equation_8)


@wrong("ccl_pseudo_concepts", "fork", "ccl/definition-8")
def printed_chains(*case):
    def chain(cluster):
        kept = [cluster[-1]]
        for concept in reversed(cluster):
            if concept.extent < kept[0].extent:
                kept.insert(0, concept)
        return kept

    return _pseudo_concepts(*case, blend=_equation_8, keep=lambda found: map(chain, found))


@wrong("ccl_pseudo_concepts", "on-the-threshold", "ccl/definition-8")
def printed_strict_threshold(degrees, labels, delta, lam):
    """θ is at most 1, so θ > 1 leaves no cluster."""
    if lam == 1:
        return dict.fromkeys(labels, ())
    return _pseudo_concepts(degrees, labels, delta, math.nextafter(lam, 1), blend=_equation_8)


@wrong("ccl_pseudo_concepts", "example", "ccl/algorithm-2")
def printed_assignments(*case):
    """Each cluster replaces those before it, instead of joining them."""
    return _pseudo_concepts(*case, blend=_equation_8, keep=lambda found: found[-1:])


@wrong("ccl_pseudo_concepts", "row-of-zeros", "ccl/algorithm-2")
def printed_line_14(*case):
    return _pseudo_concepts(*case, clusters="literal", blend=_equation_8)


@wrong("ccl_pseudo_concepts", "example", "ccl/algorithm-2")
def printed_reset_of_the_cluster(*case):
    """The inner loop starts each cluster afresh, so only one concept is left in it."""
    return _pseudo_concepts(*case, blend=lambda degrees: degrees[-1])


@wrong("ccl_pseudo_concepts", "chain-of-three")
def plain_mean(*case):
    return _pseudo_concepts(*case, blend=statistics.mean)


@wrong("ccl_distances", "example", "ccl/definition-9")
def printed_equation_9(values, labels, queries, delta, lam):
    """It weighs every attribute by the pseudo-concept's one attention."""
    model = ccl.fit(values, labels, delta=delta, lam=lam)
    return [
        {
            label: min(p.attention * math.dist(A, p.intent) for p in model.pseudo_concepts(label))
            for label in model.classes
        }
        for A in model.degrees(queries)
    ]


@right("ccl_predict")
def ties_go_to_the_last_class(*case):
    return [min(reversed(least), key=least.get) for least in oracle.ccl_distances(*case)]


@wrong("ccl_predict", "thresholds")
def farthest_class(*case):
    return [max(least, key=least.get) for least in oracle.ccl_distances(*case)]
