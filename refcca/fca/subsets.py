"""Find the subsets of a set in a family, without looking at the whole family."""

from collections import defaultdict
from collections.abc import Iterable, Set
from typing import Generic

from refcca.fca.context import M


class _Node(Generic[M]):
    def __init__(self) -> None:
        self.positions: list[int] = []
        self.children: dict[M, _Node[M]] = defaultdict(_Node)


class SubsetIndex(Generic[M]):
    """A prefix tree of sets. Each is a path from the root, with its position at the end.

    Examples:
        >>> SubsetIndex([{"a", "b"}, {"c"}, set(), {"b"}]).subsets_of({"a", "b"})
        [0, 2, 3]
    """

    def __init__(self, family: Iterable[Set[M]]) -> None:
        self._root: _Node[M] = _Node()
        for position, members in enumerate(family):
            node = self._root
            # Any order is right. One order for all sets lets them share their paths.
            for m in sorted(members, key=hash):
                node = node.children[m]
            node.positions.append(position)

    def subsets_of(self, members: Set[M]) -> list[int]:
        """Return the positions of the subsets, increasing. Their paths stay within `members`."""
        reached = [self._root]
        for node in reached:
            for m, child in node.children.items():
                if m in members:
                    reached.append(child)
        return sorted(position for node in reached for position in node.positions)
