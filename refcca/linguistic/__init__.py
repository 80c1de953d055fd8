"""Linguistic truth values, attribute partial order diagrams, and reduction layer by layer."""

from refcca.linguistic.algebra import Algebra, Value
from refcca.linguistic.axioms import AXIOMS, Axiom, FiniteAlgebra, Violation, check_algebra
from refcca.linguistic.context import LinguisticContext, layered_concepts, layered_lattice
from refcca.linguistic.features import (
    Node,
    approximates,
    is_common_attribute,
    is_subconcept,
    maximal_common_attributes,
    unique_attributes,
)
from refcca.linguistic.grading import Rule
from refcca.linguistic.reduction import (
    MAX_REDUCTS,
    core,
    differences,
    is_consistent,
    is_reduct,
    partition,
    positive_region,
    reducts,
)
from refcca.linguistic.scan import Reduction, Step, llar
from refcca.linguistic.tree import Branch, Diagram, class_equivalent, diagram

__all__ = [
    "AXIOMS",
    "MAX_REDUCTS",
    "Algebra",
    "Axiom",
    "Branch",
    "Diagram",
    "FiniteAlgebra",
    "LinguisticContext",
    "Node",
    "Reduction",
    "Rule",
    "Step",
    "Value",
    "Violation",
    "approximates",
    "check_algebra",
    "class_equivalent",
    "core",
    "diagram",
    "differences",
    "is_common_attribute",
    "is_consistent",
    "is_reduct",
    "is_subconcept",
    "layered_concepts",
    "layered_lattice",
    "llar",
    "maximal_common_attributes",
    "partition",
    "positive_region",
    "reducts",
    "unique_attributes",
]
