"""Packed sets without their empty words. Most extents of a tall context have few others."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from refcca.fast.bits import Indices, Label, Words, unpack


class SparseSets(NamedTuple):
    """The words of some packed rows that are not zero, row by row.

    Attributes:
        shape: The number of rows, and of words in each.
        owners: The row of each word.
        places: Its place in that row.
        words: The word.
    """

    shape: tuple[int, ...]
    owners: NDArray[np.int32]
    places: NDArray[np.int32]
    words: Words

    @staticmethod
    def of(rows: Words) -> "SparseSets":
        """Drop the empty words of packed rows."""
        kept = np.flatnonzero(rows != 0)
        owners, places = (part.astype(np.int32) for part in np.divmod(kept, rows.shape[1]))
        return SparseSets(rows.shape, owners, places, rows.take(kept))

    def dense(self) -> Words:
        """Undo `of`."""
        rows = np.zeros(self.shape, np.uint64)
        rows.put(self.owners * np.intp(self.shape[1]) + self.places, self.words)
        return rows

    def starts(self) -> Indices:
        """Return where each row's words begin, and where the last row's end."""
        return np.bincount(self.owners + 1, minlength=self.shape[0] + 1).cumsum()

    def take(self, rows: Indices, starts: Indices) -> "SparseSets":
        """Pick rows, given this family's `starts`."""
        first = starts.take(rows)
        lengths = starts.take(rows + 1) - first
        owners = np.repeat(np.arange(len(rows), dtype=np.int32), lengths)
        picked = np.arange(len(owners)) + (first + lengths - lengths.cumsum()).take(owners)
        shape = len(rows), self.shape[1]
        return SparseSets(shape, owners, self.places.take(picked), self.words.take(picked))

    def compress(self, wanted: NDArray[np.bool_]) -> "SparseSets":
        """Keep the wanted rows, in their order."""
        kept = np.flatnonzero(wanted.take(self.owners))
        owners = (wanted.cumsum(dtype=np.int32) - 1).take(self.owners.take(kept))
        shape = int(np.count_nonzero(wanted)), self.shape[1]
        return SparseSets(shape, owners, self.places.take(kept), self.words.take(kept))

    def inside(self, other: Words) -> NDArray[np.bool_]:
        """Tell which rows are subsets of one packed set."""
        inside = np.ones(self.shape[0], np.bool_)
        inside.put(self.owners.compress((~other).take(self.places) & self.words != 0), False)
        return inside

    def label_sets(self, labels: Sequence[Label]) -> Iterator[frozenset[Label]]:
        """Turn each row into a set of labels."""
        word, bit = np.divmod(np.flatnonzero(unpack(self.words[:, None], 64)), 64)
        sizes = np.bincount(self.owners.take(word), minlength=self.shape[0])
        members = map(labels.__getitem__, (bit + 64 * self.places.take(word)).tolist())
        return (frozenset(islice(members, size)) for size in sizes.tolist())


def label_sets(rows: Words, labels: Sequence[Label]) -> Iterator[frozenset[Label]]:
    """Turn each packed row into a set of labels."""
    return SparseSets.of(rows).label_sets(labels)
