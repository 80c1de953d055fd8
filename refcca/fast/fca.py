"""Concepts and covers on packed arrays."""

from collections.abc import Sequence
from typing import Generic

import numpy as np
from numpy.typing import NDArray

from refcca.fast.bits import Indices, Words, lectic_keys, membership, pack, sizes
from refcca.fast.packed import PackedConcepts, PackedPairs
from refcca.fast.search import Insertion, Search
from refcca.fast.sparse import SparseSets
from refcca.fca import Concept, ConceptLattice, Context
from refcca.fca.context import G, M
from refcca.fca.support import Support, least_objects
from refcca.limits import MAX_CONCEPTS

_CELLS_PER_BATCH = 2**18
_PRUNED = -1


def concepts(
    context: Context[G, M], *, min_support: Support = 0, limit: int | None = MAX_CONCEPTS
) -> Sequence[Concept[G, M]]:
    """Return what `refcca.fca.concepts` does. Concepts stay packed until they are read."""
    plan = _Plan(context, min_support, limit)
    for column in plan.columns:
        plan.search.insert(column)
    return plan.concepts()


def lattice(
    context: Context[G, M], *, min_support: Support = 0, limit: int | None = MAX_CONCEPTS
) -> ConceptLattice[G, M]:
    """Return what `refcca.fca.lattice` does. Concepts and covers stay packed until read."""
    plan = _Plan(context, min_support, limit)
    insertions = [plan.search.insert(column) for column in plan.columns]
    found, intents = plan.concepts(), plan.search.intents
    lower, upper = _covers(_meet_table(intents, insertions, plan.min_support > 0), sizes(intents))
    if plan.transposed:
        lower, upper = upper, lower
    position = np.argsort(found.order)
    upper, lower = np.divmod(np.sort(position[upper] * len(found) + position[lower]), len(found))
    return ConceptLattice(context, found, PackedPairs(lower, upper), plan.min_support)


class _Plan(Generic[G, M]):
    """A context laid out for the search, which takes one step for each column."""

    def __init__(self, context: Context[G, M], min_support: Support, limit: int | None) -> None:
        self.min_support = least_objects(context, min_support)
        self._context = context
        self._objects: Sequence[G] = context.objects
        table = membership(context.object_intents, context.attributes)
        # A transposed search climbs from the bottom, and so cannot prune by support.
        self.transposed = table.shape[0] < table.shape[1] and not self.min_support
        if self.transposed:
            table = table.T
        # Short columns first keep the search small for longest.
        self.columns: list[int] = np.argsort(table.sum(axis=0), kind="stable").tolist()
        if not self.transposed:
            # Similar rows side by side leave more of the extents' words empty.
            rows = np.argsort(lectic_keys(pack(table[:, self.columns])))
            table, self._objects = table[rows], [context.objects[i] for i in rows.tolist()]
        self.search = Search(table, limit, self.min_support)

    def concepts(self) -> PackedConcepts[G, M]:
        extents, intents = self.search.extents, self.search.intents
        if self.transposed:
            extents, intents = SparseSets.of(intents), extents.dense()
        return PackedConcepts(self._context, self._objects, extents, intents)


def _meet_table(intents: Words, insertions: list[Insertion], pruned: bool) -> NDArray[np.int32]:
    """Tabulate, for each column and concept, the concept that their intersection gives."""
    keys = lectic_keys(intents)
    by_key = np.argsort(keys)
    keys = keys[by_key]
    # The extra last cell of each row makes every meet with a pruned concept pruned too.
    meets = np.empty((len(insertions), len(intents) + 1), np.int32)
    meets[:, _PRUNED] = _PRUNED
    bottom = _PRUNED if pruned else by_key[-1]
    for step, (lacking, children, batches) in enumerate(insertions):
        (parents,) = children.astype(np.bool_).nonzero()
        start, end = len(lacking), len(lacking) + len(parents)
        meets[step, :end] = np.arange(end)
        np.putmask(meets[step, :start], lacking, bottom)  # Unless the intersection is not empty.
        for tried, closed in batches:
            wanted = lectic_keys(closed)
            places = keys.searchsorted(wanted)
            found = by_key.take(places, mode="clip")
            if pruned:
                found[keys.take(places, mode="clip") != wanted] = _PRUNED
            meets[step, tried] = found
        # A new concept is parent ∧ m, and (parent ∧ m) ∧ n = (parent ∧ n) ∧ m is known already.
        meets[:step, start:end] = meets[step].take(meets[:step].take(parents, axis=1))
    return meets[:, :-1]


def _covers(meets: NDArray[np.int32], intent_sizes: Indices) -> tuple[Indices, Indices]:
    """Find the (lower, upper) pairs in which each attribute gained leads to the lower concept."""
    width, count = meets.shape
    lowers, uppers = [np.empty(0, np.intp)], [np.empty(0, np.intp)]
    batch = 1 + _CELLS_PER_BATCH // max(width, 1)
    for start in range(0, count if width else 0, batch):
        leads = meets[:, start : start + batch].T.copy()
        leads.sort(axis=1)
        begins_run = np.ones(leads.shape, np.bool_)
        begins_run[:, 1:] = leads[:, 1:] != leads[:, :-1]
        runs = np.flatnonzero(begins_run)
        lower, upper = leads.ravel()[runs], start + runs // width
        is_cover = np.diff(runs, append=leads.size) == intent_sizes[lower] - intent_sizes[upper]
        is_cover &= lower != _PRUNED
        lowers.append(lower[is_cover])
        uppers.append(upper[is_cover])
    return np.concatenate(lowers), np.concatenate(uppers)
