"""Contexts in Burmeister's `.cxt` format."""

import re
from typing import Any

from refcca.errors import InputError
from refcca.fca import Context

_COUNT = re.compile(r"[0-9]{1,18}")


def parse_burmeister(text: str) -> Context[str, str]:
    """Read `B`, an optional name, the two counts, the labels and the rows of `X` and `.`."""
    numbered = [(n, line.strip()) for n, line in enumerate(text.split("\n"), start=1)]
    lines = [(n, line) for n, line in numbered if line]
    if text.lstrip().startswith("<"):
        raise InputError("this is XML, not a Burmeister context; export it as .cxt or CSV")
    if not lines or lines[0][1].upper() != "B":
        raise InputError("a Burmeister context starts with a line that holds only B")

    # The name may itself be a number, and so may the labels: take the reading that adds up.
    starts = [i for i in (1, 2) if _are_counts(lines[i : i + 2])]
    if not starts:
        raise InputError("expected the numbers of objects and attributes after B and the name")
    start = next((i for i in starts if _promised(lines, i) == len(lines) - i - 2), starts[0])
    (line, height), (_, width), *body = lines[start:]
    if _promised(lines, start) != len(body):
        raise InputError(
            f"line {line} promises {height} objects and {width} attributes, which take "
            f"{_promised(lines, start)} lines of labels and crosses, but {len(body)} follow"
        )

    n, m = int(height), int(width)
    labels = [label for _, label in body[: n + m]]
    rows = [_crosses(line, row, m) for line, row in body[n + m :]] if m else [[]] * n
    return Context.from_matrix(rows, labels[:n], labels[n:])


def format_burmeister(context: Context[Any, Any]) -> str:
    """Write a context in Burmeister's format."""
    labels = [str(label) for label in (*context.objects, *context.attributes)]
    for label in labels:
        if "\n" in label:
            raise InputError(f"a .cxt file cannot hold the line break in {label!r}; use .csv")
    rows = ["".join("X" if cross else "." for cross in row) for row in context.to_matrix()]
    counts = [str(len(context.objects)), str(len(context.attributes))]
    return "\n".join(["B", "", *counts, "", *labels, *rows]) + "\n"


def _are_counts(lines: list[tuple[int, str]]) -> bool:
    return len(lines) == 2 and all(_COUNT.fullmatch(text) for _, text in lines)


def _promised(lines: list[tuple[int, str]], start: int) -> int:
    """Count the lines that should follow the counts. Rows of no attributes are blank."""
    objects, attributes = int(lines[start][1]), int(lines[start + 1][1])
    return objects + attributes + (objects if attributes else 0)


def _crosses(line: int, row: str, width: int) -> list[bool]:
    if stray := re.search(r"[^Xx.]", row):
        raise InputError(f"line {line}, column {stray.start() + 1}: {stray[0]!r} is not X or .")
    if len(row) != width:
        raise InputError(f"line {line} has {len(row)} cells, but there are {width} attributes")
    return [cell != "." for cell in row]
