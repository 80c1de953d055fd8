"""A read-only sequence whose items are made when they are asked for."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import TypeVar, overload

Item = TypeVar("Item")


class LazySequence(Sequence[Item]):
    """Index, slice, compare and hash like a tuple, without holding the items."""

    @abstractmethod
    def _item(self, index: int) -> Item:
        """Make the item at an index that is in range and not negative."""

    @overload
    def __getitem__(self, index: int) -> Item: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Item, ...]: ...
    def __getitem__(self, index: int | slice) -> Item | tuple[Item, ...]:
        positions = range(len(self))
        if isinstance(index, slice):
            return tuple(map(self._item, positions[index]))
        return self._item(positions[index])

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Sequence):
            return NotImplemented
        return len(self) == len(other) and all(a == b for a, b in zip(self, other, strict=True))

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        shown = [repr(item) for item in self[:10]]
        if len(self) > len(shown):
            shown.append(f"... and {len(self) - len(shown):,} more")
        return f"({', '.join(shown)})"
