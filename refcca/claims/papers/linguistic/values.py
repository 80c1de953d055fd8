"""Definitions 8 to 11: the algebra, linguistic contexts and layered concepts."""

from collections.abc import Iterator
from itertools import product

from hypothesis import strategies as st

from refcca import linguistic
from refcca.claims.every_n import disproved, proved
from refcca.claims.evidence import Arguments, Law, example, exhaustive, sampled, witness
from refcca.claims.model import Claim, Evidence
from refcca.examples.linguistic import SIX_VALUES as L
from refcca.laws import linguistic_algebra as laws
from refcca.linguistic import Algebra, LinguisticContext, grading
from refcca.linguistic.axioms import IMPLICATION_AXIOMS, LATTICE_AXIOMS
from refcca.testing.strategies.linguistic import linguistic_contexts

_PRINTED = laws.printed_axiom_6, laws.printed_axiom_7


def _algebras() -> Iterator[Arguments]:
    return zip(map(Algebra, range(1, 7)))


def _on_triples(law: Law) -> list[Evidence]:
    """Prove a law of three values, and also check it in a way that needs no prover."""

    def every_triple() -> Iterator[Arguments]:
        for algebra in map(Algebra, range(1, 5)):
            yield from product([algebra], *[algebra.values] * 3)

    return [proved(law), exhaustive(law, "every triple, for n from 1 to 4", every_triple)]


def _on_linguistic_contexts(law: Law) -> Evidence:
    return sampled(
        law, "contexts up to 4×4, with n ≤ 4", st.tuples(linguistic_contexts()), examples=25
    )


def _failures(law: Law) -> int:
    return sum(not law(L, *triple) for triple in product(L.values, repeat=3))


def _grades(numbers: list[float], rule: linguistic.Rule) -> list[int]:
    context = LinguisticContext.from_numbers(L, zip(numbers), rule=rule)
    return [L.values.index(value) for (value,) in context.cells]


CLAIMS = [
    Claim(
        "linguistic/definition-8",
        "A lattice implication algebra is a bounded lattice with negation and seven axioms for →.",
        "corrected",
        [linguistic.check_algebra],
        [
            *(witness(law, "x = I, y = z = O", L, L.top, L.bottom, L.bottom) for law in _PRINTED),
            example(
                "each printed axiom fails on 114 of the 216 triples of L_V(3×2)",
                lambda: [*map(_failures, _PRINTED)],
                [114, 114],
            ),
            *(proved(a.holds, f"{name}, {a.statement}") for name, a in IMPLICATION_AXIOMS.items()),
            *map(disproved, _PRINTED),
            example(
                "`check_algebra` finds no fault for n from 1 to 4",
                lambda: [linguistic.check_algebra(Algebra(n)) for n in range(1, 5)],
                [()] * 4,
            ),
        ],
        "Axioms 6 and 7 have ∨ and ∧ exchanged on their right-hand sides. As printed, they fail "
        "even in two-valued logic. They should read (x ∨ y) → z = (x → z) ∧ (y → z) and "
        "(x ∧ y) → z = (x → z) ∨ (y → z).",
    ),
    Claim(
        "linguistic/definition-9",
        "n hedges and two opposite truths generate a lattice implication algebra, L_V(n×2) "
        "(Figure 3).",
        "interpreted",
        [Algebra.leq, Algebra.join, Algebra.meet, Algebra.negate, Algebra.implies],
        [
            *(proved(a.holds, f"{name}, {a.statement}") for name, a in LATTICE_AXIOMS.items()),
            proved(laws.lattice_is_distributive),
            proved(laws.order_agrees_with_meet_and_implication),
            *_on_triples(laws.order_follows_the_hedges),
            *_on_triples(laws.implication_has_its_closed_form),
            exhaustive(laws.hasse_edges_have_nothing_between, "n from 1 to 6", _algebras),
        ],
        "The paper names the operations without defining them, and our copy has lost Figure 3. We "
        "take the product of the Łukasiewicz chains with n and 2 elements. It has the stated "
        "bounds and the incomparable values that the paper relies on.",
    ),
    Claim(
        "linguistic/product",
        "The product ⊗ makes L_V(n×2) a residuated lattice.",
        "extension",
        [Algebra.multiply],
        [
            *_on_triples(laws.product_is_residuated),
            *_on_triples(laws.product_is_a_commutative_monoid),
        ],
    ),
    Claim(
        "linguistic/definition-10",
        "A linguistic context gives each object a value of L_V(n×2) for each attribute.",
        "holds",
        [LinguisticContext.from_matrix],
        [_on_linguistic_contexts(laws.cells_read_back)],
    ),
    Claim(
        "linguistic/grading",
        "Numbers become linguistic values by a rule that the user names.",
        "extension",
        [grading.graded],
        [
            example(
                "`range` on 10, 11, 12, 15.9, 16, 22",
                lambda: _grades([10, 11, 12, 15.9, 16, 22], "range"),
                [0, 0, 1, 2, 3, 5],
            ),
            example(
                "`rank` on 7, 1, 1, 900", lambda: _grades([7, 1, 1, 900], "rank"), [3, 0, 0, 4]
            ),
            example("`unit` on 0.2, 0.5, 1", lambda: _grades([0.2, 0.5, 1], "unit"), [1, 3, 5]),
        ],
    ),
    Claim(
        "linguistic/definition-11",
        "At a trust degree λ, derivation counts the cells that are at least λ or incomparable "
        "with it, and the layered concepts form a complete lattice.",
        "corrected",
        [LinguisticContext.cut, linguistic.layered_concepts, linguistic.layered_lattice],
        [
            witness(
                laws.printed_operators_are_a_galois_connection,
                "one cell below λ",
                *(LinguisticContext.from_matrix(L, [[L.bottom]]), L.top),
            ),
            _on_linguistic_contexts(laws.cut_drops_what_is_strictly_below),
            _on_linguistic_contexts(laws.layered_concepts_are_those_of_the_cut),
        ],
        "The quantifiers must range over Y and C. As printed they range over U and A, so neither "
        "operator depends on its argument, and there would be just one concept. Also, λ is a "
        "value of the algebra, where the text has it in the relation.",
    ),
]
