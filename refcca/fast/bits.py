"""Sets packed into rows of 64-bit words.

In memory, member 0 is the highest bit of the first byte. So comparing two rows byte by byte
compares the sets in lectic order.
"""

from collections.abc import Collection, Hashable, Sequence
from functools import reduce
from itertools import chain
from operator import ior
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

Words = NDArray[np.uint64]
Indices = NDArray[np.intp]
Label = TypeVar("Label", bound=Hashable)


def membership(sets: Sequence[Collection[Label]], labels: Sequence[Label]) -> NDArray[np.bool_]:
    """Return the matrix that tells which set has which label."""
    position = {label: i for i, label in enumerate(labels)}
    sizes = np.fromiter(map(len, sets), np.intp, len(sets))
    members = np.fromiter(map(position.__getitem__, chain.from_iterable(sets)), np.intp)
    matrix = np.zeros((len(sets), len(labels)), np.bool_)
    matrix[np.repeat(np.arange(len(sets)), sizes), members] = True
    return matrix


def pack(matrix: NDArray[np.bool_]) -> Words:
    """Pack each row of a boolean matrix into one word or more."""
    count, width = matrix.shape
    padded = np.zeros((count, 64 * max(1, -(-width // 64))), np.bool_)
    padded[:, :width] = matrix
    return np.packbits(padded).view(np.uint64).reshape(count, padded.shape[1] // 64)


def unpack(words: Words, width: int) -> NDArray[np.bool_]:
    """Undo `pack`."""
    bits = np.unpackbits(np.ascontiguousarray(words).view(np.uint8))
    return bits.view(np.bool_).reshape(len(words), 64 * words.shape[1])[:, :width]


def sizes(words: Words) -> Indices:
    """Count the members of each packed row."""
    counts: Indices = np.bitwise_count(words).sum(axis=1, dtype=np.intp)
    return counts


def overlaps(words: Words, other: Words) -> NDArray[np.bool_]:
    """Tell which packed rows share a member with one other packed set."""
    # Word by word, because numpy is slow to reduce along a short axis.
    shared = [(words[:, k] & other[k]).astype(np.bool_) for k in other.nonzero()[0].tolist()]
    return reduce(ior, shared) if shared else np.zeros(len(words), np.bool_)


def lectic_keys(words: Words) -> NDArray[Any]:
    """Return one sortable value for each packed row, increasing in lectic order."""
    words = np.ascontiguousarray(words)
    if words.shape[1] == 1:
        return words.view(">u8").ravel().astype(np.uint64)
    return words.view(f"S{8 * words.shape[1]}").ravel()
