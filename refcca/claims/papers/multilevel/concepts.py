"""Section 2: concepts, and their static construction."""

from refcca import fca, multilevel
from refcca.claims.domains import on_contexts
from refcca.claims.evidence import example, witness
from refcca.claims.model import Claim
from refcca.claims.papers.multilevel.shared import (
    students_with,
)
from refcca.examples import multilevel as paper
from refcca.examples.multilevel import TABLE_2
from refcca.fca import ConceptLattice, Context
from refcca.laws import fca as fca_laws
from refcca.laws import multilevel as laws

CLAIMS = [
    Claim(
        "multilevel/definition-1",
        "A formal context is a set of objects, a set of attributes and a relation between them.",
        "holds",
        [Context.from_rows],
        on_contexts(fca_laws.constructors_agree),
    ),
    Claim(
        "multilevel/table-2",
        "Table 2 records who in Table 1 has excellent grades, a talent, and a pass.",
        "holds",
        [Context.from_columns],
        [
            example(
                "Table 1 gives the columns of Table 2",
                lambda: Context.from_columns(
                    {
                        "a": students_with("excellent"),
                        "b": students_with("singing", "sport"),
                        "c": students_with("pass"),
                    },
                    TABLE_2.objects,
                ),
                TABLE_2,
            )
        ],
    ),
    Claim(
        "multilevel/definition-2",
        "Equations 1 and 2 derive the attributes that objects share, and the reverse.",
        "holds",
        [Context.intent, Context.extent],
        on_contexts(fca_laws.derivation_is_a_galois_connection),
    ),
    Claim(
        "multilevel/definition-3",
        "A concept is a set of objects and a set of attributes, each deriving the other.",
        "holds",
        [fca.is_concept],
        on_contexts(fca_laws.concepts_are_the_maximal_rectangles),
    ),
    Claim(
        "multilevel/definition-4",
        "Equation 3 orders concepts by their extents, and they form a complete lattice.",
        "holds",
        [ConceptLattice.leq],
        [
            *on_contexts(fca_laws.extents_and_intents_are_ordered_oppositely),
            *on_contexts(fca_laws.meet_and_join_are_the_best_bounds),
        ],
    ),
    Claim(
        "multilevel/definition-6",
        "A concept whose objects all have a new attribute gains it.",
        "holds",
        [multilevel.insert_attribute],
        on_contexts(laws.concepts_inside_a_new_column_gain_it),
    ),
    Claim(
        "multilevel/definition-7",
        "Any other concept yields a child, whose extent is its objects with the new attribute.",
        "corrected",
        [multilevel.insert_attribute, multilevel.static_concepts],
        [
            witness(
                laws.child_with_a_known_extent_takes_the_parents_intent,
                "a 2×2 context",
                *(paper.KNOWN_EXTENT, "m"),
            ),
            *on_contexts(laws.insertion_gives_the_concepts),
        ],
        "The two cases are swapped, perhaps only in our copy: it is a known extent that keeps its "
        "own intent. A new extent must also take the largest intent among those that yield it.",
    ),
    Claim(
        "multilevel/example-1",
        "Table 2 has six concepts.",
        "holds",
        [fca.concepts],
        [example("the printed list", lambda: set(fca.concepts(TABLE_2)), paper.EXAMPLE_1)],
    ),
]
