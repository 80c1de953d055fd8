"""Hypothesis strategies that reach the hard cases on purpose, and shrink towards small inputs."""

from refcca.testing.strategies.fca import (
    WORD_BOUNDARIES,
    contexts,
    irregular_contexts,
    labelled,
    large_contexts,
    shaped_contexts,
    subsets,
)
from refcca.testing.strategies.multilevel import context_changes, hierarchies

__all__ = [
    "WORD_BOUNDARIES",
    "context_changes",
    "contexts",
    "hierarchies",
    "irregular_contexts",
    "labelled",
    "large_contexts",
    "shaped_contexts",
    "subsets",
]
