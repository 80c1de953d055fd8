"""Find a table among a file's rows, and tell its names from its data."""

import re
from collections.abc import Callable, Sequence

from refcca.errors import InputError
from refcca.io.cells import is_datum
from refcca.io.delimited import Row
from refcca.text import counted

_CORNER = re.compile(
    r"|(object|name|label|node|concept|item|sample)s?|(.*[ _])?id|index|no\.?|#"
    r"|对象|名称|姓名|编号|序号|学号|样本|节点|.*\\.*",
    re.IGNORECASE,
)
_MOST_TITLES = 20


def find_table(rows: list[Row], header: bool | None, titled: bool) -> list[Row]:
    """Return the header and the body, all of one width, without titles or empty margins."""
    rows = _without_margins([row for row in rows if any(row.cells)])
    if not rows:
        raise InputError("there is no table in the file")
    if titled and header is not False:
        rows = _without_margins(rows[_header_index(rows) :])
    first, *body = rows
    if header is not False and _lacks_corner(first, body):
        first = Row(first.line, ["", *first.cells])
    for line, cells in body:
        if len(cells) != len(first.cells):
            raise InputError(
                f"line {line} has {counted(len(cells), 'cell')}, but line {first.line} has "
                f"{len(first.cells)}; give every row as many cells, or pass over lines above "
                "the table with --skip (skip= in Python)"
            )
    if header is False:
        return [Row(first.line, numbered(len(first.cells))), first, *body]
    return [first, *body]


def numbered(count: int) -> list[str]:
    """Name rows or columns that the file does not name: 1, 2, 3, ..."""
    return [str(number) for number in range(1, count + 1)]


def could_be_data(corner: str, names: Sequence[str], is_value: Callable[[str], bool]) -> bool:
    """Tell whether the names in a first row or column might really be values."""
    if _CORNER.fullmatch(corner) and all(names):
        return False
    return bool(names) and all(map(is_value, names)) and not _are_serial_numbers(names)


def value_test(body: list[Row]) -> Callable[[str], bool]:
    """Return a test for a value in any kind of table: a number, a mark or a word of its body."""
    words = {cell for row in body[:1000] for cell in row.cells[1:]}
    return lambda cell: cell in words or is_datum(cell)


def _are_serial_numbers(names: Sequence[str]) -> bool:
    if any(re.fullmatch("0[0-9]+", name) for name in names):
        return True
    if not re.fullmatch("[0-9]{1,18}", names[0]):
        return False
    start = int(names[0])
    counts_up = all(name == str(start + i) for i, name in enumerate(names))
    return counts_up and len(names) > (1 if start else 2)


def _end(row: Row) -> int:
    """Count the cells up to the last that is filled."""
    return next((i for i in range(len(row.cells), 0, -1) if row.cells[i - 1]), 0)


def _without_margins(rows: list[Row]) -> list[Row]:
    first = min((next(i for i, c in enumerate(row.cells) if c) for row in rows), default=0)
    if len(rows) == 1:  # A header alone, whose blank corner is no margin.
        first = max(first - 1, 0)
    end = max(map(_end, rows), default=0)
    return [Row(line, cells[first:end]) for line, cells in rows]


def _header_index(rows: list[Row]) -> int:
    """Pass over the titles: rows of one cell, and rows that do not fit above a plain header."""
    start = next((i for i, row in enumerate(rows) if any(row.cells[1:])), 0)
    ends = [_end(row) for row in rows]
    for i in range(start, min(start + _MOST_TITLES, len(rows) - 1)):
        names, below = rows[i].cells[: ends[i]], rows[i + 1].cells
        begin = next(j for j, name in enumerate(names) if name)
        if all(names[begin:]) and max(ends[i + 1 :]) <= ends[i] <= len(below):
            if i == start or _is_plainly_header(names, below):
                return i
            if len(rows[start].cells) <= len(names):
                break
    return start


def _is_plainly_header(names: list[str], below: list[str]) -> bool:
    margin = next(j for j, name in enumerate(names) if name or below[j])
    corner, *columns = names[margin:]
    if _CORNER.fullmatch(corner):
        return not all(map(is_datum, columns))
    words = not any(map(is_datum, [corner, *columns]))
    return words and any(map(is_datum, below[margin + 1 : len(names)]))


def _lacks_corner(header: Row, body: list[Row]) -> bool:
    """Recognise R's layout, whose header has no cell above the row names."""
    return (
        bool(body)
        and all(len(row.cells) == len(header.cells) + 1 for row in body)
        and not _CORNER.fullmatch(header.cells[0])
        and len({row.cells[0] for row in body} - {""}) == len(body)
        and any(map(value_test(body[1:]), body[0].cells[1:]))
    )
