"""Contexts as FIMI transaction files: one line of item numbers for each object."""

import re
from typing import Any

from refcca.errors import InputError
from refcca.fca import Context
from refcca.io.layout import numbered

_ITEM = re.compile("[0-9]{1,18}")


def parse_fimi(text: str) -> Context[str, str]:
    """Read transactions. Objects are named by their lines, and items stand in numeric order.

    A blank line is an object with no attributes, except at the end of the file.
    """
    if not text.strip():
        raise InputError("there are no transactions in the file")
    rows = [line.split() for line in text.rstrip().split("\n")]
    items: dict[str, str] = {}
    for line, row in enumerate(rows, start=1):
        for item in row:
            if item not in items and not _ITEM.fullmatch(item):
                raise InputError(
                    f"line {line}: {item[:30]!r} is not an item number; "
                    "if this is a table and not a FIMI file, end its name in .csv"
                )
            items.setdefault(item, item)
        if len({*row}) < len(row):
            raise InputError(
                f"line {line} repeats an item; if this is a matrix and not a FIMI file, "
                "end its name in .csv"
            )
    intents = tuple(frozenset(map(items.__getitem__, row)) for row in rows)
    return Context(tuple(numbered(len(rows))), tuple(sorted(items, key=int)), intents)


def format_fimi(context: Context[Any, Any]) -> str:
    """Write transactions. Attributes that are not all numbers are numbered from 1."""
    if not context.objects or not context.object_intents[-1]:
        raise InputError("a FIMI file must end with an object that has an attribute; use .cxt")
    names = [str(m) for m in context.attributes]
    if not all(map(_ITEM.fullmatch, names)) or len({*names}) < len(names):
        names = numbered(len(names))
    item = dict(zip(context.attributes, names, strict=True))
    rows = (sorted((int(item[m]), item[m]) for m in row) for row in context.object_intents)
    return "".join(" ".join(name for _, name in row) + "\n" for row in rows)
