"""Classical formal concept analysis: contexts, concepts, lattices and the everyday toolbox."""

from refcca.fca.association import association_rules, luxenburger_basis
from refcca.fca.basis import Exploration, canonical_basis, explore, pseudo_intents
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
from refcca.fca.generators import direct_basis, minimal_generators, proper_premises
from refcca.fca.graded import GradedConcept, GradedContext, GradedLattice, graded_lattice
from refcca.fca.implication import Implication, close_under, counterexamples, entails, holds
from refcca.fca.operations import (
    Arrows,
    apposition,
    arrows,
    clarify,
    complement,
    dual,
    reduce,
    subcontext,
    subposition,
)
from refcca.fca.order import ConceptLattice, Labels, lattice
from refcca.fca.residuated import Godel, Lukasiewicz, ResiduatedLattice
from refcca.fca.rules import AssociationRule
from refcca.fca.scaling import dichotomic, interordinal, nominal, ordinal, scale
from refcca.fca.stable import stability

__all__ = [
    "Arrows",
    "AssociationRule",
    "Concept",
    "ConceptLattice",
    "Context",
    "Exploration",
    "Godel",
    "GradedConcept",
    "GradedContext",
    "GradedLattice",
    "Implication",
    "Labels",
    "Lukasiewicz",
    "ResiduatedLattice",
    "apposition",
    "arrows",
    "association_rules",
    "attribute_concept",
    "canonical_basis",
    "clarify",
    "close_under",
    "complement",
    "concept_of_attributes",
    "concept_of_objects",
    "concepts",
    "counterexamples",
    "dichotomic",
    "direct_basis",
    "dual",
    "entails",
    "explore",
    "graded_lattice",
    "holds",
    "interordinal",
    "is_concept",
    "lattice",
    "lectic_rank",
    "luxenburger_basis",
    "minimal_generators",
    "nominal",
    "object_concept",
    "ordinal",
    "proper_premises",
    "pseudo_intents",
    "reduce",
    "scale",
    "stability",
    "subcontext",
    "subposition",
]
