"""Clusters of similar concepts, and the pseudo-concepts that stand for them (section 2.2)."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple, get_args

from refcca.ccl.attention import AttendedConcept, dot, threshold
from refcca.ccl.context import Extent, show_vector
from refcca.errors import InputError, require_choice
from refcca.samples import Vector
from refcca.text import braces

ClusterRule = Literal["maximal", "literal"]
Cluster = Sequence[AttendedConcept]


class PseudoConcept(NamedTuple):
    """A blend of a cluster of concepts. `sources` has each one's first object, in their order."""

    extent: Extent
    intent: Vector
    attention: float
    sources: tuple[Any, ...]

    def __str__(self) -> str:
        return f"({braces(self.extent)}, {show_vector(self.intent)}, {self.attention:.4g})"


def theta(shared: Any, lost: Any, mu: Any) -> Any:
    """Return Equation 6, given |X₁ ∩ X₂|, |X₁ − X₂| and μ as numbers, arrays or symbols."""
    return shared / (shared + 2 * mu * lost)


def similarity(upper: AttendedConcept, lower: AttendedConcept) -> float:
    """Return θ for a concept and one of its sub-concepts, in that order (Definition 7)."""
    X1, X2 = upper.extent, lower.extent
    if not X1 & X2:
        raise InputError("similarity is for a concept and its sub-concept, which share objects")
    return float(theta(len(X1 & X2), len(X1 - X2), abs(upper.attention - lower.attention)))


def concept_clusters(
    concepts: Sequence[AttendedConcept], lam: float = 0.8, rule: ClusterRule = "maximal"
) -> Sequence[Cluster]:
    """Return the clusters of one class's concepts, in the order of their tops (Algorithm 2).

    Each concept tops the cluster of its sub-concepts with θ ≥ λ, itself among them. A cluster is
    sorted by the size of its extents, so the top comes last.

    Args:
        concepts: One class's part of the attention space.
        lam: λ.
        rule: `maximal` drops a cluster that lies strictly inside another. `literal` is line 14
            as printed: it drops a cluster whose top has any other concept above it.
    """
    lam = threshold("lam", lam)
    require_choice("clusters", rule, get_args(ClusterRule))
    ascending = sorted(concepts, key=lambda concept: len(concept.extent))
    clusters = [
        tuple(c for c in ascending if c.extent <= top.extent and similarity(top, c) >= lam)
        for top in concepts
    ]
    if rule == "literal":
        return tuple(L for L in clusters if not any(L[-1].extent < c.extent for c in concepts))
    sets = [{concept.source for concept in L} for L in clusters]
    return tuple(L for L, s in zip(clusters, sets, strict=True) if not any(s < t for t in sets))


def blend(degrees: Sequence[Any]) -> Any:
    """Return (a₁ + a₂ + 2a₃ + ... + 2ⁿ⁻²aₙ) / 2ⁿ⁻¹ (Equation 8), by averaging each one in."""
    result, *rest = degrees
    for degree in rest:
        result = (result + degree) / 2
    return result


def pseudo_attention(intent: Sequence[float], weights: Sequence[float]) -> float:
    """Return the attention of a pseudo-concept: the mean of its weighted degrees."""
    return dot(intent, weights) / len(weights)


def pseudo_concept(cluster: Cluster, weights: Sequence[float]) -> PseudoConcept:
    """Return the pseudo-concept of a cluster whose extents ascend in size (Definition 8)."""
    extent: Extent = frozenset().union(*(concept.extent for concept in cluster))
    intent = tuple(map(blend, zip(*(concept.intent for concept in cluster), strict=True)))
    sources = tuple(concept.source for concept in cluster)
    return PseudoConcept(extent, intent, pseudo_attention(intent, weights), sources)


def pseudo_space(
    space: Mapping[Any, Sequence[AttendedConcept]],
    weights: Mapping[Any, Vector],
    lam: float = 0.8,
    rule: ClusterRule = "maximal",
) -> dict[Any, Sequence[PseudoConcept]]:
    """Return each class's pseudo-concepts, given its concepts and weights (Algorithm 2)."""
    return {
        label: tuple(
            pseudo_concept(L, weights[label]) for L in concept_clusters(concepts, lam, rule)
        )
        for label, concepts in space.items()
    }
