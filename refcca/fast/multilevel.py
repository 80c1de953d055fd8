"""Dynamic construction on packed arrays."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from refcca.fast.bits import Words, lectic_keys, membership, pack
from refcca.fast.packed import PackedConcepts
from refcca.fast.search import Search, intents_by_byte
from refcca.fast.sparse import SparseSets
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
    survives = _survivors(known, removed)
    extents = known.extents.compress(survives)

    search = Search(membership([new.rows[g] for g in known.objects], new.attributes), limit)
    becomes = membership([{m} - removed for m in old.attributes], new.attributes)
    intents = _renumbered(known.intents.compress(survives, axis=0), pack(becomes))
    is_added = membership([added], new.attributes)[0]
    columns = np.flatnonzero(is_added).tolist()
    for column, bit in zip(columns, pack(np.diag(is_added)[columns]), strict=True):
        intents[np.flatnonzero(extents.inside(search.columns[column]))] |= bit

    search.resume(extents, intents, inserted=~is_added)
    for column in columns:
        search.insert(column)
    as_before = (survives.cumsum() - 1).take(known.order.compress(survives.take(known.order)))
    rows = np.concatenate([as_before, np.arange(len(as_before), len(search.intents))])
    return PackedConcepts(new, known.objects, search.extents, search.intents, rows)


def _packed(concepts: Iterable[Concept[G, M]], context: Context[G, M]) -> PackedConcepts[G, M]:
    if isinstance(concepts, PackedConcepts) and concepts.context == context:
        # A minimum support that cuts off anything cuts off the bottom concept.
        if concepts[-1].intent != context.all_attributes:
            require_concepts_of(context, concepts)
        return concepts
    concepts = tuple(concepts)
    require_concepts_of(context, concepts)
    extents = membership([concept.extent for concept in concepts], context.objects)
    intents = membership([concept.intent for concept in concepts], context.attributes)
    return PackedConcepts(context, context.objects, SparseSets.of(pack(extents)), pack(intents))


def _survivors(known: PackedConcepts[G, M], removed: frozenset[M]) -> NDArray[np.bool_]:
    """Mark the row with the largest extent for each intent that is left."""
    left = known.intents.take(known.order, axis=0) & ~pack(
        membership([removed], known.context.attributes)
    )
    # In lectic order the largest extent comes first, and `unique` reports first places.
    _, first = np.unique(lectic_keys(left), return_index=True)
    survives = np.zeros(len(known), np.bool_)
    survives[known.order.take(first)] = True
    return survives


def _renumbered(sets: Words, images: Words) -> Words:
    """Replace each member of each set by its image, a byte at a time."""
    # A union of images is the complement of the intersection of their complements.
    unions = ~intents_by_byte(~images, ~np.zeros((1, images.shape[1]), np.uint64))
    renumbered = np.zeros((len(sets), images.shape[1]), np.uint64)
    for lookup, members in zip(unions, sets.view(np.uint8).T, strict=False):
        renumbered |= lookup.take(members, axis=0)
    return renumbered
