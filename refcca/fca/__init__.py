"""Classical formal concept analysis: contexts, concepts and the concept lattice."""

from refcca.fca.concept import (
    Concept,
    attribute_concept,
    concept_of_attributes,
    concept_of_objects,
    concepts,
    is_concept,
    lectic_rank,
    object_concept,
)
from refcca.fca.context import Context
from refcca.fca.order import ConceptLattice, Labels, lattice

__all__ = [
    "Concept",
    "ConceptLattice",
    "Context",
    "Labels",
    "attribute_concept",
    "concept_of_attributes",
    "concept_of_objects",
    "concepts",
    "is_concept",
    "lattice",
    "lectic_rank",
    "object_concept",
]
