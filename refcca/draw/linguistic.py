"""Pictures of a linguistic algebra, and of attribute partial order diagrams."""

from collections.abc import Iterable, Sequence
from typing import Any

from refcca import linguistic
from refcca.draw.diagram import Diagram, Edge, Node

_MOST_LABELS = 8


class _Layered(Diagram):
    """Keeps each layer level and in order, which the links to the bottom would upset."""

    def _dot(self, nodes: Iterable[Node], ids: bool = False) -> str:
        depth = {0: 0}
        layers: dict[int, list[str]] = {}
        for edge in self.edges:
            if not edge.dashed:
                depth[edge.lower] = depth[edge.upper] + 1
                layers.setdefault(depth[edge.lower], []).append(f"n{edge.lower}")
        ranks = "".join(f"  {{rank=same; {'; '.join(layer)}}}\n" for layer in layers.values())
        return super()._dot(nodes, ids).removesuffix("}\n") + ranks + "  ordering=out;\n}\n"


def algebra_diagram(algebra: linguistic.Algebra) -> Diagram:
    """Return the Hasse diagram of L_V(n×2). The false values are marked."""
    position = {x: i for i, x in enumerate(algebra.values)}
    nodes = [Node(str(x), marked=not x.truth) for x in algebra.values]
    return Diagram(nodes, [Edge(position[y], position[x]) for x, y in algebra.covers])


def partial_order_diagram(diagram: linguistic.Diagram[Any, Any]) -> Diagram:
    """Return the tree, with each node's attributes in bold above its objects.

    Attributes stand in the order in which the path adds them, and long lists are cut short. Links
    to the bottom are dashed. The nodes without one, which LLAR scans, are marked.
    """
    K = diagram.context
    by_row = {g: i for i, g in enumerate(K.objects)}.__getitem__
    paths: list[list[Any]] = [[]]
    for parent, attribute, _ in diagram.branches:
        paths.append([*paths[parent][-_MOST_LABELS:], attribute])
    extents = [K.all_objects, *(branch.objects for branch in diagram.branches)]
    nodes = [
        Node(_last(path), _first(sorted(objects, key=by_row)), marked=not left)
        for path, objects, left in zip(paths, extents, diagram.left_over, strict=True)
    ]
    edges = [Edge(parent, child) for parent, child in diagram.edges]
    edges += [Edge(i, len(nodes), dashed=True) for i, left in enumerate(diagram.left_over) if left]
    return _Layered([*nodes, Node(_first(K.attributes), "∅")], edges)


def _first(labels: Sequence[Any]) -> str:
    more = [f"and {len(labels) - _MOST_LABELS:,} more"] if len(labels) > _MOST_LABELS else []
    return ", ".join(map(str, [*labels[:_MOST_LABELS], *more])) or "∅"


def _last(labels: Sequence[Any]) -> str:
    return ("…, " if len(labels) > _MOST_LABELS else "") + _first(labels[-_MOST_LABELS:])
