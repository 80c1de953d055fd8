"""Formal concepts, and the search for all of them."""

from collections.abc import Callable, Iterable, Sequence
from typing import Generic, NamedTuple

from refcca.fca.context import Context, G, M
from refcca.fca.support import Support, least_objects
from refcca.labels import known
from refcca.limits import KEEP_FREQUENT, MAX_CONCEPTS, check_limit
from refcca.text import braces, set_repr


class Concept(NamedTuple, Generic[G, M]):
    """A formal concept: a pair (A, B) with A′ = B and B′ = A.

    Among the concepts of one context, `<=` is the sub-concept order, which is partial.

    References:
        Xu and Huo, Definitions 3 and 4.
    """

    extent: frozenset[G]
    intent: frozenset[M]

    def __str__(self) -> str:
        return f"({braces(self.extent)}, {braces(self.intent)})"

    def __repr__(self) -> str:
        return f"Concept(extent={set_repr(self.extent)}, intent={set_repr(self.intent)})"


def is_concept(context: Context[G, M], extent: Iterable[G], intent: Iterable[M]) -> bool:
    """Tell whether each of the two sets derives the other."""
    objects = known(extent, context.all_objects, "object")
    attributes = known(intent, context.all_attributes, "attribute")
    return context.intent(objects) == attributes and context.extent(attributes) == objects


def concept_of_objects(context: Context[G, M], objects: Iterable[G]) -> Concept[G, M]:
    """Return (A″, A′), the least concept whose extent contains the objects."""
    intent = context.intent(objects)
    return Concept(context.extent(intent), intent)


def concept_of_attributes(context: Context[G, M], attributes: Iterable[M]) -> Concept[G, M]:
    """Return (B′, B″), the greatest concept whose intent contains the attributes."""
    extent = context.extent(attributes)
    return Concept(extent, context.intent(extent))


def object_concept(context: Context[G, M], g: G) -> Concept[G, M]:
    """Return γg, the least concept that has the object."""
    return concept_of_objects(context, [g])


def attribute_concept(context: Context[G, M], m: M) -> Concept[G, M]:
    """Return μm, the greatest concept that has the attribute."""
    return concept_of_attributes(context, [m])


def concepts(
    context: Context[G, M], *, min_support: Support = 0, limit: int | None = MAX_CONCEPTS
) -> Sequence[Concept[G, M]]:
    """Return every concept of the context, in lectic order.

    The extents are exactly the intersections of columns, with G as the empty intersection.
    With `min_support`, a number of objects (20) or a share of them (0.2), only the concepts with
    so large an extent are sought. Intersecting never enlarges a set, so the rest are never built.

    Raises:
        LimitError: If there are more than `limit` concepts.

    Examples:
        >>> for concept in concepts(Context.from_rows({1: ["a", "b"], 2: ["b", "c"]})):
        ...     print(concept)
        ({1, 2}, {b})
        ({2}, {b, c})
        ({1}, {a, b})
        ({}, {a, b, c})
    """
    least = least_objects(context, min_support)
    extents = {context.all_objects}
    # Any order is right. Short columns first keeps the family small for longest.
    for column in sorted(context.columns.values(), key=len):
        for extent in [*extents]:
            if len(smaller := extent & column) >= least and smaller not in extents:
                extents.add(smaller)
                check_limit(len(extents), limit, advice=KEEP_FREQUENT)
    check_limit(len(extents), limit, advice=KEEP_FREQUENT)
    found = (Concept(extent, context.intent(extent)) for extent in extents)
    return tuple(sorted(found, key=lectic_rank(context)))


def lectic_rank(context: Context[G, M]) -> Callable[[Concept[G, M]], int]:
    """Return the sort key of the lectic order, in which refcca lists concepts.

    It reads an intent as a binary number whose first digit is the first attribute. So the top
    concept comes first, the bottom last, and every concept before its sub-concepts.
    """
    place_value = {m: 2**place for place, m in enumerate(reversed(context.attributes))}.__getitem__
    return lambda concept: sum(map(place_value, concept.intent))
