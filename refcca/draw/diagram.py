"""Node-and-edge diagrams, written as DOT and laid out by Graphviz."""

import html
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from refcca.errors import InputError, LimitError, needs_extra
from refcca.io.files import FilePath, write_file
from refcca.text import printable

MAX_NODES = 1_000
"""The most nodes that are laid out. DOT output has no limit."""

_FORMATS = ("dot", "gv", "svg", "png", "pdf")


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
        head = "normal" if self.arrows else "none"
        lines = [
            "graph [ranksep=0.4, nodesep=0.3]",
            'node [shape=box, style="rounded,filled", fillcolor="#eef3fb", color="#33507a", '
            'fontname="Helvetica", fontsize=11, height=0.3, width=0.3]',
            f'edge [arrowhead={head}, color="#66758a", fontname="Helvetica", fontsize=10]',
            *(f"n{i} [{_node_style(node)}]" for i, node in enumerate(self.nodes)),
            *(f"n{edge.upper} -> n{edge.lower}{_edge_style(edge)}" for edge in self.edges),
        ]
        return "digraph refcca {\n" + "".join(f"  {line};\n" for line in lines) + "}\n"

    def to_svg(self) -> str:
        """Return the laid-out diagram as an `<svg>` element. This needs the `draw` extra."""
        document = self._render("svg").decode()
        return document[document.index("<svg") :]

    def save(self, path: FilePath) -> None:
        """Write a `.dot` or `.gv` file or, with the `draw` extra, `.svg`, `.png` or `.pdf`."""
        kind = picture_format(path, _FORMATS)
        write_file(path, self.to_dot() if kind in ("dot", "gv") else self._render(kind))

    def _render(self, kind: str) -> bytes:
        if len(self.nodes) > MAX_NODES:
            raise LimitError(
                f"a picture of {len(self.nodes):,} nodes could not be read (the limit is "
                f"{MAX_NODES:,}); draw fewer attributes, or save a .dot file for another tool"
            )
        with needs_extra("draw"):
            from pygraphviz import AGraph
        return bytes(AGraph(string=self.to_dot()).draw(format=kind, prog="dot"))

    def _repr_svg_(self) -> str:
        return self.to_svg()

    def __repr__(self) -> str:
        return f"<Diagram: {len(self.nodes):,} nodes, {len(self.edges):,} edges>"


def picture_format(path: FilePath, formats: Sequence[str]) -> str:
    """Return the format that a file's suffix names, and refuse one that is not offered."""
    kind = Path(path).suffix.lower().removeprefix(".")
    if kind not in formats:
        raise InputError(f"{path}: the name must end in one of .{', .'.join(formats)}")
    return kind


def _node_style(node: Node) -> str:
    lines = [f"<B>{line}</B>" for line in _lines(node.heading)] + _lines(node.body)
    style = (
        f"label=<{'<BR/>'.join(lines)}>"
        if lines
        else 'label="", shape=circle, width=0.14, height=0.14'
    )
    return style + (', style="rounded,filled,dashed", fillcolor="#fdeccf"' if node.marked else "")


def _edge_style(edge: Edge) -> str:
    styles = [f"label=<{'<BR/>'.join(_lines(edge.label))}>"] if edge.label.strip() else []
    styles += ["style=dashed"] if edge.dashed else []
    return f" [{', '.join(styles)}]" if styles else ""


def _lines(text: str) -> list[str]:
    """Wrap text, and escape it so that Graphviz reads neither markup nor backslash codes."""
    lines = textwrap.wrap(printable(text), 32, break_on_hyphens=False)
    return [html.escape(line).replace("\\", "\\\\") for line in lines]
