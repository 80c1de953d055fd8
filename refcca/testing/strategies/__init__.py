"""Hypothesis strategies that reach the hard cases on purpose, and shrink towards small inputs.

Each paper's module has a few more, for its parameters.
"""

from refcca.testing.strategies.ccl import (
    TrainingTable,
    decision_contexts,
    fuzzy_contexts,
    multi_scale_contexts,
    training_tables,
)
from refcca.testing.strategies.fca import (
    WORD_BOUNDARIES,
    contexts,
    irregular_contexts,
    labelled,
    large_contexts,
    shaped_contexts,
    subsets,
)
from refcca.testing.strategies.fcm import cognitive_maps, networks
from refcca.testing.strategies.linguistic import algebras, linguistic_contexts
from refcca.testing.strategies.linguistic import values as algebra_values
from refcca.testing.strategies.multilevel import context_changes, hierarchies
from refcca.testing.strategies.tolerance import incomplete_contexts, large_incomplete_contexts
from refcca.testing.strategies.toolbox import graded_contexts, tables

__all__ = [
    "WORD_BOUNDARIES",
    "TrainingTable",
    "algebra_values",
    "algebras",
    "cognitive_maps",
    "context_changes",
    "contexts",
    "decision_contexts",
    "fuzzy_contexts",
    "graded_contexts",
    "hierarchies",
    "incomplete_contexts",
    "irregular_contexts",
    "labelled",
    "large_contexts",
    "large_incomplete_contexts",
    "linguistic_contexts",
    "multi_scale_contexts",
    "networks",
    "shaped_contexts",
    "subsets",
    "tables",
    "training_tables",
]
