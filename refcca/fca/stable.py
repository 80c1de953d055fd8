"""How well a concept survives the loss of objects."""

from collections.abc import Mapping
from fractions import Fraction

from refcca.fca.concept import Concept, concepts
from refcca.fca.context import Context, G, M
from refcca.limits import MAX_STABILITIES, advising


def stability(
    context: Context[G, M], *, limit: int | None = MAX_STABILITIES
) -> Mapping[Concept[G, M], Fraction]:
    """Map each concept (A, B), in lectic order, to the share of the subsets C of A with C′ = B.

    Every subset of A generates either this concept or exactly one sub-concept, so the counts
    follow from the bottom up. For the stability of extents, pass the dual context.

    Raises:
        LimitError: If there are more than `limit` concepts.
    """
    with advising("use fewer attributes"):
        found = concepts(context, limit=limit)
    generating: dict[frozenset[M], int] = {}
    for A, B in reversed(found):
        generating[B] = 2 ** len(A) - sum(count for D, count in generating.items() if D > B)
    return {c: Fraction(generating[c.intent], 2 ** len(c.extent)) for c in found}
