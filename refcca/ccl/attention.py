"""Attention, and the space of the concepts that get enough of it (section 2.1).

Sums are correctly rounded, so that no result depends on the order of their terms.
"""

from collections.abc import Sequence
from math import exp, fsum, sqrt
from numbers import Real
from typing import Any, NamedTuple

from refcca.ccl.context import Extent, FuzzyContext, decision_classes, show_vector
from refcca.errors import InputError
from refcca.limits import check_limit
from refcca.samples import Vector
from refcca.text import braces

MAX_CLASS_CONCEPTS = 100_000
"""The most distinct rows in one class. Clustering compares every pair of them."""


class AttendedConcept(NamedTuple):
    """A granular concept (H(F(x)), F(x)) with its attention. `source` is the first such x."""

    extent: Extent
    intent: Vector
    attention: float
    source: Any

    def __str__(self) -> str:
        return f"({braces(self.extent)}, {show_vector(self.intent)}, {self.attention:.4g})"


def threshold(name: str, value: Any) -> float:
    """Return δ or λ, having checked that it lies in [0, 1]."""
    if isinstance(value, bool) or not isinstance(value, Real) or not 0 <= float(value) <= 1:
        raise InputError(f"{name} must be a number from 0 to 1, not {value!r}")
    return float(value)


def check_class_size(concepts: int, limit: int | None) -> None:
    """Refuse a class with too many concepts to cluster."""
    check_limit(concepts, limit, "distinct rows in one class", "use fewer rows")


def dot(u: Sequence[float], v: Sequence[float]) -> float:
    """Return the scalar product."""
    return fsum(a * b for a, b in zip(u, v, strict=True))


def cosine(u: Sequence[float], v: Sequence[float]) -> float:
    """Return the cosine of the angle between two vectors, or 0 if one of them is zero."""
    lengths = sqrt(dot(u, u)) * sqrt(dot(v, v))
    return dot(u, v) / lengths if lengths else 0.0


def softmax(scores: Sequence[float]) -> Vector:
    """Return positive weights that sum to 1, in proportion to e raised to each score."""
    powers = [exp(score) for score in scores]
    total = fsum(powers)
    return tuple(power / total for power in powers)


def attention_weights(context: FuzzyContext, labels: Any) -> dict[Any, Vector]:
    """Return Attention(M | d) for each class d (Equation 3).

    It is the softmax, over the attributes, of the cosine between each attribute's column and the
    column that is 1 on the class and 0 elsewhere.
    """
    columns = list(zip(*context.rows, strict=True))
    weights = {}
    for label, members in decision_classes(context, labels).items():
        d = [float(x in members) for x in context.objects]
        weights[label] = softmax([cosine(b, d) for b in columns])
    return weights


def concept_attention(intent: Sequence[float], weights: Sequence[float]) -> float:
    """Return the attention that a concept gets in a class: Ã · Attention(M | d) (Equation 4)."""
    return dot(intent, weights)


def attention_space(
    context: FuzzyContext, labels: Any, delta: float = 0, *, limit: int | None = MAX_CLASS_CONCEPTS
) -> dict[Any, Sequence[AttendedConcept]]:
    """Return each class's granular concepts with attention δ or more (Equation 5, Algorithm 1).

    They come in the order of their first objects. Extents are taken among all objects, of any
    class. A class that would lose every concept keeps the one with the most attention.

    Raises:
        LimitError: If a class has more than `limit` distinct rows.
    """
    delta = threshold("delta", delta)
    weights = attention_weights(context, labels)
    space: dict[Any, Sequence[AttendedConcept]] = {}
    for label, members in decision_classes(context, labels).items():
        sources: dict[Vector, Any] = {}
        for x in filter(members.__contains__, context.objects):
            sources.setdefault(context.intent([x]), x)
        check_class_size(len(sources), limit)
        concepts = [
            AttendedConcept(context.extent(A), A, concept_attention(A, weights[label]), x)
            for A, x in sources.items()
        ]
        kept = tuple(concept for concept in concepts if concept.attention >= delta)
        space[label] = kept or (max(concepts, key=lambda concept: concept.attention),)
    return space
