"""Algorithm 2 for one class, on bit sets."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from refcca.ccl import Settings, theta
from refcca.fast.ccl.extents import Bits, set_bits
from refcca.fast.ccl.packed import Indices, PackedClusters, PackedRows
from refcca.fast.samples import Matrix

Flags = NDArray[np.bool_]

_WORDS_AT_ONCE = 1 << 16


@dataclass(frozen=True)
class ClassConcepts:
    """A class's granular concepts, sorted by the size of the extent and then by first object."""

    sources: Indices
    intents: Matrix
    sizes: Indices
    attention: Matrix
    below: Bits


def pseudo_concepts(c: ClassConcepts, settings: Settings) -> tuple[PackedRows, PackedClusters]:
    """Return the intents and the sources of the class's pseudo-concepts."""
    kept = c.attention >= float(settings.delta)
    if not kept.any():
        kept = c.sources == c.sources[c.attention == c.attention.max()].min()
    survives, lengths, runs = kept.copy(), np.zeros(len(kept), np.intp), []
    for top, member in _kept_pairs(c.below, kept):
        if settings.clusters == "literal":
            survives[member[member != top]] = False
        shared = c.sizes[member]
        mu = np.abs(c.attention[top] - c.attention[member])
        similar = theta(shared, c.sizes[top] - shared, mu) >= float(settings.lam)
        lengths += np.bincount(top[similar], minlength=len(kept))
        runs.append(member[similar].astype(np.int32))
    members, ends = np.concatenate(runs), np.cumsum(lengths)
    if settings.clusters == "maximal":
        _drop_contained(members, lengths, survives)
    tops = np.flatnonzero(survives)
    tops = tops[np.argsort(c.sources[tops])]
    starts, ends = (ends - lengths)[tops], ends[tops]
    intents = _blends(c.intents, members, starts, ends)
    return PackedRows(intents), PackedClusters(c.sources.astype(np.int32)[members], starts, ends)


def _kept_pairs(below: Bits, kept: Flags) -> Iterator[tuple[Indices, Indices]]:
    """Yield, a few rows at a time, each kept concept paired with its kept sub-concepts."""
    rows, step = np.flatnonzero(kept), max(1, _WORDS_AT_ONCE // below.shape[1])
    for first in range(0, len(rows), step):
        top, member = set_bits(below[rows[first : first + step]])
        wanted = kept[member]
        yield rows[first + top[wanted]], member[wanted]


def _drop_contained(members: NDArray[np.int32], lengths: Indices, survives: Flags) -> None:
    """Strike out each cluster inside another. That other must have its top as a member."""
    tops = np.repeat(np.arange(len(lengths), dtype=np.int32), lengths)
    smaller = lengths[members] < lengths[tops]
    outer, inner = tops[smaller], members[smaller]
    survives[inner[lengths[inner] == 1]] = False

    # Only clusters of two or more concepts are left to compare, as bit sets.
    row, width = np.cumsum(lengths > 1) * (lengths > 1), -(-len(lengths) // 64)
    bits = np.zeros((int(row.max()) + 1, width), np.uint64)
    one = np.uint64(1) << (members & 63).astype(np.uint64)
    np.add.at(bits.ravel(), row[tops] * width + (members >> 6), one)
    step = max(1, _WORDS_AT_ONCE // width)
    for first in range(0, len(inner), step):
        small, large = inner[first : first + step], outer[first : first + step]
        undecided = survives[small]
        small, large = small[undecided], large[undecided]
        outside = bits.take(row[small], axis=0) & ~bits.take(row[large], axis=0)
        survives[small[~outside.any(axis=1)]] = False


def _blends(intents: Matrix, members: NDArray[np.int32], starts: Indices, ends: Indices) -> Matrix:
    """Apply Equation 8 to all clusters at once, one member at a time."""
    order = np.argsort(starts - ends)
    starts, lengths = starts[order], (ends - starts)[order]
    blends = intents.take(members[starts], axis=0)
    # The longest clusters come first, so those with a member at a given place are a prefix.
    counts = np.searchsorted(-lengths, -np.arange(1, lengths[0]))
    for place, count in enumerate(counts.tolist(), start=1):
        active = blends[:count]
        active += intents.take(members.take(starts[:count] + place), axis=0)
        active *= 0.5
    return blends.take(np.argsort(order), axis=0)
