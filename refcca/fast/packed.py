"""Results that stay packed, and become Python values when they are read."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from refcca.fast.bits import Indices, Words, lectic_keys
from refcca.fast.sparse import SparseSets, label_sets
from refcca.fca import Concept, Context
from refcca.fca.context import G, M
from refcca.sequences import LazySequence

_CELLS_PER_BATCH = 2**22


class PackedConcepts(LazySequence[Concept[G, M]]):
    """All concepts of a context, read in lectic order.

    Attributes:
        context: The context. The bits of an intent follow its attributes.
        objects: The object for each bit of an extent.
        extents: The packed extents, in any order.
        intents: The packed intents, in the same order.
        order: The row of each concept in those arrays.
    """

    def __init__(
        self,
        context: Context[G, M],
        objects: Sequence[G],
        extents: SparseSets,
        intents: Words,
        nearly_in_order: Indices | None = None,
    ) -> None:
        self.context, self.objects, self.extents, self.intents = context, objects, extents, intents
        keys = lectic_keys(intents)
        if nearly_in_order is None:
            self.order = keys.argsort()
        else:  # The stable sort gains from runs that are in order, and the default one does not.
            self.order = nearly_in_order.take(keys.take(nearly_in_order).argsort(kind="stable"))

    def extents_at(self, rows: Indices) -> SparseSets:
        """Pick some of the extents."""
        return self.extents.take(rows, self._starts)

    @cached_property
    def _starts(self) -> Indices:
        return self.extents.starts()

    def __len__(self) -> int:
        return len(self.order)

    def _item(self, index: int) -> Concept[G, M]:
        return next(self._read(self.order[index : index + 1]))

    def __iter__(self) -> Iterator[Concept[G, M]]:
        batch = 1 + _CELLS_PER_BATCH // (64 * (self.extents.shape[1] + self.intents.shape[1]))
        for start in range(0, len(self), batch):
            yield from self._read(self.order[start : start + batch])

    def _read(self, rows: Indices) -> Iterator[Concept[G, M]]:
        extents = self.extents_at(rows).label_sets(self.objects)
        return map(Concept, extents, label_sets(self.intents[rows], self.context.attributes))


class PackedPairs(LazySequence[tuple[int, int]]):
    """Pairs of integers, held as two arrays."""

    def __init__(self, first: Indices, second: Indices) -> None:
        self._first, self._second = first, second

    def __len__(self) -> int:
        return len(self._first)

    def _item(self, index: int) -> tuple[int, int]:
        return int(self._first[index]), int(self._second[index])

    def __iter__(self) -> Iterator[tuple[int, int]]:
        return zip(self._first.tolist(), self._second.tolist(), strict=True)
