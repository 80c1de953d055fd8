"""The laws of classical formal concept analysis, on which the papers build."""

from itertools import product
from typing import Any

from hypothesis import strategies as st

from refcca import fca, linguistic
from refcca.claims import galois_model as model
from refcca.claims.domains import on_contexts
from refcca.claims.evidence import example, exhaustive, sampled
from refcca.claims.model import Claim
from refcca.fca import ConceptLattice, Context
from refcca.laws import fca as laws
from refcca.laws import graded, implications, toolbox
from refcca.testing.strategies import contexts
from refcca.testing.strategies.toolbox import graded_contexts, tables

_ALGEBRAS: list[fca.ResiduatedLattice[Any]] = [
    fca.Lukasiewicz(3),
    fca.Godel(3),
    linguistic.Algebra(2),
]
_GRADED = (
    "contexts up to 3×2 over the three-valued chains and L_V(2×2)",
    st.tuples(st.one_of([graded_contexts(L, max_attributes=2) for L in _ALGEBRAS])),
)

CLAIMS = [
    Claim(
        "fca/context",
        "A context is a relation between objects and attributes, given by rows or by columns.",
        "holds",
        [Context.from_rows, Context.transposed],
        on_contexts(laws.constructors_agree),
    ),
    Claim(
        "fca/galois-connection",
        "The two derivation operators form a Galois connection.",
        "holds",
        [Context.intent, Context.extent],
        [
            model.proof(model.galois_connection),
            *model.TIES_TO_THE_CODE,
            *on_contexts(laws.derivation_is_a_galois_connection),
            *on_contexts(laws.derivation_turns_unions_into_intersections),
        ],
    ),
    Claim(
        "fca/closure",
        "Deriving twice is a closure operator, on objects and on attributes.",
        "holds",
        [Context.close_objects, Context.close_attributes],
        [model.proof(model.closure), *on_contexts(laws.double_derivation_is_a_closure)],
    ),
    Claim(
        "fca/concepts",
        "The concepts are the maximal full rectangles of the cross table.",
        "holds",
        [fca.is_concept, fca.concepts, fca.lectic_rank],
        on_contexts(laws.concepts_are_the_maximal_rectangles),
    ),
    Claim(
        "fca/meet-and-join",
        "The concepts form a lattice: meets intersect extents, and joins intersect intents.",
        "holds",
        [ConceptLattice.meet, ConceptLattice.join],
        [
            model.proof(model.greatest_lower_bound),
            *on_contexts(laws.meet_and_join_are_the_best_bounds),
        ],
    ),
    Claim(
        "fca/covers",
        "One concept covers another when it is above it and none lies between them.",
        "holds",
        [fca.lattice],
        on_contexts(laws.covers_have_nothing_between),
    ),
    Claim(
        "fca/irreducibles",
        "A concept is join-irreducible exactly when it has one lower cover, and dually.",
        "holds",
        [ConceptLattice.lower_covers, ConceptLattice.upper_covers],
        on_contexts(laws.irreducibles_are_not_bounds_of_others),
    ),
    Claim(
        "fca/reduced-labelling",
        "An object has an attribute exactly when its object concept is at or below the "
        "attribute concept.",
        "holds",
        [
            fca.concept_of_objects,
            fca.concept_of_attributes,
            fca.object_concept,
            fca.attribute_concept,
            ConceptLattice.labels,
        ],
        on_contexts(laws.labelled_diagram_gives_back_the_context),
    ),
    Claim(
        "fca/implications",
        "P → C holds when every object with all of P has all of C.",
        "holds",
        [fca.counterexamples, fca.holds],
        on_contexts(implications.counterexamples_are_the_rows_that_break_it),
    ),
    Claim(
        "fca/entailment",
        "Implications entail P → C exactly when closing P under them reaches C.",
        "holds",
        [fca.close_under, fca.entails],
        on_contexts(implications.entailment_is_truth_in_every_model),
    ),
    Claim(
        "fca/canonical-basis",
        "The implications of the pseudo-intents are sound and complete, and no fewer are.",
        "holds",
        [fca.canonical_basis, fca.pseudo_intents],
        [
            *on_contexts(implications.premises_are_the_pseudo_intents),
            *on_contexts(implications.canonical_basis_is_sound_and_complete),
            sampled(
                implications.no_basis_is_smaller,
                "contexts up to 6×4",
                st.tuples(contexts(max_objects=6, min_attributes=3, max_attributes=4)),
            ),
        ],
    ),
    Claim(
        "fca/minimal-generators",
        "A minimal generator has no proper subset with the same closure.",
        "holds",
        [fca.minimal_generators],
        on_contexts(implications.generators_are_the_minimal_sets),
    ),
    Claim(
        "fca/proper-premises",
        "One pass over the implications of the proper premises closes any set.",
        "holds",
        [fca.direct_basis, fca.proper_premises],
        on_contexts(implications.direct_basis_closes_in_one_pass),
    ),
    Claim(
        "fca/association-rules",
        "Comparable concepts give rules, and the rules of covers determine the others.",
        "holds",
        [fca.association_rules, fca.luxenburger_basis],
        [
            *on_contexts(implications.rules_have_the_measures_that_rows_give),
            *on_contexts(implications.luxenburger_basis_is_the_rules_that_are_no_product),
        ],
    ),
    Claim(
        "fca/exploration",
        "Exploration with a truthful expert ends with the domain's canonical basis.",
        "holds",
        [fca.explore],
        on_contexts(implications.exploration_finds_the_basis_of_the_domain),
    ),
    Claim(
        "fca/context-operations",
        "Contexts can be turned, negated, cut and joined.",
        "holds",
        [fca.dual, fca.complement, fca.subcontext, fca.apposition, fca.subposition],
        on_contexts(toolbox.operations_rearrange_the_table),
    ),
    Claim(
        "fca/reduction",
        "Clarifying and reducing keep the lattice up to isomorphism; arrows mark what must stay.",
        "holds",
        [fca.clarify, fca.arrows, fca.reduce],
        [
            *on_contexts(toolbox.simplifying_keeps_the_lattice),
            *on_contexts(toolbox.simplifying_leaves_nothing_spare),
            *on_contexts(toolbox.arrows_are_read_off_the_lattice),
        ],
    ),
    Claim(
        "fca/scaling",
        "Scaling gives an object the attributes that its values have in their scales.",
        "holds",
        [fca.scale, fca.nominal, fca.ordinal, fca.interordinal, fca.dichotomic],
        [
            sampled(
                toolbox.scaled_attributes_say_what_they_mean,
                "tables up to 5×3, with gaps",
                st.tuples(tables(st.none() | st.integers(8, 11))),
            ),
            example(
                "the interordinal scale of 5 values has 15 intervals and the empty extent",
                lambda: len(fca.concepts(fca.interordinal(range(5)))),
                16,
            ),
            example(
                "the dichotomic scale of yes and no",
                lambda: fca.dichotomic(["yes", "no"]).columns,
                {"= yes": {"yes"}, "= no": {"no"}},
            ),
        ],
    ),
    Claim(
        "fca/minimum-support",
        "Pruning by support loses no frequent concept, cover or premise.",
        "holds",
        [fca.concepts],
        on_contexts(toolbox.support_only_filters),
    ),
    Claim(
        "fca/stability",
        "A concept's stability is the share of its extent's subsets that derive its intent.",
        "holds",
        [fca.stability],
        on_contexts(toolbox.stability_counts_the_generating_subsets),
    ),
    Claim(
        "fca/truth-values",
        "Łukasiewicz chains, Gödel chains and the linguistic algebras are residuated lattices.",
        "holds",
        [fca.Lukasiewicz, fca.Godel],
        [
            exhaustive(
                graded.is_residuated,
                "each of the three kinds for n from 2 to 5",
                lambda: (
                    (kind(n),)
                    for kind, n in product(
                        [fca.Lukasiewicz, fca.Godel, linguistic.Algebra], range(2, 6)
                    )
                ),
            )
        ],
    ),
    Claim(
        "fca/graded-concepts",
        "Graded derivation is a Galois connection. On two values its concepts are classical.",
        "holds",
        [
            fca.GradedContext.intent,
            fca.GradedContext.extent,
            fca.GradedContext.classical,
            fca.graded_lattice,
        ],
        [
            sampled(graded.graded_derivation_is_a_galois_connection, *_GRADED),
            sampled(graded.graded_concepts_are_the_fixed_points, *_GRADED),
            *on_contexts(graded.two_values_give_the_classical_lattice),
        ],
    ),
]
