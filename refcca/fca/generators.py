"""Minimal generators, and the basis of proper premises."""

from collections.abc import Mapping

from refcca.fca.context import Context, G, M
from refcca.fca.implication import Implication
from refcca.fca.support import Support, least_objects
from refcca.limits import MAX_PREMISES, check_premises


def minimal_generators(
    context: Context[G, M], *, min_support: Support = 0, limit: int | None = MAX_PREMISES
) -> Mapping[frozenset[M], frozenset[M]]:
    """Map each set that has no proper subset with the same closure to that closure.

    Smaller sets come first, and sets of one size follow the order of the attributes. Every
    subset of a minimal generator is one too, so each is found by extending a smaller one.

    Raises:
        LimitError: If there are more than `limit` of them.
    """
    least = least_objects(context, min_support)
    closure: dict[frozenset[M], frozenset[M]] = {frozenset(): context.close_attributes([])}
    queue: list[tuple[frozenset[M], int]] = [(frozenset(), 0)]
    for smaller, start in queue:
        check_premises(len(closure), limit, "minimal generators")
        for j, added in enumerate(context.attributes[start:], start):
            P = smaller | {added}
            is_minimal = all(P - {m} in closure and m not in closure[P - {m}] for m in P)
            if is_minimal and len(extent := context.extent(P)) >= least:
                closure[P] = context.intent(extent)
                queue.append((P, j + 1))
    return closure


def direct_basis(
    context: Context[G, M], *, min_support: Support = 0, limit: int | None = MAX_PREMISES
) -> tuple[Implication[M], ...]:
    """Return P → P• for each proper premise P, in the order of `minimal_generators`.

    P• is the part of P″ − P that no proper subset of P implies, and P is a proper premise when
    P• is not empty. One pass over this basis closes any set.

    Raises:
        LimitError: If there are more than `limit` minimal generators.
    """
    closure = minimal_generators(context, min_support=min_support, limit=limit)
    news = ((P, closure[P].difference(P, *(closure[P - {m}] for m in P))) for P in closure)
    return tuple(Implication(P, new) for P, new in news if new)


def proper_premises(
    context: Context[G, M], *, min_support: Support = 0, limit: int | None = MAX_PREMISES
) -> tuple[frozenset[M], ...]:
    """Return the premises of the `direct_basis`."""
    return tuple(P for P, _ in direct_basis(context, min_support=min_support, limit=limit))
