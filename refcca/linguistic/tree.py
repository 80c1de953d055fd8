"""The attribute partial order structure diagram (属性偏序结构图), which is a tree."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Generic, NamedTuple, TypeVar

from refcca.errors import InputError
from refcca.fca.context import Context, G, M
from refcca.linguistic.context import require_cut
from refcca.linguistic.features import Node
from refcca.sequences import LazySequence
from refcca.text import counted

AnyNode = TypeVar("AnyNode")
Partition = tuple[frozenset[G], ...]
"""Classes of objects, in the order of their first objects."""

Split = tuple[Sequence[tuple[M, AnyNode]], bool]
"""A node's children, each with the attribute that it adds, and whether objects are left over."""


class Branch(NamedTuple, Generic[G, M]):
    """A node below the root: its parent's position, the attribute that it adds, its objects."""

    parent: int
    attribute: M
    objects: frozenset[G]


@dataclass(frozen=True, repr=False)
class Diagram(Generic[G, M]):
    """The diagram R(U, A, I) of a context.

    Nodes have positions from top to bottom and then from left to right. The root (∅, U) is at 0,
    and the bottom (A, ∅) stands apart.

    Attributes:
        context: The context.
        branches: The nodes at positions 1, 2, ... Each stores only the attribute that it adds,
            because a path can be as long as a row.
    """

    context: Context[G, M]
    branches: tuple[Branch[G, M], ...]

    @property
    def nodes(self) -> Sequence[Node[G, M]]:
        """The nodes (B, X), without the bottom."""
        return _Nodes(self)

    @property
    def bottom(self) -> Node[G, M]:
        """The node (A, ∅)."""
        return Node(self.context.all_attributes, frozenset())

    @property
    def edges(self) -> tuple[tuple[int, int], ...]:
        """The tree's edges, as the positions of (parent, child)."""
        return tuple((branch.parent, i) for i, branch in enumerate(self.branches, start=1))

    def children(self, node: Node[G, M]) -> tuple[Node[G, M], ...]:
        """Return a node's children, from left to right."""
        if node not in self._positions:
            raise InputError(f"{node} is not a node of this diagram")
        position = self._positions[node]
        return tuple(self.nodes[child] for parent, child in self.edges if parent == position)

    @cached_property
    def left_over(self) -> tuple[frozenset[G], ...]:
        """For each node, the objects that none of its children has: the map h of Definition 13."""
        left = [self.context.all_objects, *(branch.objects for branch in self.branches)]
        for branch in self.branches:
            left[branch.parent] -= branch.objects
        return tuple(left)

    @property
    def linked(self) -> tuple[Node[G, M], ...]:
        """P: the nodes with objects left over, which are those with a link to the bottom."""
        return tuple(self.nodes[i] for i, left in enumerate(self.left_over) if left)

    @property
    def partition(self) -> Partition[G]:
        """U/h, the classes of objects that the linked nodes leave over."""
        class_of = {g: left for left in self.left_over for g in left}
        return tuple(dict.fromkeys(class_of[g] for g in self.context.objects))

    @cached_property
    def _positions(self) -> dict[Node[G, M], int]:
        return {node: i for i, node in enumerate(self.nodes)}

    def __str__(self) -> str:
        """List the first hundred nodes, with `*` for a link to the bottom."""
        marked = zip(self.nodes[:100], self.left_over, strict=False)
        lines = [f"{node}{'*' if left else ''}" for node, left in marked]
        more = len(self.nodes) - len(lines)
        return "\n".join([*lines, f"... and {more:,} more"] if more else lines)

    def __repr__(self) -> str:
        return f"<Diagram: {counted(len(self.nodes), 'node')}, {len(self.partition):,} linked>"


@dataclass(frozen=True, eq=False, repr=False)
class _Nodes(LazySequence[Node[G, M]]):
    diagram: Diagram[G, M]

    def __len__(self) -> int:
        return 1 + len(self.diagram.branches)

    def _item(self, index: int) -> Node[G, M]:
        branches = self.diagram.branches
        objects = branches[index - 1].objects if index else self.diagram.context.all_objects
        path = []
        while index:
            index, attribute, _ = branches[index - 1]
            path.append(attribute)
        return Node(frozenset(path), objects)


def split(context: Context[G, M], node: Node[G, M]) -> Split[M, Node[G, M]]:
    """Share out the objects of (B, X) among its children.

    Each child adds the attribute outside B that covers most of the objects still left. On a tie,
    an attribute whose whole extent lies inside X wins, and then the earlier column.
    """
    B, X = node
    extents = {a: extent for a, extent in context.columns.items() if a not in B}
    children, left = [], X
    while left and extents:
        best = max(extents, key=lambda a: (len(extents[a] & left), extents[a] <= X))
        covered = extents[best] & left
        if not covered:
            break
        children.append((best, Node(B | {best}, covered)))
        left -= covered
    return children, bool(left)


def layer_by_layer(
    root: AnyNode, split: Callable[[AnyNode], Split[M, AnyNode]]
) -> Iterator[tuple[AnyNode, Split[M, AnyNode]]]:
    """Yield each node with its split, from top to bottom and from left to right."""
    waiting = deque([root])
    while waiting:
        node = waiting.popleft()
        children, linked = split(node)
        yield node, (children, linked)
        waiting.extend(child for _, child in children)


def diagram(context: Context[G, M]) -> Diagram[G, M]:
    """Return the diagram of a classical context, or of a linguistic context's cut.

    Examples:
        >>> print(diagram(Context.from_rows({1: ["a"], 2: ["a", "b"], 3: ["c"]})))
        ({}, {1, 2, 3})
        ({a}, {1, 2})*
        ({c}, {3})*
        ({a, b}, {2})*
    """
    require_cut(context)
    root: Node[G, M] = Node(frozenset(), context.all_objects)
    walk = enumerate(layer_by_layer(root, partial(split, context)))
    branches = (Branch(i, a, child.objects) for i, (_, (kids, _)) in walk for a, child in kids)
    return Diagram(context, tuple(branches))


def class_equivalent(first: Diagram[G, M], second: Diagram[G, M]) -> bool:
    """Tell whether every class of one diagram is a class of the other (类等价, Definition 14)."""
    if first.context.all_objects != second.context.all_objects:
        raise InputError("the two diagrams must have the same objects")
    return {*first.partition} <= {*second.partition}
