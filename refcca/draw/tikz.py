"""Turn a layout that Graphviz has made into TikZ, which needs no TikZ library."""

from collections.abc import Mapping, Sequence
from typing import Any

from refcca.text import latex

_PREAMBLE = r"""\begin{tikzpicture}[x=1bp, y=1bp, font=\sffamily\small, align=center,
    box/.style={draw=blue!40!black, fill=blue!6, rounded corners=4bp, inner sep=2bp},
    dot/.style={box, circle, sharp corners},
    marked/.style={dashed, fill=orange!20},
    link/.style={draw=black!60, >=latex}]
"""


def picture(commands: Sequence[str]) -> str:
    """Wrap commands in a `tikzpicture`, whose styles stand at the top to be edited."""
    return _PREAMBLE + "".join(f"  {line};\n" for line in commands) + "\\end{tikzpicture}\n"


def node(
    placed: Mapping[str, Any], heading: Sequence[str], body: Sequence[str], marked: bool
) -> str:
    """Draw a node at the place and size that Graphviz gave it."""
    lines = [*(rf"\textbf{{{latex(line)}}}" for line in heading), *map(latex, body)]
    styles = [
        "box" if lines else "dot",
        *(["marked"] if marked else []),
        *(f"minimum {side}={72 * float(placed[side]):.1f}bp" for side in ("width", "height")),
    ]
    return rf"\node[{', '.join(styles)}] ({placed['name']}) at ({placed['pos']}) {_text(lines)}"


def edge(placed: Mapping[str, Any], label: Sequence[str], dashed: bool) -> str:
    """Draw an edge along its spline: `e,TIP` if it has an arrow, a start, then triples."""
    points = placed["pos"].split()
    tip = points.pop(0).removeprefix("e,") if points[0].startswith("e,") else None
    path = f"({points[0]})"
    for i in range(1, len(points) - 2, 3):
        path += f" .. controls ({points[i]}) and ({points[i + 1]}) .. ({points[i + 2]})"
    if tip:
        path += f" -- ({tip})"
    if label:
        path += rf" node[font=\sffamily\footnotesize] at ({placed['lp']}) "
        path += _text([*map(latex, label)])
    styles = ["link", *(["->"] if tip else []), *(["dashed"] if dashed else [])]
    return rf"\draw[{', '.join(styles)}] {path}"


def _text(lines: Sequence[str]) -> str:
    return "{" + r" \\ ".join(lines) + "}"
