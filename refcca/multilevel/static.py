"""Static construction: build the concepts by inserting one attribute at a time."""

from collections.abc import Iterable, Sequence

from refcca.errors import InputError
from refcca.fca import Concept, Context, lectic_rank
from refcca.fca.context import G, M
from refcca.labels import as_labels
from refcca.limits import MAX_CONCEPTS, check_limit


def insert_attribute(
    concepts: Iterable[Concept[G, M]], attribute: M, column: Iterable[G]
) -> list[Concept[G, M]]:
    """Return a context's concepts after it gains an attribute with the objects `column`.

    Each concept (A, B) yields the extent A ∩ m′. If that extent is known, its concept gains m;
    if not, it is a new concept. Either way the intent is m with the largest B that yields it.
    Untouched concepts come first, in the order given.

    References:
        Xu and Huo, Definitions 6 and 7, corrected.
    """
    concepts, objects = tuple(concepts), frozenset(as_labels(column, "object"))
    largest_intent: dict[frozenset[G], frozenset[M]] = {}
    for A, B in concepts:
        extent = A if A <= objects else A & objects  # The same set, without a copy.
        if B > largest_intent.setdefault(extent, B):
            largest_intent[extent] = B
    if any(attribute in B for B in largest_intent.values()):
        raise InputError(f"the concepts have the attribute {attribute!r} already")
    untouched = [concept for concept in concepts if concept.extent not in largest_intent]
    return untouched + [Concept(A, B | {attribute}) for A, B in largest_intent.items()]


def static_concepts(
    context: Context[G, M], *, limit: int | None = MAX_CONCEPTS
) -> Sequence[Concept[G, M]]:
    """Return every concept, in lectic order, by inserting the attributes from left to right.

    This is the paper's baseline. It gives the same result as `refcca.fca.concepts`.

    References:
        Xu and Huo, section 2.2.
    """
    concepts: list[Concept[G, M]] = [Concept(context.all_objects, frozenset())]
    for m, column in context.columns.items():
        concepts = insert_attribute(concepts, m, column)
        check_limit(len(concepts), limit)
    return tuple(sorted(concepts, key=lectic_rank(context)))
