"""Compatible fuzzy concepts, after Hu Xiaokang (胡小康) and Wang Junhong (王俊红)."""

from refcca.tolerance.association import CompatibleRule, compatible_rules, reliance
from refcca.tolerance.concepts import (
    ApproximateConcept,
    CompatibleConcept,
    approximate_concepts,
    compatible_concepts,
)
from refcca.tolerance.context import IncompleteContext, completion, incidence
from refcca.tolerance.measures import chi, gamma, membership, object_membership, phi, roughness
from refcca.tolerance.order import ConceptOrder, concept_order
from refcca.tolerance.scaling import scaled
from refcca.tolerance.survival import Sweep, sweep

__all__ = [
    "ApproximateConcept",
    "CompatibleConcept",
    "CompatibleRule",
    "ConceptOrder",
    "IncompleteContext",
    "Sweep",
    "approximate_concepts",
    "chi",
    "compatible_concepts",
    "compatible_rules",
    "completion",
    "concept_order",
    "gamma",
    "incidence",
    "membership",
    "object_membership",
    "phi",
    "reliance",
    "roughness",
    "scaled",
    "sweep",
]
