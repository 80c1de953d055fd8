"""Dynamic construction on packed arrays."""

from collections.abc import Iterable, Sequence

import numpy as np

from refcca.fast.bits import Indices, lectic_keys, membership, pack, unpack
from refcca.fast.packed import PackedConcepts
from refcca.fast.search import Search
from refcca.fca import Concept, Context
from refcca.fca.context import G, M
from refcca.limits import MAX_CONCEPTS
from refcca.multilevel.dynamic import changed_attributes, require_concepts_of


def update_concepts(
    concepts: Iterable[Concept[G, M]],
    old: Context[G, M],
    new: Context[G, M],
    *,
    limit: int | None = MAX_CONCEPTS,
) -> Sequence[Concept[G, M]]:
    """Return what `refcca.multilevel.update_concepts` does.

    It is quickest when `concepts` came from `refcca.fast`, because they are packed already.
    """
    removed, added = changed_attributes(old, new)
    known = _packed(concepts, old)
    rows = _survivors(known, removed)
    extents = known.extents.T.take(rows, axis=1).T

    search = Search(membership([new.rows[g] for g in known.objects], new.attributes), limit)
    is_added = membership([added], new.attributes)[0]
    old_position = {m: i for i, m in enumerate(old.attributes)}
    # An added attribute borrows the first bit until it is filled in below.
    sources = [old_position.get(m, 0) for m in new.attributes]
    intents = unpack(known.intents.take(rows, axis=0), max(1, len(old.attributes)))[:, sources]
    columns = np.flatnonzero(is_added).tolist()
    for column in columns:
        intents[:, column] = ~(extents & ~search.columns[column]).any(axis=1)

    search.resume(extents, pack(intents), inserted=~is_added)
    for column in columns:
        search.insert(column)
    return PackedConcepts(new, known.objects, search.extents, search.intents)


def _packed(concepts: Iterable[Concept[G, M]], context: Context[G, M]) -> PackedConcepts[G, M]:
    if isinstance(concepts, PackedConcepts) and concepts.context == context:
        return concepts
    concepts = tuple(concepts)
    require_concepts_of(context, concepts)
    extents = membership([concept.extent for concept in concepts], context.objects)
    intents = membership([concept.intent for concept in concepts], context.attributes)
    return PackedConcepts(context, context.objects, pack(extents), pack(intents))


def _survivors(known: PackedConcepts[G, M], removed: frozenset[M]) -> Indices:
    """Return the row with the largest extent for each intent that is left."""
    left = known.intents[known.order] & ~pack(membership([removed], known.context.attributes))
    # In lectic order the largest extent comes first, and `unique` reports first places.
    _, first = np.unique(lectic_keys(left), return_index=True)
    return known.order[first]
