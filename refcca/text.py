"""Lay out sets and tables as plain text."""

import re
import unicodedata
from collections.abc import Collection, Hashable, Iterable, Sequence

from refcca.labels import in_stable_order

# These reorder the text after them, or are not allowed in XML.
_DISRUPTIVE = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\ufffe\uffff"
_LATEX = str.maketrans(
    {c: f"\\{c}" for c in "#$%&_{}"}
    # Braces keep these from being read as the options of a line break before them.
    | {c: f"{{{c}}}" for c in "[]*"}
    | {
        "\\": r"\textbackslash{}",
        "^": r"\textasciicircum{}",
        "~": r"\textasciitilde{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        "`": r"\textasciigrave{}",
        '"': r"\texttt{\char34}",
    }
)


def printable(label: object) -> str:
    r"""Return a label as text on one line, with control characters spelt out.

    Examples:
        >>> print(printable("two\nlines"))
        two\nlines
    """
    text = str(label)
    if text.isprintable():
        return text
    unsafe = {"Cc", "Cs", "Zl", "Zp"}
    return "".join(
        ascii(c)[1:-1] if unicodedata.category(c) in unsafe or c in _DISRUPTIVE else c for c in text
    )


def latex(label: object) -> str:
    r"""Return LaTeX that prints a label as it is, with no ligatures of dashes or quotes.

    Examples:
        >>> print(latex("R&D_1 -- 50%"))
        R\&D\_1 -{}- 50\%
    """
    return re.sub(r"([-',])(?=\1)", r"\1{}", printable(label).translate(_LATEX))


def braces(labels: Collection[Hashable]) -> str:
    """Write labels as `{a, b}`: a sequence in its own order, and a set sorted."""
    members = labels if isinstance(labels, Sequence) else in_stable_order(labels)
    return "{" + ", ".join(map(printable, members)) + "}"


def set_repr(labels: Collection[Hashable]) -> str:
    """Write a set as Python does, but sorted."""
    return "{" + ", ".join(map(repr, in_stable_order(labels))) + "}" if labels else "set()"


def counted(count: int, noun: str) -> str:
    """Write `1 concept`, `1,024 concepts` or `2 classes`."""
    return f"{count:,} {noun}" + ("" if count == 1 else "es" if noun.endswith("s") else "s")


def aligned(rows: Iterable[Sequence[object]]) -> str:
    """Write rows as left-aligned columns, allowing for double-width characters.

    Examples:
        >>> print(aligned([["", "a", "long"], ["s1", "X", "."]]))
            a  long
        s1  X  .
    """
    from wcwidth import wcswidth  # Its tables are slow to load, and most callers never print.

    cells = [[printable(cell) for cell in row] for row in rows]
    widths = [max(map(wcswidth, column)) for column in zip(*cells, strict=True)]
    return "\n".join(
        "  ".join(
            cell + " " * (width - wcswidth(cell)) for cell, width in zip(row, widths, strict=True)
        ).rstrip()
        for row in cells
    )
