"""Sections 2 and 3: attention, pseudo-concepts and prediction."""

from refcca import ccl
from refcca.claims.evidence import example, witness
from refcca.claims.model import Claim
from refcca.claims.papers.ccl import proofs
from refcca.claims.papers.ccl.domains import (
    on_columns,
    on_contexts,
    on_decisions,
    on_tables,
    on_tiny_tables,
    rounded,
)
from refcca.examples.ccl import CLASSES, CONTEXT, FLOOR, FORK, ROWS
from refcca.laws import ccl as laws

_LAMBDAS = 0, 0.8


def _similarities() -> list[float]:
    (c1, c2, c3), (c4, c5, c6) = ccl.attention_space(CONTEXT, CLASSES).values()
    pairs = (c2, c1), (c3, c1), (c3, c2), (c6, c4), (c5, c4), (c5, c6)
    return rounded(ccl.similarity(upper, lower) for upper, lower in pairs)


def _distances(x: tuple[int, ...], delta: float = 0, lam: float = 0.8) -> list[float]:
    return rounded(ccl.fit(ROWS, CLASSES, delta=delta, lam=lam).distances(x).values())


LEARNING = [
    Claim(
        "ccl/equation-3",
        "An attribute's attention for a class is the softmax of the cosine between their columns.",
        "interpreted",
        [ccl.attention_weights, ccl.cosine, ccl.softmax],
        [
            proofs.SOFTMAX,
            *on_decisions(laws.weights_are_the_softmax_of_cosines),
            example(
                "the example's weights",
                lambda: [rounded(w) for w in ccl.attention_weights(CONTEXT, CLASSES).values()],
                [[0.324612, 0.271617, 0.403771], [0.373856, 0.325582, 0.300562]],
            ),
        ],
        "The paper does not say what the softmax runs over. refcca takes the attributes, so that "
        "Equation 4 stays in [0, 1], the range of δ. A column of zeros has cosine 0.",
    ),
    Claim(
        "ccl/definition-6",
        "A concept's attention is the scalar product of its intent and the class's weights "
        "(Equation 4 and Figure 1).",
        "holds",
        [ccl.concept_attention],
        on_decisions(laws.attention_lies_within_the_intent_and_grows_with_it),
    ),
    Claim(
        "ccl/equation-5",
        "The attention space consists of the granular concepts (H(F(x)), F(x)) with attention δ "
        "or more.",
        "interpreted",
        [ccl.granular_concept, ccl.granular_concepts],
        on_contexts(laws.granular_concept_is_the_least_with_its_object),
        "Our copy lets X ⊆ U vary but uses x. refcca reads x ∈ U, as Algorithm 1 does. The prose "
        "says “above” δ (超过), where the equation and the algorithm have ≥.",
    ),
    Claim(
        "ccl/algorithm-1",
        "Each class keeps the granular concepts of its objects that have attention δ or more.",
        "interpreted",
        [ccl.attention_space],
        [
            *on_decisions(laws.space_keeps_the_attended_concepts, (0, 0.5)),
            witness(
                laws.every_class_reaches_the_threshold,
                "the example with δ = 0.6",
                *(CONTEXT, CLASSES, 0.6),
            ),
        ],
        "H is taken in all of U, so an extent may have objects of other classes. δ can empty a "
        "class, which leaves Algorithm 3 without a minimum, so such a class keeps its best "
        "concept. The paper reports no δ; the default is 0.",
    ),
    Claim(
        "ccl/definition-7",
        "Equation 6 measures how similar a concept is to one of its sub-concepts.",
        "holds",
        [ccl.similarity, ccl.theta],
        [
            proofs.THETA,
            *on_decisions(laws.similarity_is_one_only_for_equal_concepts),
            example(
                "the example's six similarities",
                _similarities,
                [0.880430, 0.626477, 0.902361, 0.170113, 0.090909, 0.842511],
            ),
        ],
    ),
    Claim(
        "ccl/definition-8",
        "A cluster is a chain of concepts X₁ ⊆ ... ⊆ Xₙ with θ(i, n) > λ for each i.",
        "corrected",
        [ccl.concept_clusters],
        [
            witness(laws.similarity_is_symmetric, "the example", CONTEXT, CLASSES),
            *on_decisions(laws.reversed_similarity_is_always_one),
            witness(laws.clusters_are_chains, "a concept with two below it", FORK, [*"AAA"], 0),
            *on_decisions(laws.clusters_are_the_largest_similar_groups, _LAMBDAS),
        ],
        "θ(i, n) puts the sub-concept first, which makes Equation 6 always 1; it must be θ(n, i). "
        "The definition also asks for a chain and θ > λ, where Algorithm 2 takes any sub-concepts "
        "and θ ≥ λ. refcca follows the algorithm. The paper reports no λ; the default is 0.8.",
    ),
    Claim(
        "ccl/equation-8",
        "A pseudo-concept unites a cluster's extents (Equation 7), and blends its intents with "
        "weights that double towards the top.",
        "interpreted",
        [ccl.pseudo_concept, ccl.blend, ccl.pseudo_attention],
        [*proofs.BLEND, *on_decisions(laws.pseudo_concepts_follow_the_equations, (0,))],
        "A cluster that is not a chain is ordered by the size of its extents, and then by first "
        "object. In the pseudo-concept's attention, Attention(H(F(b)), F(b)) applies F to an "
        "attribute; refcca reads it as b's weight in the class.",
    ),
    Claim(
        "ccl/algorithm-2",
        "Each concept gathers its similar sub-concepts, and the clusters that have a unique upper "
        "concept become the pseudo-concepts.",
        "corrected",
        [ccl.pseudo_space, ccl.learn],
        [
            witness(
                laws.clusters_cover_the_space,
                "three rows, with line 14 as printed",
                *(FLOOR, [*"AAB"], 0.8, "literal"),
            ),
            *on_decisions(laws.clusters_cover_the_space, (0.8,), ("maximal",)),
            example(
                "the example's pseudo-concepts",
                lambda: ccl.learn(CONTEXT, CLASSES).intents,
                {"A": ((0.5, 0.25, 0.5), (0.25, 0, 0.5)), "B": ((1, 1, 1), (0.25, 0, 0))},
            ),
        ],
        "Line 5 empties the cluster inside the inner loop, and lines 7, 12, 15 and 18 assign where "
        "they mean a union. Line 6 indexes θ by the class. Line 14 keeps a cluster only if its top "
        "has no concept above it, so one row of zeros discards every cluster of its class but its "
        'own. refcca drops only the clusters that lie inside another; `clusters="literal"` '
        "follows line 14.",
    ),
    Claim(
        "ccl/definition-9",
        "A row's distance from a pseudo-concept is Euclidean, weighted by that pseudo-concept's "
        "attention at each attribute (Equation 9).",
        "corrected",
        [ccl.distance],
        [
            witness(laws.scalar_distance_tells_rows_apart, "the example", CONTEXT, CLASSES),
            example(
                "the example's distances, under two settings",
                lambda: [
                    _distances((4, 6, 7)),
                    _distances((9, 1, 2)),
                    _distances((9, 1, 2), 0.1, 0.5),
                ],
                [[0.158208, 0.240460], [0.267791, 0.280392], [0.318092, 0.186928]],
            ),
        ],
        "A pseudo-concept's attention is one number, so it has no value at an attribute. Used as a "
        "plain factor, it would put every row at distance 0 from an intent of zeros. refcca uses "
        "the class's weight for the attribute, inside the square as printed.",
    ),
    Claim(
        "ccl/algorithm-3",
        "A new row gets the class of its nearest pseudo-concept.",
        "interpreted",
        [ccl.least_distances, ccl.predict],
        [
            on_tiny_tables(laws.prediction_is_the_nearest_class, [[0], [1.5], [4]], ccl.Settings()),
            on_tables(laws.prediction_is_the_nearest_class, 4),
            example(
                "the example's nearest classes",
                lambda: ccl.fit(ROWS, CLASSES).predict([(4, 6, 7), (9, 1, 2)]),
                ["A", "A"],
            ),
            example(
                "equal rows in two classes tie",
                lambda: ccl.fit([[0], [0]], ["B", "A"]).predict([[0]]),
                ["A"],
            ),
        ],
        "The paper does not break ties. refcca takes the first class in sorted order. A new row "
        "gets its degrees by the same map as the training rows.",
    ),
]

EXTENSIONS = [
    Claim(
        "ccl/explanation",
        "A prediction is explained by the nearest pseudo-concept and each attribute's share of "
        "the squared distance.",
        "extension",
        [ccl.Model.explain],
        [on_tables(laws.explanation_adds_up, 4)],
    ),
    Claim(
        "ccl/membership",
        "A scale can flatten its merged levels and keep the raw values above them.",
        "extension",
        [ccl.Ladder.membership],
        [on_columns(laws.clipping_flattens_only_the_merged_levels, (1, 2, 3))],
    ),
]
