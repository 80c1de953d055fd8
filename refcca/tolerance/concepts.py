"""Approximate concepts (Algorithm 1) and compatible concepts (Algorithm 2)."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, fields
from fractions import Fraction
from typing import Generic

from refcca import fca
from refcca.fca import Concept, lectic_rank
from refcca.fca.context import Context, G, M
from refcca.fca.rules import Share, exact_share, share_text
from refcca.fca.support import Support
from refcca.limits import MAX_CONCEPTS, advising, check_limit
from refcca.text import set_repr
from refcca.tolerance.context import WINDOW, IncompleteContext, Window, incidence
from refcca.tolerance.measures import gamma, membership, roughness

ALPHA, BETA = 0.6, 0.5
"""Our defaults for α and β. The page that we have suggests none; `sweep` helps to choose."""

FEWER_CONCEPTS = "use fewer attributes, set a minimum support (min_support=, --min-support)"


@dataclass(frozen=True, repr=False)
class ApproximateConcept(Generic[G, M]):
    """A concept of the completed context, with its measures.

    Among the concepts of one context, `<=` is the sub-concept order, which is partial.

    Attributes:
        extent: A.
        intent: B.
        membership: ū of Equation 11, or `None` when A is empty.
        roughness: The share of A × B that is missing, by Equation 12.
    """

    extent: frozenset[G]
    intent: frozenset[M]
    membership: Fraction | None
    roughness: Fraction

    @property
    def is_rough(self) -> bool:
        """Whether a cell of A × B is missing (Definition 8)."""
        return self.roughness > 0

    @property
    def is_exact(self) -> bool:
        """Whether every cell of A × B is known (Definition 8)."""
        return not self.is_rough

    @property
    def pair(self) -> Concept[G, M]:
        """(A, B) alone, as a classical concept."""
        return Concept(self.extent, self.intent)

    def __le__(self, other: ApproximateConcept[G, M]) -> bool:
        return self.extent <= other.extent

    def __lt__(self, other: ApproximateConcept[G, M]) -> bool:
        return self.extent < other.extent

    @property
    def measures(self) -> dict[str, Fraction | None]:
        """Each measure, by name."""
        return {field.name: getattr(self, field.name) for field in fields(self)[2:]}

    def __str__(self) -> str:
        measures = (f"{name} {share_text(x)}" for name, x in self.measures.items() if x is not None)
        return f"{self.pair} {', '.join(measures)}"

    def __repr__(self) -> str:
        sides = f"extent={set_repr(self.extent)}, intent={set_repr(self.intent)}"
        measures = ", ".join(f"{name}={x!r}" for name, x in self.measures.items())
        return f"{type(self).__name__}({sides}, {measures})"


@dataclass(frozen=True, repr=False)
class CompatibleConcept(ApproximateConcept[G, M]):
    """An approximate concept with γ ≥ β.

    Attributes:
        gamma: γ of Equation 10, at the α that was asked for.
    """

    gamma: Fraction


def concepts_by_objects(context: Context[G, M], limit: int | None) -> list[Concept[G, M]]:
    """Return the concepts of a classical context in lectic order, adding one object at a time.

    References:
        Hu and Wang (2016), Algorithm 1, steps 2 to 6.
    """
    intents = {context.all_attributes}
    check_limit(len(intents), limit)
    for g in context.objects:
        intents |= {B & context.rows[g] for B in intents}
        check_limit(len(intents), limit)
    return sorted((Concept(context.extent(B), B) for B in intents), key=lectic_rank(context))


def frequent_concepts(
    context: Context[G, M], min_support: Support, limit: int | None
) -> Sequence[Concept[G, M]]:
    """Return the concepts with enough objects. Algorithm 1 could not prune: its extents grow."""
    with advising(FEWER_CONCEPTS):
        return fca.concepts(context, min_support=min_support, limit=limit)


def approximate_concepts(
    context: IncompleteContext[G, M],
    threshold: Share = 0,
    window: Window = WINDOW,
    *,
    limit: int | None = MAX_CONCEPTS,
) -> Sequence[ApproximateConcept[G, M]]:
    """Return the concepts of the completed context, in lectic order.

    Args:
        context: The degrees.
        threshold: T. A known degree below it becomes 0.
        window: (t₁, t₂). An object has an attribute when its completed degree is between them.
        limit: The most concepts to find before raising `LimitError`, or `None` for no limit.

    References:
        Hu and Wang (2016), Algorithm 1.
    """
    return tuple(
        ApproximateConcept(*concept, membership(context, concept), roughness(context, concept))
        for concept in concepts_by_objects(incidence(context, threshold, window), limit)
    )


def compatible_concepts(
    context: IncompleteContext[G, M],
    alpha: Share = ALPHA,
    beta: Share = BETA,
    threshold: Share = 0,
    window: Window = WINDOW,
    *,
    min_support: Support = 0,
    limit: int | None = MAX_CONCEPTS,
) -> Sequence[CompatibleConcept[G, M]]:
    """Return the approximate concepts with γ ≥ β, in lectic order.

    Args:
        context: The degrees.
        alpha: The share of a concept's row or column that must be known for it to count.
        beta: The share of a concept's rows and columns that must count.
        threshold: As for `approximate_concepts`.
        window: As for `approximate_concepts`.
        min_support: Search only the concepts with so many objects: a count, or a share such as 0.2.
        limit: As for `approximate_concepts`. It counts the incompatible concepts too.

    Examples:
        >>> F = IncompleteContext.from_matrix([[0.9, None], [0.2, 0.6]], ["g", "h"], ["a", "b"])
        >>> for concept in compatible_concepts(F, alpha=0.5, beta=0.6):
        ...     print(concept)
        ({g, h}, {b}) membership 0.55, roughness 0.5, gamma 0.667
        ({g}, {a, b}) membership 0.5, roughness 0.5, gamma 0.667

    References:
        Hu and Wang (2016), Definition 7 and Algorithm 2.
    """
    alpha, beta = exact_share(alpha, "alpha"), exact_share(beta, "beta")
    return tuple(
        CompatibleConcept(*concept, membership(context, concept), roughness(context, concept), γ)
        for concept in frequent_concepts(incidence(context, threshold, window), min_support, limit)
        if (γ := gamma(context, concept, alpha)) >= beta
    )
