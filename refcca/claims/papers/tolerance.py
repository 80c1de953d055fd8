"""The claims of Hu and Wang's paper on compatible fuzzy concepts. We have its page 355 only."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache, partial
from itertools import product
from typing import Any

from hypothesis import strategies as st

from refcca import tolerance
from refcca.claims.evidence import Law, example, exhaustive, sampled, witness
from refcca.claims.galois_model import Logic, Pair, proof
from refcca.claims.model import Claim, Evidence
from refcca.examples import tolerance as paper
from refcca.examples.tolerance import WORKED
from refcca.laws import tolerance as laws
from refcca.testing.strategies.tolerance import incomplete_contexts, labelled, shares, windows
from refcca.tolerance import ApproximateConcept, IncompleteContext
from refcca.tolerance.concepts import concepts_by_objects

_CONTEXTS = incomplete_contexts(max_objects=5, max_attributes=4)
_SAMPLES = 25


@cache
def _every_table(size: int) -> list[IncompleteContext[str, str]]:
    return [
        labelled(rows, width)
        for height, width in product(range(size + 1), repeat=2)
        for rows in product(product([0, 1, None], repeat=width), repeat=height)
    ]


def _on_tables(law: Law, *parameters: st.SearchStrategy[Any]) -> list[Evidence]:
    """Check a law of one context. It must have defaults for any `parameters`, which are sampled."""
    tables = "every table of 0, 1 and gaps up to"
    return [
        exhaustive(law, f"{tables} 2×2", lambda: zip(_every_table(2))),
        exhaustive(law, f"{tables} 3×3", lambda: zip(_every_table(3)), thorough=True),
        sampled(law, "tables up to 5×4", st.tuples(_CONTEXTS, *parameters), examples=_SAMPLES),
    ]


def _on_parameters(law: Law) -> list[Evidence]:
    """Check a law of a context, α and β."""

    def every_case() -> Iterator[tuple[Any, ...]]:
        return product(_every_table(2), (0.5, 1), (0.5, 1))

    cases = st.tuples(_CONTEXTS, shares(), shares())
    return [
        exhaustive(law, "every table of 0, 1 and gaps up to 2×2, at α, β in {0.5, 1}", every_case),
        sampled(law, "tables up to 5×4, with random α and β", cases, examples=_SAMPLES),
    ]


def _worked(measure: str, expected: str) -> Evidence:
    """Check one measure of the worked table's six concepts, listed as in the docs."""

    def compute() -> list[Any]:
        found = tolerance.compatible_concepts(WORKED, alpha=0.6, beta=0)
        return [getattr(concept, measure) for concept in found]

    summary = f"the worked table gives {measure} {expected}"
    return example(summary, compute, [*map(Fraction, expected.split(", "))])


def object_concept_has_the_cell(L: Logic, x: Pair, y: Pair, z: Pair) -> Any:
    """For any cell (g, m) of a concept, (g″, g′) is a sub-concept that has the cell."""
    A, B = x

    def inherited(g: Any, m: Any) -> Any:
        B1 = partial(L.has, g)
        A1 = L.dual().derive(B1)
        is_sub_concept = L.both(L.is_concept((A1, B1)), L.within(A1, A))
        return L.implies(L.both(A(g), B(m)), L.both(is_sub_concept, A1(g), B1(m)))

    everywhere = L.all_objects(lambda g: L.all_attributes(partial(inherited, g)))
    return L.implies(L.is_concept(x), everywhere)


CLAIMS = [
    Claim(
        "tolerance/completion",
        "A known degree below T becomes 0, and then each missing cell becomes 0.5.",
        "holds",
        [tolerance.completion, tolerance.incidence],
        [
            example(
                "at T = 0.8, the worked table's row (0.8, gap, 0.6) becomes (0.8, 0.5, 0)",
                lambda: tolerance.completion(WORKED, 0.8)[1],
                [Fraction(4, 5), Fraction(1, 2), 0],
            ),
            *_on_tables(laws.default_window_fills_like_the_classical_method),
        ],
    ),
    Claim(
        "tolerance/algorithm-1",
        "Intersecting the known intents with one object's row at a time finds every approximate "
        "concept.",
        "interpreted",
        [concepts_by_objects, tolerance.approximate_concepts],
        [
            example(
                "the paper's Table 1 has seven concepts",
                lambda: len(tolerance.approximate_concepts(paper.TABLE_1)),
                7,
            ),
            *_on_tables(laws.approximate_concepts_are_those_of_the_completion, shares(), windows()),
        ],
        "Definition 6, of an approximate concept, is not on our page. We take the concepts of the "
        "relation t₁ ≤ u(g, m) ≤ t₂ on the completed table, and under that reading the algorithm "
        "is right.",
    ),
    Claim(
        "tolerance/membership",
        "A concept's membership is the mean, over its objects, of their least degree in its intent "
        "(Equations 7 and 11).",
        "interpreted",
        [tolerance.object_membership, tolerance.membership],
        [
            _worked("membership", "1, 17/30, 1/2, 23/30, 3/5, 1/2"),
            *_on_tables(laws.membership_is_the_mean_of_the_row_minima, shares(), windows()),
        ],
        "The page is silent on empty sets. We take the least of no degrees as 1, and give an empty "
        "extent no membership.",
    ),
    Claim(
        "tolerance/definition-7",
        "γ is the share of a concept's rows and columns that have at least α of their cells in the "
        "window, and the concept is compatible when γ ≥ β (Equations 8 to 10).",
        "interpreted",
        [tolerance.chi, tolerance.phi, tolerance.gamma],
        [
            _worked("gamma", "1, 1/4, 1/4, 1, 1/2, 3/4"),
            example(
                "7 known cells of 25 are enough at α = 0.28",
                lambda: [
                    c.gamma for c in tolerance.compatible_concepts(paper.SEVEN_OF_25, 0.28, 0)
                ],
                [Fraction(8, 26)],
            ),
            *_on_parameters(laws.complete_data_keeps_every_concept),
        ],
        "We count known cells only. Every completed cell of a concept is in the window, so "
        "counting filled cells would make γ always 1, while the paper says that α and β remove the "
        "concepts with many of them. We read the numerator of Equation 10 as |χ| + |φ|, and 0/0 "
        "as 1.",
    ),
    Claim(
        "tolerance/definition-7-prose",
        "χ and φ are the columns and rows with more than α of their cells in the window.",
        "corrected",
        [tolerance.chi, tolerance.phi],
        [
            witness(
                laws.more_than_alpha_agrees_with_the_equations,
                "one known cell at α = 1",
                *(paper.ONE_KNOWN_CELL, 1),
            ),
            *_on_tables(laws.extreme_parameters_keep_all_or_the_exact),
        ],
        "The prose says “more than” (大于) where Equations 8 and 9 have ≥. We follow the "
        "equations: with “more than”, α = 1 would reject every row and column of complete data.",
    ),
    Claim(
        "tolerance/algorithm-2",
        "Keeping the approximate concepts with γ > β gives the compatible concepts.",
        "corrected",
        [tolerance.compatible_concepts],
        [
            witness(
                laws.more_than_beta_agrees_with_the_definition,
                "one known cell at α = β = 1",
                *(paper.ONE_KNOWN_CELL, 1, 1),
            ),
            *_on_parameters(laws.compatible_concepts_follow_the_equations),
        ],
        "Step 1 tests γ > β, but Definition 7 has γ ≥ β. We follow the definition: with the strict "
        "test, β = 1 would keep nothing, even of complete data. We read the signs from a "
        "scan, which may have lost the bar of ≥.",
    ),
    Claim(
        "tolerance/definition-8",
        "A concept with a missing cell is rough, and any other is exact. Its roughness is the "
        "share of its cells that are missing (Equation 12).",
        "interpreted",
        [tolerance.roughness],
        [
            _worked("roughness", "0, 2/3, 1/2, 0, 1/4, 1/3"),
            *_on_tables(laws.rough_concepts_are_those_with_a_gap),
        ],
        "The numerator of Equation 12 does not say where m ranges. We count the gaps of A × B, to "
        "match the denominator, and give a concept without cells the roughness 0.",
    ),
    Claim(
        "tolerance/theorem-1",
        "A rough concept has at least one sub-concept that is rough too.",
        "interpreted",
        [ApproximateConcept.__le__],
        [
            proof(object_concept_has_the_cell),
            *_on_tables(laws.object_concept_inherits_the_gap),
            witness(
                laws.rough_concept_has_a_rough_proper_sub_concept,
                "one missing cell",
                paper.ONE_MISSING_CELL,
            ),
        ],
        "Our page does not define a sub-concept. The theorem is true under the usual order, in "
        "which a concept is its own sub-concept, and the object concept of g inherits each gap "
        "(g, m). It is false for proper sub-concepts: one missing cell gives one concept, which is "
        "rough.",
    ),
    Claim(
        "tolerance/theorem-1-proof",
        "Any sub-concept of a rough concept inherits the object and the attribute of its gap.",
        "refuted",
        [ApproximateConcept.__lt__],
        [
            witness(
                laws.every_sub_concept_inherits_the_gap,
                "a 3×2 table with one gap",
                paper.GAP_LOST_BELOW,
            )
        ],
        "A sub-concept inherits every attribute, but it may lose objects. Take the rows (gap, 0), "
        "(1, 1) and (1, 1). The rough concept ({1, 2, 3}, {a}) is compatible at our default α and "
        "β, and its only proper sub-concept, ({2, 3}, {a, b}), is exact.",
    ),
    Claim(
        "tolerance/parameters",
        "Raising α or β can only drop concepts; 0 keeps all, and α = β = 1 keeps the exact ones.",
        "extension",
        [tolerance.compatible_concepts],
        [
            *_on_tables(laws.stricter_parameters_keep_fewer_concepts),
            *_on_tables(laws.extreme_parameters_keep_all_or_the_exact),
        ],
    ),
    Claim(
        "tolerance/order",
        "The compatible concepts form a partial order, which need not be a lattice.",
        "extension",
        [tolerance.concept_order],
        [
            *_on_parameters(laws.covers_have_no_compatible_concept_between),
            witness(
                laws.compatible_concepts_form_a_lattice,
                "a 3×3 table with one gap, at α = β = 1",
                *(paper.NO_JOIN, 1, 1),
            ),
            exhaustive(
                laws.compatible_concepts_form_a_lattice,
                "every table of 0, 1 and gaps up to 2×2, at α = β = 0",
                lambda: product(_every_table(2), [0], [0]),
            ),
        ],
    ),
    Claim(
        "tolerance/rules",
        "Two comparable compatible concepts give a rule, with its support, its confidence and its "
        "reliance on filled cells.",
        "extension",
        [tolerance.compatible_rules, tolerance.reliance],
        [
            *_on_parameters(laws.rules_count_the_rows),
            *_on_tables(laws.rule_without_reliance_holds_whatever_the_gaps_hide),
        ],
    ),
    Claim(
        "tolerance/sweep",
        "One enumeration counts the concepts and rules that survive at every α and β.",
        "extension",
        [tolerance.sweep],
        _on_parameters(laws.sweep_counts_what_each_point_gives),
    ),
]
