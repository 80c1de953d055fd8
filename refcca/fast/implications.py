"""The canonical basis and graded concepts on packed arrays."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from refcca.fast.bits import (
    Indices,
    Words,
    lectic_keys,
    membership,
    pack,
    sizes,
    unpack,
)
from refcca.fast.fca import lattice
from refcca.fast.search import intents_by_byte
from refcca.fast.sparse import label_sets
from refcca.fca import AssociationRule, Context, GradedContext, GradedLattice, Implication
from refcca.fca.association import cover_rules
from refcca.fca.context import G, M
from refcca.fca.graded import graded_by
from refcca.fca.residuated import V
from refcca.fca.rules import MAX_RULES, Share
from refcca.fca.support import Support, least_objects
from refcca.limits import MAX_GRADED_CONCEPTS, MAX_PREMISES, check_premises

__all__ = ["canonical_basis", "graded_lattice", "luxenburger_basis"]

_WORDS_PER_BATCH = 2**16


def canonical_basis(
    context: Context[G, M], *, min_support: Support = 0, limit: int | None = MAX_PREMISES
) -> Sequence[Implication[M]]:
    """Return what `refcca.fca.canonical_basis` does."""
    table = membership(context.object_intents, context.attributes)
    # Rare attributes first leave the fewest candidates.
    order = np.argsort(table.sum(axis=0), kind="stable")
    found = _pseudo_intents(table[:, order], least_objects(context, min_support), limit)
    premises, closures = (pack(unpack(sets, len(order))[:, np.argsort(order)]) for sets in found)
    rows = np.argsort(lectic_keys(premises))
    sides = premises[rows], (closures ^ premises)[rows]
    return tuple(map(Implication, *(label_sets(side, context.attributes) for side in sides)))


def luxenburger_basis(
    context: Context[G, M],
    *,
    min_support: Support = 0,
    min_confidence: Share = 0,
    limit: int | None = MAX_RULES,
) -> tuple[AssociationRule[M], ...]:
    """Return what `refcca.fca.luxenburger_basis` does."""
    return cover_rules(
        lattice(context, min_support=min_support, limit=limit), min_confidence, limit
    )


def graded_lattice(
    context: GradedContext[G, M, V], *, limit: int | None = MAX_GRADED_CONCEPTS
) -> GradedLattice[G, M, V]:
    """Return what `refcca.fca.graded_lattice` does."""
    return graded_by(lattice, context, limit)


class _Derivation:
    """Intersect the rows of a table that each of many packed sets selects."""

    def __init__(self, table: NDArray[np.bool_]) -> None:
        self._everything = pack(np.ones((1, table.shape[1]), np.bool_))
        self._by_byte = intents_by_byte(pack(table), self._everything)
        self.words = self._everything.shape[1]

    def __call__(self, sets: Words) -> Words:
        common = np.repeat(self._everything, len(sets), axis=0)
        for lookup, members in zip(self._by_byte, sets.view(np.uint8).T, strict=False):
            common &= lookup.take(members, axis=0)
        return common


def _batches(count: int, words: int) -> list[slice]:
    size = 1 + _WORDS_PER_BATCH // words
    return [slice(start, start + size) for start in range(0, count, size)]


def _pseudo_intents(table: NDArray[np.bool_], least: int, limit: int | None) -> tuple[Words, Words]:
    """Return the pseudo-intents and their closures.

    This is Close-by-One over the intents and pseudo-intents, taken by size, because only smaller
    pseudo-intents bear on a set. A candidate is a set and the attribute that was added last. If it
    breaks an implication, it grows and waits for its new size, unless it gains an earlier one.
    """
    width = table.shape[1]
    extent, intent = _Derivation(table.T), _Derivation(table)
    bit = pack(np.eye(width, dtype=np.bool_))
    earlier = pack(np.tri(width + 1, width, -1, dtype=np.bool_))
    premises = closures = earlier[:0]
    waiting: defaultdict[int, list[tuple[Words, Indices]]] = defaultdict(list)

    def wait(sets: Words, last: Indices) -> None:
        counts = sizes(sets)
        for size in np.flatnonzero(np.bincount(counts)).tolist():
            waiting[size].append((sets[counts == size], last[counts == size]))

    wait(earlier[:1], np.array([-1]))
    visited = 0
    while waiting:
        candidates, lasts = map(np.concatenate, zip(*waiting.pop(min(waiting)), strict=True))
        step = _Step(premises, closures, width)
        new_premises, new_closures = [premises], [closures]
        for batch in _batches(len(candidates), max(step.words, extent.words // 16, width // 8)):
            sets, last = candidates[batch], lasts[batch]
            gained = step(sets) & ~sets
            grew = gained.any(axis=1)
            waits = grew & ~(gained & earlier[last]).any(axis=1)
            wait(sets[waits] | gained[waits], last[waits])

            sets, last = sets[~grew], last[~grew]
            extents = extent(sets)
            if least:
                frequent = sizes(extents) >= least
                sets, last, extents = sets[frequent], last[frequent], extents[frequent]
            check_premises(visited := visited + len(sets), limit)
            closed = intent(extents)
            is_pseudo = (closed != sets).any(axis=1)
            new_premises.append(sets[is_pseudo])
            new_closures.append(closed[is_pseudo])

            # A pseudo-intent's children gain its conclusion, so none adds an attribute past it.
            conclusions = unpack(closed ^ sets, width)
            too_late = conclusions.cumsum(axis=1, dtype=np.int32) > conclusions
            addable = (np.arange(width) > last[:, None]) & ~unpack(sets, width) & ~too_late
            parent, added = np.nonzero(addable)
            wait(sets[parent] | bit[added], added)
        premises, closures = np.concatenate(new_premises), np.concatenate(new_closures)
    return premises, closures


class _Step:
    """Unite, for each of many sets, the closures of some implications that it breaks, if any."""

    def __init__(self, premises: Words, closures: Words, width: int) -> None:
        # A side lies within a set when it lacks all that the set lacks.
        self._applying = _Derivation(~unpack(premises, width).T)
        self._respected = _Derivation(~unpack(closures, width).T)
        self._closures = closures
        self.words = self._applying.words

    def __call__(self, sets: Words) -> Words:
        broken = self._applying(~sets) ^ self._respected(~sets)
        rows, words = np.divmod(np.flatnonzero(broken != 0), self.words)
        # One implication from each word is enough: a set that grows is examined again.
        values = broken[rows, words].view(">u8").astype(np.uint64)
        places = 63 - np.bitwise_count((values - np.uint64(1)) & ~values)
        united = np.zeros_like(sets)
        firsts = np.flatnonzero(np.diff(rows, prepend=-1))
        united[rows[firsts]] = np.bitwise_or.reduceat(self._closures[64 * words + places], firsts)
        return united
