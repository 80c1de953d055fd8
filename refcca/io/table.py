"""The one reader and writer of delimited tables. Each kind of table only interprets its cells."""

import csv
import io
import math
import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from refcca.errors import InputError
from refcca.io.files import FilePath, read_text

Value = TypeVar("Value")

_DELIMITERS = "\t;,"
# A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
_FORMULA = re.compile(r"'*[=+\-@]")


class Row(NamedTuple):
    """A row's cells, and the line of the file on which it ends."""

    line: int
    cells: list[str]


@dataclass(frozen=True)
class Table:
    """A header and rows of the same width, as text without surrounding spaces."""

    header: list[str]
    rows: list[Row]

    def labelled(
        self, parse: Callable[[str], Value]
    ) -> tuple[list[list[Value]], list[str], list[str]]:
        """Return the parsed cells, the row labels (the first column) and the column labels.

        `parse` raises `ValueError` to refuse a cell, and the message gains the cell's place.
        """
        columns = self.header[1:]
        if "" in columns:
            raise InputError(f"column {columns.index('') + 2} has no name in the header")
        matrix = []
        for line, (label, *cells) in self.rows:
            if not label:
                raise InputError(f"line {line} has no name in its first column")
            values = []
            for column, cell in zip(columns, cells, strict=True):
                try:
                    values.append(parse(cell))
                except ValueError as error:
                    place = f"line {line}, row {label!r}, column {column!r}"
                    raise InputError(f"{place}: {error}") from None
            matrix.append(values)
        return matrix, [row.cells[0] for row in self.rows], columns

    def number(self, cell: str) -> float:
        """Read one of this table's cells as a finite number."""
        try:
            value = float(cell)
        except ValueError:
            raise InputError(f"{cell!r} is not a number") from None
        if not math.isfinite(value):
            raise InputError(f"{cell!r} is not a finite number")
        return value


def read_table(path: FilePath, *, encoding: str = "utf-8", delimiter: str | None = None) -> Table:
    """Read a CSV or TSV file. Call it inside `naming(path)`, so that errors name the file."""
    return parse_table(read_text(path, encoding), delimiter)


def parse_table(text: str, delimiter: str | None = None) -> Table:
    """Split text into a table, passing over titles, empty rows and empty outer columns."""
    if declared := re.match(r"sep=(.)\n", text):
        text, delimiter = "\n" + text[declared.end() :], delimiter or declared[1]
    rows = _rows(text, delimiter or _delimiter(text))
    if not rows:
        raise InputError("there is no table in the file")
    used = [i for _, cells in rows for i, cell in enumerate(cells) if cell]
    first, end = min(used), max(used) + 1
    header, *body = _without_titles([Row(line, cells[first:end]) for line, cells in rows])
    for line, cells in body:
        if len(cells) != len(header.cells):
            raise InputError(
                f"line {line} has {len(cells)} cells, "
                f"but the header on line {header.line} has {len(header.cells)}"
            )
    return Table(header.cells, body)


def format_table(rows: Iterable[Sequence[object]]) -> str:
    """Write rows as CSV in which text stays text, also in a spreadsheet."""
    return "".join(",".join(map(_escaped, row)) + "\n" for row in rows)


def _escaped(cell: object) -> str:
    text = "" if cell is None else str(cell)
    if isinstance(cell, str) and _FORMULA.match(cell):
        text = "'" + text
    # `csv.writer` would leave the other delimiters bare, and a reader could then pick one of them.
    return '"' + text.replace('"', '""') + '"' if re.search(r'[\t;,"\r\n]', text) else text


def _rows(text: str, delimiter: str) -> list[Row]:
    if len(delimiter) != 1 or delimiter in '"\r\n':
        raise InputError(f"the delimiter must be one character, not {delimiter!r}")
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        rows = [Row(reader.line_num, [_unescaped(c.strip()) for c in cells]) for cells in reader]
    except csv.Error as error:
        raise InputError(f"line {reader.line_num}: {error}; check the quotation marks") from None
    return [row for row in rows if any(row.cells)]


def _unescaped(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def _delimiter(text: str) -> str:
    """Choose the delimiter that splits the most rows alike, and then into the most cells."""
    unquoted = re.sub(r'"[^"]*"?', "q", text[:65536])

    def agreement(delimiter: str) -> tuple[int, int]:
        rows = _rows(unquoted, delimiter)
        widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
        return max(((count, width) for width, count in widths.items()), default=(0, 0))

    return max(_DELIMITERS, key=agreement)


def _without_titles(rows: list[Row]) -> list[Row]:
    """Drop the leading rows that fill only their first cell, if a fuller row follows."""
    start = next((i for i, row in enumerate(rows) if any(row.cells[1:])), 0)
    return rows[start:]
