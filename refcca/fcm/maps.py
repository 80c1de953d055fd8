"""Fuzzy cognitive maps (模糊认知图): labelled nodes and weighted causal edges."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from refcca.errors import InputError
from refcca.fcm.checks import number
from refcca.labels import distinct, is_frame, known, listed, unframed
from refcca.text import aligned, counted

if TYPE_CHECKING:
    import networkx as nx

State = tuple[float, ...]
"""A value for each node, in the order of the map's nodes."""

Matrix = tuple[tuple[float, ...], ...]

Values = Mapping[Any, float] | Iterable[float]
"""A state as users give it: values by label, or one value for each node in order."""


@dataclass(frozen=True, repr=False)
class CognitiveMap:
    """The triple (C, E, W) of section 1.1. The edges are the weights that are not zero.

    Attributes:
        nodes: The labels, in order.
        weights: `weights[i][j]`, from -1 to 1, is the effect of node i on node j.

    Examples:
        >>> print(CognitiveMap.from_edges([("rain", "crops", 0.8), ("crops", "price", -0.5)]))
               rain  crops  price
        rain   0     0.8    0
        crops  0     0      -0.5
        price  0     0      0
    """

    nodes: tuple[Any, ...]
    weights: Matrix

    def __post_init__(self) -> None:
        nodes, rows = distinct(self.nodes, "node"), listed("the matrix", self.weights)
        if not nodes:
            raise InputError("a map needs at least one node")
        if len(rows) != len(nodes):
            raise InputError(f"there are {len(nodes)} nodes but {counted(len(rows), 'row')}")
        weights = []
        for source, row in zip(nodes, rows, strict=True):
            cells = listed(f"row {source!r}", row)
            if len(cells) != len(nodes):
                raise InputError(
                    f"the matrix is not square: it has {counted(len(rows), 'row')}, "
                    f"and row {source!r} has {counted(len(cells), 'cell')}"
                )
            weights.append(tuple(map(_weight, [source] * len(nodes), nodes, cells)))
        object.__setattr__(self, "nodes", nodes)
        object.__setattr__(self, "weights", tuple(weights))

    @classmethod
    def from_matrix(
        cls,
        matrix: Iterable[Iterable[float]],
        nodes: Iterable[Hashable] | None = None,
        columns: Iterable[Hashable] | None = None,
    ) -> CognitiveMap:
        """Build a map from a square matrix whose rows are causes and whose columns are effects.

        Args:
            matrix: Rows of weights, or a pandas or polars frame, which brings its own labels.
            nodes: The labels of the rows, or the name of the frame's column that holds them. By
                default 0, 1, 2, ..., or a polars frame's column names.
            columns: The labels of the columns, if their order differs from the rows'.
        """
        if is_frame(matrix):
            matrix, nodes, columns = unframed(matrix, nodes, columns)
            nodes = columns if nodes is None else nodes
        rows = listed("the matrix", matrix)
        sources = distinct(range(len(rows)) if nodes is None else nodes, "node")
        if columns is not None:
            targets = distinct(columns, "column")
            _require_same_labels(sources, targets)
            cells = (listed("a row", row, len(targets)) for row in rows)
            by_label = (dict(zip(targets, row, strict=True)) for row in cells)
            rows = [[row[node] for node in sources] for row in by_label]
        return cls(sources, tuple(rows))

    @classmethod
    def from_edges(
        cls, edges: Iterable[tuple[Any, Any, float]], nodes: Iterable[Hashable] | None = None
    ) -> CognitiveMap:
        """Build a map from (cause, effect, weight) triples.

        Without `nodes`, the nodes are those that the edges name, in order of first appearance.
        """
        triples = [listed("an edge (cause, effect, weight)", e, 3) for e in listed("edges", edges)]
        pairs = distinct([(source, target) for source, target, _ in triples], "edge")
        weights = {pair: triple[2] for pair, triple in zip(pairs, triples, strict=True)}
        named = tuple(dict.fromkeys(node for pair in pairs for node in pair))
        labels = named if nodes is None else distinct(nodes, "node")
        known(named, set(labels), "node")
        return cls(labels, tuple(tuple(weights.get((i, j), 0) for j in labels) for i in labels))

    @classmethod
    def from_networkx(cls, graph: nx.DiGraph[Any], weight: str = "weight") -> CognitiveMap:
        """Build a map from a directed graph whose edges all have the attribute `weight`."""
        if not graph.is_directed():
            raise InputError("the graph must be directed, since an edge runs from cause to effect")
        return cls.from_edges(list(graph.edges(data=weight)), list(graph))

    def to_networkx(self) -> nx.DiGraph[Any]:
        """Return the map as a directed graph with the edge attribute `weight`."""
        import networkx as nx  # Slow to load.

        graph: nx.DiGraph[Any] = nx.DiGraph()
        graph.add_nodes_from(self.nodes)
        graph.add_weighted_edges_from(self.edges)
        return graph

    @property
    def edges(self) -> tuple[tuple[Any, Any, float], ...]:
        """Every (cause, effect, weight), row by row."""
        return tuple(
            (source, target, weight)
            for source, row in zip(self.nodes, self.weights, strict=True)
            for target, weight in zip(self.nodes, row, strict=True)
            if weight
        )

    def index(self, node: Hashable) -> int:
        """Return a node's position."""
        known([node], self._positions.keys(), "node")
        return self._positions[node]

    def weight(self, source: Hashable, target: Hashable) -> float:
        """Return the effect of one node on another."""
        return self.weights[self.index(source)][self.index(target)]

    def state(self, values: Values) -> State:
        """Return a checked state. Nodes that a mapping or a pandas series leaves out are 0."""
        if hasattr(values, "items"):
            given = self.by_position(values)
        else:
            items = listed("a state", values, len(self.nodes))
            given = dict(enumerate(map(_value, self.nodes, items)))
        return tuple(given.get(i, 0.0) for i in range(len(self.nodes)))

    def by_position(self, values: Any) -> dict[int, float]:
        """Check the values of some nodes, given by label, and return them by position."""
        if not hasattr(values, "items"):
            raise InputError(f"expected a mapping from nodes to values, not {values!r}")
        return {self.index(node): _value(node, value) for node, value in values.items()}

    @cached_property
    def _positions(self) -> dict[Any, int]:
        return {node: i for i, node in enumerate(self.nodes)}

    def __str__(self) -> str:
        rows = zip(self.nodes, self.weights, strict=True)
        return aligned([["", *self.nodes], *([i, *(f"{w:.3g}" for w in row)] for i, row in rows)])

    def __repr__(self) -> str:
        size = counted(len(self.nodes), "node"), counted(len(self.edges), "edge")
        return f"<CognitiveMap: {', '.join(size)}>"


def _weight(source: Any, target: Any, value: Any) -> float:
    return number(f"the weight from {source!r} to {target!r}", value, -1, 1)


def _value(node: Any, value: Any) -> float:
    return number(f"the value of node {node!r}", value, -1, 1)


def _require_same_labels(rows: tuple[Any, ...], columns: tuple[Any, ...]) -> None:
    shape = "the matrix is not square: " if len(rows) != len(columns) else ""
    for labels, others, fault in [
        (rows, set(columns), "a row but no column"),
        (columns, set(rows), "a column but no row"),
    ]:
        for label in labels:
            if label not in others:
                raise InputError(f"{shape}node {label!r} has {fault}")
