"""Extents of granular concepts as bit sets.

Degrees are replaced by ranks, which are small whole numbers in the same order. Tables of ranks
have one row for each attribute.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from refcca.fast.ccl.packed import Indices

Bits = NDArray[np.uint64]
Ranks = NDArray[np.unsignedinteger]

_BLOCK = 4096
"""Objects handled at once, which bounds the memory."""
_CACHED_WORDS = 1 << 15


def distinct_rows(ranks: Ranks) -> Indices:
    """Give each object a number that it shares with exactly the objects of equal row."""
    rows = np.ascontiguousarray(ranks.T)
    whole_rows = rows.view(np.dtype((np.void, rows.shape[1] * rows.itemsize))).ravel()
    first: dict[object, int] = {}
    numbers = map(first.setdefault, whole_rows.tolist(), range(len(rows)))
    return np.fromiter(numbers, np.intp, len(rows))


def extent_blocks(intents: Ranks, objects: Ranks) -> Iterator[tuple[int, int, Bits]]:
    """Yield H(intent) in tiles: the first intent, the first word, and a row of bits per intent."""
    for start in range(0, objects.shape[1], _BLOCK):
        tables, rows = _cuts(intents, objects[:, start : start + _BLOCK])
        step = _CACHED_WORDS // tables[0].shape[1]
        for first in range(0, intents.shape[1], step):
            bits = tables[0].take(rows[0][first : first + step], axis=0)
            for table, row in zip(tables[1:], rows[1:], strict=True):
                part = row[first : first + step]
                # Row 0 of a table has every object, and sparse data mostly asks for that.
                if 4 * np.count_nonzero(part) < len(part):
                    some = part.nonzero()[0]
                    bits[some] &= table.take(part[some], axis=0)
                else:
                    bits &= table.take(part, axis=0)
            yield first, start // 64, bits


def _cuts(intents: Ranks, objects: Ranks) -> tuple[list[Bits], list[Ranks]]:
    """For each attribute, tabulate the objects at or above each rank, and each intent's row."""
    count = objects.shape[1]
    words, places = np.divmod(np.arange(count), 64)
    bit, width = np.uint64(1) << places.astype(np.uint64), int(words[-1]) + 1
    tables, rows = [], []
    for wanted, held, top in zip(intents, objects, intents.max(axis=1).tolist(), strict=True):
        held = np.minimum(held, top)
        if top > count:  # Keep only the ranks of these objects.
            values, held = np.unique(held, return_inverse=True)
            wanted, top = np.searchsorted(values, wanted).astype(np.uint32), len(values)
        table = np.zeros((top + 1, width), np.uint64)
        np.add.at(table.ravel(), held.astype(np.intp) * width + words, bit)
        np.bitwise_or.accumulate(table[::-1], axis=0, out=table[::-1])
        tables.append(table)
        rows.append(wanted)
    return tables, rows


def extent_sizes(intents: Ranks, objects: Ranks) -> Indices:
    """Return the size of each intent's extent."""
    sizes = np.zeros(intents.shape[1], np.intp)
    for first, _, bits in extent_blocks(intents, objects):
        sizes[first : first + len(bits)] += np.bitwise_count(bits).sum(axis=1, dtype=np.uint16)
    return sizes


def sub_concepts(intents: Ranks) -> Bits:
    """Return a bit matrix whose row j has the concepts at or below concept j."""
    count = intents.shape[1]
    below = np.empty((count, -(-count // 64)), np.uint64)
    for first, word, bits in extent_blocks(intents, intents):
        below[first : first + len(bits), word : word + bits.shape[1]] = bits
    return below


def set_bits(bits: Bits) -> tuple[Indices, Indices]:
    """Return the row and the column of every set bit, row by row."""
    words = np.flatnonzero(bits.ravel() != 0)
    octets = bits.ravel()[words].astype("<u8", copy=False).view(np.uint8)
    places = np.flatnonzero(np.unpackbits(octets, bitorder="little").view(np.bool_))
    rows, columns = np.divmod(words, bits.shape[1])
    return rows[places >> 6], (columns << 6)[places >> 6] + (places & 63)
