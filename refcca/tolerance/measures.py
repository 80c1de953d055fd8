"""Equations 7 to 12: how strongly a concept holds, and how much of it is known.

Each function takes a context and one of its approximate concepts (A, B). Every completed degree
in A × B is inside the window, so neither the window nor the threshold is needed again.
"""

from collections.abc import Iterable
from fractions import Fraction
from typing import Protocol

from refcca.fca.context import G, M
from refcca.fca.rules import Share, exact_share
from refcca.tolerance.context import FILL, IncompleteContext


class Pair(Protocol[G, M]):  # type: ignore[misc]  # G and M are invariant for the context's sake.
    """Any kind of concept."""

    @property
    def extent(self) -> frozenset[G]:
        """A."""

    @property
    def intent(self) -> frozenset[M]:
        """B."""


def object_membership(context: IncompleteContext[G, M], g: G, intent: Iterable[M]) -> Fraction:
    """Return u_g, the least completed degree of an object over B, or 1 when B is empty.

    References:
        Hu and Wang (2016), Equation 7.
    """
    degrees = map(context.rows[g].__getitem__, intent)
    return min((FILL if u is None else u for u in degrees), default=Fraction(1))


def membership(context: IncompleteContext[G, M], concept: Pair[G, M]) -> Fraction | None:
    """Return ū, the mean of u_g over A, or `None` when A is empty.

    References:
        Hu and Wang (2016), Equation 11.
    """
    A, B = concept.extent, concept.intent
    return Fraction(sum(object_membership(context, g, B) for g in A), len(A)) if A else None


def chi(context: IncompleteContext[G, M], concept: Pair[G, M], alpha: Share) -> frozenset[M]:
    """Return χ, the attributes of B that are known for at least α·|A| objects of A.

    References:
        Hu and Wang (2016), Equation 8.
    """
    A, B, missing = concept.extent, concept.intent, context.missing
    enough = exact_share(alpha, "alpha") * len(A)
    return frozenset(a for a in B if sum(a not in missing[x] for x in A) >= enough)


def phi(context: IncompleteContext[G, M], concept: Pair[G, M], alpha: Share) -> frozenset[G]:
    """Return φ, the objects of A that are known for at least α·|B| attributes of B.

    References:
        Hu and Wang (2016), Equation 9.
    """
    A, B, missing = concept.extent, concept.intent, context.missing
    enough = exact_share(alpha, "alpha") * len(B)
    return frozenset(x for x in A if len(B - missing[x]) >= enough)


def gamma(context: IncompleteContext[G, M], concept: Pair[G, M], alpha: Share) -> Fraction:
    """Return γ = (|χ| + |φ|) / (|A| + |B|), or 1 when A and B are both empty.

    References:
        Hu and Wang (2016), Equation 10.
    """
    well_known = len(chi(context, concept, alpha)) + len(phi(context, concept, alpha))
    size = len(concept.extent) + len(concept.intent)
    return Fraction(well_known, size) if size else Fraction(1)


def roughness(context: IncompleteContext[G, M], concept: Pair[G, M]) -> Fraction:
    """Return the share of the cells of A × B that are missing, or 0 when there are no cells.

    References:
        Hu and Wang (2016), Equation 12.
    """
    A, B, missing = concept.extent, concept.intent, context.missing
    return share(sum(len(B & missing[g]) for g in A), len(A) * len(B))


def share(missing: int, cells: int) -> Fraction:
    """Return the share of some cells that is missing. Of no cells, none is missing."""
    return Fraction(missing, cells or 1)
