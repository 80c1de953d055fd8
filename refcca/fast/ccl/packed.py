"""Arrays that read like the oracle's tuples."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from refcca.fast.samples import Matrix
from refcca.samples import Vector
from refcca.sequences import LazySequence

Indices = NDArray[np.intp]


@dataclass(frozen=True, eq=False, repr=False)
class PackedRows(LazySequence[Vector]):
    """The rows of a matrix."""

    array: Matrix

    def __len__(self) -> int:
        return len(self.array)

    def __iter__(self) -> Iterator[Vector]:
        return map(tuple, self.array.tolist())

    def _item(self, index: int) -> Vector:
        return tuple(self.array[index].tolist())


def as_array(rows: Sequence[Vector]) -> Matrix:
    """Return rows from either engine as a matrix."""
    return rows.array if isinstance(rows, PackedRows) else np.array(rows, dtype=np.float64)


@dataclass(frozen=True, eq=False, repr=False)
class PackedClusters(LazySequence[tuple[int, ...]]):
    """Clusters as runs of one array of objects."""

    members: NDArray[np.int32]
    starts: Indices
    ends: Indices

    def __len__(self) -> int:
        return len(self.starts)

    def _item(self, index: int) -> tuple[int, ...]:
        return tuple(self.members[self.starts[index] : self.ends[index]].tolist())
