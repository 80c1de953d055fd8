"""Kernels for partial order diagrams and reduction.

A set is a Python integer, whose operations cost far less than a call to numpy. Only counting what
every column covers is done on arrays.
"""

from collections.abc import Hashable, Iterable, Sequence
from functools import cache
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from refcca.fast.bits import Words, membership, pack
from refcca.fast.sparse import label_sets
from refcca.fca.context import Context, G, M
from refcca.linguistic.context import require_cut
from refcca.linguistic.reduction import MAX_REDUCTS, reducts_from
from refcca.linguistic.scan import Reduction, attempts
from refcca.linguistic.tree import Branch, Diagram, Split, layer_by_layer

__all__ = ["core", "diagram", "llar", "reducts"]

Label = TypeVar("Label", bound=Hashable)
_Node = tuple[int, int]
"""(B, X), with member i as the bit 2**i."""

_PAIRS_AT_ONCE = 1 << 17


class _Bits(Generic[G, M]):
    """The workspace of LLAR."""

    def __init__(self, context: Context[G, M]) -> None:
        require_cut(context)
        self.labels = context.attributes
        self.bit = {a: 1 << j for j, a in enumerate(self.labels)}
        matrix = membership(context.object_intents, self.labels)
        self.rows, self.columns = _integers(matrix), _integers(matrix.T)
        # One word of every column to a row, so that sums run along the long axis.
        self.words = np.ascontiguousarray(_words(self.columns, len(self.rows)).T)
        self.with_extent: dict[int, int] = {}
        for j, column in enumerate(self.columns):
            self.with_extent[column] = self.with_extent.get(column, 0) | 1 << j
        self.kept = (1 << len(self.labels)) - 1
        self.classes = {*self.rows}
        self.root = 0, (1 << len(self.rows)) - 1
        self.sizes = self._counts(self.root[1])
        self.splits: dict[_Node, tuple[int, Split[M, _Node]]] = {}

    def split(self, node: _Node) -> Split[M, _Node]:
        # Deleting an attribute that no child adds changes no choice.
        if (earlier := self.splits.get(node)) and earlier[0] & self.kept == earlier[0]:
            return earlier[1]
        B, X = node
        shares = self._shares(self.kept & ~B, X)
        children = [(self.labels[j], (B | 1 << j, covered)) for j, covered in shares]
        result = children, sum(covered for _, covered in shares) != X
        self.splits[node] = sum(1 << j for j, _ in shares), result
        return result

    def _shares(self, free: int, X: int) -> list[tuple[int, int]]:
        """Return each child's column and objects."""
        if X.bit_count() == 1:
            free &= self.rows[X.bit_length() - 1]
            best = free & self.with_extent.get(X, 0) or free
            return [(_lowest(best), X)] if best else []
        if best := free & self.with_extent.get(X, 0) if X else 0:
            return [(_lowest(best), X)]
        allowed = _flags(free, len(self.labels))
        shares, left = [], X
        counts = self._counts(X)
        inside = counts == self.sizes
        while left and free:
            j = int(((2 * counts + inside) * allowed).argmax())
            if not (allowed[j] and counts[j]):
                break
            shares.append((j, self.columns[j] & left))
            if left := left & ~self.columns[j]:
                counts = self._counts(left)
        return shares

    def _counts(self, objects: int) -> NDArray[np.int32]:
        """Count how many of the objects each column has."""
        words = np.frombuffer(objects.to_bytes(8 * len(self.words), "little"), "<u8")
        (used,) = words.nonzero()
        both = self.words[used] & words[used, None]
        counts: NDArray[np.int32] = np.bitwise_count(both).sum(axis=0, dtype=np.int32)
        return counts

    def attributes(self, node: _Node) -> frozenset[M]:
        return _members(node[0], self.labels)

    def is_needed(self, attribute: M) -> bool:
        """Tell whether two classes differ in this attribute alone."""
        bit = self.bit[attribute]
        return not self.classes.isdisjoint([row ^ bit for row in self.classes if row & bit])

    def delete(self, attribute: M) -> bool:
        kept = self.kept & ~self.bit[attribute]
        classes = {row & kept for row in self.classes}
        if len(classes) < len(self.classes):
            return False
        self.kept, self.classes = kept, classes
        return True


def diagram(context: Context[G, M]) -> Diagram[G, M]:
    """Return the same as `refcca.linguistic.diagram`."""
    work = _Bits(context)
    objects = cache(lambda X: _members(X, context.objects))
    walk = enumerate(layer_by_layer(work.root, work.split))
    branches = (Branch(i, a, objects(X)) for i, (_, (kids, _)) in walk for a, (_, X) in kids)
    return Diagram(context, tuple(branches))


def llar(
    context: Context[G, M],
    *,
    scan_root: bool = True,
    first: Iterable[M] = (),
    as_printed: bool = False,
) -> Reduction[G, M]:
    """Return the same as `refcca.linguistic.llar`, step for step."""
    steps = attempts(_Bits(context), context.attributes, scan_root, first, as_printed)
    return Reduction(context, steps, diagram)


def core(context: Context[G, M]) -> frozenset[M]:
    """Return the same as `refcca.linguistic.core`."""
    return frozenset(filter(_Bits(context).is_needed, context.attributes))


def reducts(context: Context[G, M], *, limit: int | None = MAX_REDUCTS) -> tuple[frozenset[M], ...]:
    """Return the same as `refcca.linguistic.reducts`."""
    require_cut(context)
    rows = pack(membership([*dict.fromkeys(context.object_intents)], context.attributes)).T
    minimal, waiting, count = rows[:, :0], [], 0
    for i in range(1, rows.shape[1]):
        waiting.append(rows[:, :i] ^ rows[:, i, None])
        count += i
        if count > _PAIRS_AT_ONCE or i == rows.shape[1] - 1:
            minimal, waiting, count = _minimal(np.hstack([minimal, *waiting])), [], 0
    clauses = [*label_sets(minimal.T, context.attributes)]
    return reducts_from(clauses, context.attributes, limit)


def _minimal(sets: Words) -> Words:
    """Keep one of each minimal set. Here a set is a column."""
    sets = np.ascontiguousarray(sets)
    sizes = np.bitwise_count(sets).sum(axis=0, dtype=np.int32)
    found = []
    while sizes.size:
        smallest = sets[:, [sizes.argmin()]]
        found.append(smallest)
        (others,) = (sets & smallest != smallest).any(axis=0).nonzero()
        sets, sizes = sets.take(others, axis=1), sizes[others]
    return np.hstack(found)


def _integers(matrix: NDArray[np.bool_]) -> list[int]:
    packed = np.packbits(np.ascontiguousarray(matrix), axis=1, bitorder="little")
    return [int.from_bytes(row.tobytes(), "little") for row in packed]


def _words(sets: Sequence[int], width: int) -> Words:
    count = width // 64 + 1
    data = b"".join(members.to_bytes(8 * count, "little") for members in sets)
    return np.frombuffer(data, "<u8").reshape(len(sets), count)


def _flags(members: int, width: int) -> NDArray[np.bool_]:
    data = np.frombuffer(members.to_bytes(width // 8 + 1, "little"), np.uint8)
    return np.unpackbits(data, count=width, bitorder="little").view(np.bool_)


def _members(members: int, labels: Sequence[Label]) -> frozenset[Label]:
    return frozenset(map(labels.__getitem__, _flags(members, len(labels)).nonzero()[0].tolist()))


def _lowest(members: int) -> int:
    return (members & -members).bit_length() - 1
