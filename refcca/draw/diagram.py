"""Node-and-edge diagrams, written as DOT and laid out by Graphviz."""

import html
import json
import re
import textwrap
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from refcca.draw import tikz
from refcca.errors import LimitError, needs_extra
from refcca.io.files import FilePath, format_of, write_file
from refcca.text import printable

MAX_NODES = 1_000
"""The most nodes that are laid out. DOT output has no limit."""

MAX_EDGES = 5_000
"""The most edges that are laid out."""

MAX_ARROWS = 1_000
"""The most edges with arrows or labels that are laid out."""

_FORMATS = ("dot", "gv", "svg", "png", "pdf", "tex", "tikz")
_MOST_LINES = 20
# Graphviz cannot be interrupted, and its careful layout of 800 labelled arrows takes minutes.
_MOST_CAREFUL_ARROWS = 200
_QUICK_LAYOUT = "-Gnslimit=0.2 -Gmclimit=0.1 -Gsplines=line"
_SVG_BOX = re.compile(rb'class="node">\s*<title>\w+</title>\s*<path [^>]* d="(.*?)".*?</g>', re.S)


@dataclass(frozen=True)
class Node:
    """A box with a bold heading above plain text. With neither, it is a dot.

    A marked node is shaded and has a dashed outline.
    """

    heading: str = ""
    body: str = ""
    marked: bool = False


@dataclass(frozen=True)
class Edge:
    """A line between two nodes, by position. The layout puts `upper` above `lower`."""

    upper: int
    lower: int
    label: str = ""
    dashed: bool = False


@dataclass(frozen=True, repr=False)
class Diagram:
    """A picture that can be saved, and that shows itself in a notebook.

    With `arrows`, each edge points from its upper node to its lower node.
    """

    nodes: Sequence[Node]
    edges: Sequence[Edge]
    arrows: bool = False

    def to_dot(self) -> str:
        """Return the diagram in the DOT language. This needs no extra."""
        return self._dot(self.nodes)

    def to_svg(self) -> str:
        """Return the laid-out diagram as an `<svg>` element. This needs the `draw` extra."""
        document = self._render("svg").decode()
        return document[document.index("<svg") :]

    def to_tikz(self) -> str:
        """Return the laid-out diagram as a `tikzpicture`. This needs the `draw` extra."""
        layout = json.loads(self._render("json0"))
        placed = {part["id"]: part for part in layout.get("objects", []) + layout.get("edges", [])}
        edges = [
            tikz.edge(placed[f"e{i}"], _lines(edge.label), edge.dashed)
            for i, edge in enumerate(self.edges)
        ]
        nodes = [
            tikz.node(placed[f"n{i}"], _lines(node.heading), _lines(node.body), node.marked)
            for i, node in enumerate(map(_shortened, self.nodes))
        ]
        return tikz.picture(edges + nodes)

    def save(self, path: FilePath) -> None:
        """Write `.dot` or `.gv` or, with the `draw` extra, `.svg`, `.png`, `.pdf` or `.tex`."""
        kind = format_of(path, _FORMATS)
        if kind in ("dot", "gv"):
            write_file(path, self.to_dot())
        else:
            write_file(path, self.to_tikz() if kind in ("tex", "tikz") else self._render(kind))

    def _dot(self, nodes: Iterable[Node], ids: bool = False) -> str:
        head = "normal" if self.arrows else "none"
        lines = [
            "graph [ranksep=0.4, nodesep=0.3]",
            'node [shape=box, style="rounded,filled", fillcolor="#eef3fb", color="#33507a", '
            'fontname="Helvetica", fontsize=11, height=0.3, width=0.3]',
            f'edge [arrowhead={head}, color="#66758a", fontname="Helvetica", fontsize=10]',
            *(
                f"n{i} [{_node_style(node)}]" + (f" [id=n{i}]" if ids else "")
                for i, node in enumerate(nodes)
            ),
            *(
                f"n{edge.upper} -> n{edge.lower}{_edge_style(edge)}"
                + (f" [id=e{i}]" if ids else "")
                for i, edge in enumerate(self.edges)
            ),
        ]
        return "digraph refcca {\n" + "".join(f"  {line};\n" for line in lines) + "}\n"

    def _render(self, kind: str) -> bytes:
        arrows = sum(self.arrows or bool(edge.label) for edge in self.edges)
        _require_readable(len(self.nodes), MAX_NODES, "nodes")
        _require_readable(len(self.edges), MAX_EDGES, "edges")
        _require_readable(arrows, MAX_ARROWS, "arrows")
        with needs_extra("draw"):
            from pygraphviz import AGraph
        graph = AGraph(string=self._dot(map(_shortened, self.nodes), ids=kind == "json0"))
        effort = _QUICK_LAYOUT if arrows > _MOST_CAREFUL_ARROWS else ""
        picture = bytes(graph.draw(format=kind, prog="dot", args=effort))
        return _SVG_BOX.sub(_centred, picture) if kind == "svg" else picture

    def _repr_svg_(self) -> str:
        return self.to_svg()

    def __repr__(self) -> str:
        return f"<Diagram: {len(self.nodes):,} nodes, {len(self.edges):,} edges>"


def _require_readable(count: int, limit: int, things: str) -> None:
    if count > limit:
        raise LimitError(
            f"a picture of {count:,} {things} could not be read (the limit is {limit:,}); "
            "draw a part of the data, or save a .dot file for another tool"
        )


def _shortened(node: Node) -> Node:
    """Cut a label that lists thousands of objects, and would dwarf the rest of the picture."""

    def cut(text: str) -> str:
        lines = _lines(text)
        return text if len(lines) <= _MOST_LINES else " ".join(lines[: _MOST_LINES - 1]) + " ..."

    return replace(node, heading=cut(node.heading), body=cut(node.body))


def _centred(box: re.Match[bytes]) -> bytes:
    """Anchor a box's text at its middle.

    Graphviz anchors each line at its left end, which is off centre in any font but the one that
    Graphviz measured.
    """
    xs = [float(x) for x in re.findall(rb"([-\d.]+),", box[1])]
    middle = b'text-anchor="middle" x="%.2f"' % ((min(xs) + max(xs)) / 2)
    return re.sub(rb'text-anchor="start" x="[-\d.]+"', middle, box[0])


def _node_style(node: Node) -> str:
    lines = [f"<B>{line}</B>" for line in _html_lines(node.heading)] + _html_lines(node.body)
    style = (
        f"label=<{'<BR/>'.join(lines)}>"
        if lines
        else 'label="", shape=circle, width=0.14, height=0.14'
    )
    return style + (', style="rounded,filled,dashed", fillcolor="#fdeccf"' if node.marked else "")


def _edge_style(edge: Edge) -> str:
    styles = [f"label=<{'<BR/>'.join(_html_lines(edge.label))}>"] if edge.label.strip() else []
    styles += ["style=dashed"] if edge.dashed else []
    return f" [{', '.join(styles)}]" if styles else ""


def _lines(text: str) -> list[str]:
    return textwrap.wrap(printable(text), 32, break_on_hyphens=False)


def _html_lines(text: str) -> list[str]:
    """Wrap text, and escape it so that Graphviz reads neither markup nor backslash codes."""
    return [html.escape(line).replace("\\", "\\\\") for line in _lines(text)]
