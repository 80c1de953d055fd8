"""MSA-CCL: fuzzy concept-cognitive learning based on multi-scale attention."""

from refcca.ccl.attention import (
    MAX_CLASS_CONCEPTS,
    AttendedConcept,
    attention_space,
    attention_weights,
    concept_attention,
    cosine,
    softmax,
)
from refcca.ccl.context import (
    FuzzyConcept,
    FuzzyContext,
    decision_classes,
    fuzzy_concepts,
    granular_concept,
    granular_concepts,
)
from refcca.ccl.explanation import Explanation
from refcca.ccl.learning import fit, fit_each, learn
from refcca.ccl.membership import Ladder, Membership, coarsen, normalize
from refcca.ccl.model import Model, distance, least_distances, predict
from refcca.ccl.pseudo import (
    PseudoConcept,
    blend,
    concept_clusters,
    pseudo_attention,
    pseudo_concept,
    pseudo_space,
    similarity,
    theta,
)
from refcca.ccl.scales import (
    MultiScaleContext,
    conflict,
    is_consistent,
    multi_scale_context,
    optimal_scale,
)
from refcca.ccl.settings import Settings

__all__ = [
    "MAX_CLASS_CONCEPTS",
    "AttendedConcept",
    "Explanation",
    "FuzzyConcept",
    "FuzzyContext",
    "Ladder",
    "Membership",
    "Model",
    "MultiScaleContext",
    "PseudoConcept",
    "Settings",
    "attention_space",
    "attention_weights",
    "blend",
    "coarsen",
    "concept_attention",
    "concept_clusters",
    "conflict",
    "cosine",
    "decision_classes",
    "distance",
    "fit",
    "fit_each",
    "fuzzy_concepts",
    "granular_concept",
    "granular_concepts",
    "is_consistent",
    "learn",
    "least_distances",
    "multi_scale_context",
    "normalize",
    "optimal_scale",
    "predict",
    "pseudo_attention",
    "pseudo_concept",
    "pseudo_space",
    "similarity",
    "softmax",
    "theta",
]
