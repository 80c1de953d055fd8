"""The laws of classical formal concept analysis, on which the papers build."""

from refcca import fca
from refcca.claims.domains import on_contexts
from refcca.claims.model import Claim
from refcca.fca import ConceptLattice, Context
from refcca.laws import fca as laws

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
            *on_contexts(laws.derivation_is_a_galois_connection),
            *on_contexts(laws.derivation_turns_unions_into_intersections),
        ],
    ),
    Claim(
        "fca/closure",
        "Deriving twice is a closure operator, on objects and on attributes.",
        "holds",
        [Context.close_objects, Context.close_attributes],
        on_contexts(laws.double_derivation_is_a_closure),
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
        on_contexts(laws.meet_and_join_are_the_best_bounds),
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
        [fca.object_concept, fca.attribute_concept, ConceptLattice.labels],
        on_contexts(laws.labelled_diagram_gives_back_the_context),
    ),
]
