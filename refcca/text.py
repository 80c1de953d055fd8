"""Lay out sets and tables as plain text."""

import unicodedata
from collections.abc import Collection, Hashable, Iterable, Sequence

from refcca.labels import in_stable_order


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
    return "".join(ascii(c)[1:-1] if unicodedata.category(c) in unsafe else c for c in text)


def braces(labels: Collection[Hashable]) -> str:
    """Write labels as `{a, b}`: a sequence in its own order, and a set sorted."""
    members = labels if isinstance(labels, Sequence) else in_stable_order(labels)
    return "{" + ", ".join(map(printable, members)) + "}"


def set_repr(labels: Collection[Hashable]) -> str:
    """Write a set as Python does, but sorted."""
    return "{" + ", ".join(map(repr, in_stable_order(labels))) + "}" if labels else "set()"


def counted(count: int, noun: str) -> str:
    """Write `1 concept` or `1,024 concepts`."""
    return f"{count:,} {noun}" + ("" if count == 1 else "s")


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
