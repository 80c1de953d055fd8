"""Read labelled data: a header, one row for each object, and a column of classes."""

from collections.abc import Collection, Hashable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple
from unicodedata import normalize

from refcca.coding import Coding, categories, is_meant_as_number
from refcca.errors import InputError
from refcca.io.cells import MISSING_MARKS, is_number
from refcca.io.files import FilePath, naming
from refcca.io.table import Table, read_table
from refcca.samples import Vector
from refcca.text import braces

_MOST_UNREPEATED = 20


class Samples(NamedTuple):
    """Rows of numbers, their classes as text, and the coding that gave the numbers."""

    X: list[Vector]
    y: list[str]
    coding: Coding


def read_samples(
    path: FilePath,
    target: str = "class",
    *,
    ignore: Collection[str] = (),
    text: Collection[str] = (),
    one_hot: bool = False,
    **reading: Any,
) -> Samples:
    """Read a table to learn from. A column without any numbers is coded as text.

    Args:
        path: A file with a header row.
        target: The name of the class column.
        ignore: Columns to leave out, such as identifiers.
        text: Columns to code as text whatever they hold, and however it is spelt.
        one_hot: Whether each category becomes an attribute. See `Coding`.
        **reading: Options of the table reader, such as `encoding`.
    """
    with naming(path):
        table = read_table(path, **reading)
        if not table.matches(target):
            raise InputError(
                f"there is no class column {target!r} among {braces(table.header)}; "
                "name it with --target (target= in Python)"
            )
        target = table.heading(target)
        ignore = [table.heading(name) for name in ignore]
        text = [table.heading(name) for name in text]
        columns = tuple(
            name
            for name in table.header[1 if table.has_row_labels else 0 :]
            if name != target and name not in ignore
        )
        if "" in columns:
            raise InputError(
                f"column {table.header.index('') + 1} has no name; "
                "name it, or if it names the rows add --row-labels (row_labels= in Python)"
            )
        if not table.rows or not columns:
            raise InputError(f"there are no {'attributes' if table.rows else 'rows'} to learn from")
        coded = [name for name in columns if name in text or _is_text(table, name)]
        for name in [*coded, target]:
            if name not in text:
                _require_one_spelling(table, name)
        if target not in text:
            _require_classes(table, target)
        texts: dict[Any, Any] = {name: categories(_column(table, name)) for name in coded}
        coding = Coding(columns, texts, one_hot)
        return Samples(_encoded(table, coding), _column(table, target), coding)


def read_queries(path: FilePath, coding: Coding, **reading: Any) -> list[Vector]:
    """Read rows to classify. Columns are matched by name, and any others are passed over.

    A model that was fitted without column names takes a file of its own width, in order.
    """
    with naming(path):
        table = read_table(path, **reading)
        names = [*map(str, coding.columns)]
        if coding.columns == (*range(len(table.header)),) and {*names} != {*table.header}:
            table = replace(table, header=names)
        taken: dict[int, str] = {}
        for name in names:
            # Look-up forgives letter case, so a model's `T` and `t` could find the same column.
            if (other := taken.setdefault(table.position(name), name)) != name:
                raise InputError(f"the model needs a column for each of {other!r} and {name!r}")
        return _encoded(table, coding)


def _column(table: Table, name: Hashable) -> list[str]:
    position = table.position(name)
    for line, cells in table.rows:
        if not cells[position]:
            raise InputError(f"line {line}, column {name!r}: the cell is empty")
    return [cells[position] for _, cells in table.rows]


def _is_text(table: Table, name: str) -> bool:
    cells = _column(table, name)
    words = {cell for cell in set(cells) if not (is_meant_as_number(cell) or is_number(cell))}
    if words and len(words) < len(set(cells)):
        # Blame the rarer kind of cell.
        are_words = [cell in words for cell in cells]
        row = are_words.index(2 * sum(are_words) <= len(cells))
        raise InputError(
            f"line {table.rows[row].line}, column {name!r}: {cells[row]!r} makes the column a mix "
            "of numbers and text; mend it, or code the column with --text (text= in Python)"
        )
    if len(words) == len(cells) > _MOST_UNREPEATED:
        raise InputError(
            f"column {name!r} has different text in every row, so it cannot describe a new one; "
            "leave it out with --ignore (ignore= in Python)"
        )
    return bool(words)


def _require_one_spelling(table: Table, name: str) -> None:
    """Refuse two categories that are probably one, such as `Red` and `red.`."""
    cells = _column(table, name)
    first: dict[str, str] = {}
    for cell in dict.fromkeys(cells):
        other = first.setdefault(normalize("NFKC", cell).casefold().rstrip(".。"), cell)
        if other != cell:
            line, earlier = (table.rows[cells.index(text)].line for text in (cell, other))
            raise InputError(
                f"line {line}, column {name!r}: {cell!r} looks like another spelling of {other!r} "
                f"on line {earlier}; mend it, or keep both with --text (text= in Python)"
            )


def _require_classes(table: Table, target: str) -> None:
    """Refuse the marks that programs write for a missing value, which would become a class."""
    for row, cell in zip(table.rows, _column(table, target), strict=True):
        if cell.casefold() in MISSING_MARKS:
            raise InputError(
                f"line {row.line}, column {target!r}: {cell!r} looks like a missing class; "
                "delete the row, or keep it as a class with --text (text= in Python)"
            )


def _encoded(table: Table, coding: Coding) -> list[Vector]:
    columns: Sequence[list[str]] = [_column(table, name) for name in coding.columns]
    return [
        coding.encode_row(cells, f"line {row.line}", table.number)
        for row, *cells in zip(table.rows, *columns, strict=True)
    ]
