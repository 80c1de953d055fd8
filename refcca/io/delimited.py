"""Split delimited text into rows, and join rows into CSV."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from refcca.errors import InputError

_DELIMITERS = {"\t": "tabs", ";": "semicolons", ",": "commas"}
# A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
_FORMULA = re.compile(r"'*\s*[=+\-@]")
_DECIMAL_COMMA = re.compile(r"(?<![^\t;\n]) *[-+]?[\d.]*+,\d+(?:[eE][-+]?\d+)?%? *(?![^\t;\n])")


class Row(NamedTuple):
    """A row's cells, and the line of the file on which it ends."""

    line: int
    cells: list[str]


def split_rows(text: str, delimiter: str | None = None, skip: int = 0) -> list[Row]:
    """Return the rows below the first `skip` lines, with no spaces around the cells."""
    if declared := re.match(r"sep=(.)\n", text):
        skip, delimiter = max(skip, 1), delimiter or declared[1]
    *above, text = text.split("\n", min(skip, len(text)))
    text = "\n" * len(above) + (text if len(above) == skip else "")
    if re.match(r"\s*<(\?xml|!doctype|html)", text, re.IGNORECASE):
        raise InputError("this is XML or HTML, not a table; export it as CSV")
    delimiter = "\t" if delimiter in ("\\t", "tab") else delimiter or _delimiter(text)
    if len(delimiter) != 1 or delimiter in '"\r\n':
        raise InputError(f"the delimiter must be one character, not {delimiter!r}")
    # `csv` allows spaces before an opening quotation mark, but none after a closing one.
    if '" ' in text and delimiter != " ":
        text = _quoted_cell(delimiter).sub(r"\1", text)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    rows = [Row(0, [])]
    try:
        rows.extend(Row(reader.line_num, [_unescaped(c.strip()) for c in row]) for row in reader)
    except csv.Error as error:
        raise InputError(f"line {rows[-1].line + 1}: {error}; check the quotation marks") from None
    return rows[1:]


def format_table(rows: Iterable[Sequence[object]]) -> str:
    """Write rows as CSV in which text stays text, also in a spreadsheet."""
    return "".join(",".join(map(_escaped, row)) + "\n" for row in rows)


def _escaped(cell: object) -> str:
    return _escaped_text("" if cell is None else str(cell), isinstance(cell, str))


@lru_cache  # Most cells of a large table are one of a few.
def _escaped_text(text: str, is_text: bool) -> str:
    if is_text and _FORMULA.match(text):
        text = "'" + text
    # `csv.writer` would leave the other delimiters bare, and a reader could then pick one of them.
    return '"' + text.replace('"', '""') + '"' if re.search(r'[\t;,"\r\n]', text) else text


def _unescaped(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def _quoted_cell(delimiters: str) -> re.Pattern[str]:
    return re.compile(rf'(?<![^{re.escape(delimiters)}\n]) *+("[^"]*+(?:""[^"]*+)*+") *')


def _delimiter(text: str) -> str:
    """Choose the delimiter that splits the most lines alike."""
    sample = _quoted_cell("".join(_DELIMITERS)).sub("q", text).split("\n", 1000)[:1000]
    lines = [_DECIMAL_COMMA.sub("0", line) if re.search("[\t;]", line) else line for line in sample]
    alike = {delimiter: _split_alike(lines, delimiter) for delimiter in _DELIMITERS}
    # Of two that split equally many, the one that splits the later lines has not found a title.
    best, rival, _ = sorted(alike, key=lambda d: (len(alike[d]), alike[d][::-1]), reverse=True)
    if alike[best] and alike[best] == alike[rival]:
        raise InputError(
            f"from line {alike[best][0]}, both {_DELIMITERS[best]} and {_DELIMITERS[rival]} "
            "could separate the cells; choose with --delimiter (delimiter= in Python)"
        )
    return best if alike[best] else ","


def _split_alike(lines: list[str], delimiter: str) -> list[int]:
    """Return the most lines that have the delimiter equally often, unless it only pads them."""
    if not any(delimiter in line.rstrip(f"{delimiter} \t") for line in lines):
        return []
    by_count = defaultdict(list)
    for number, line in enumerate(lines, start=1):
        if delimiter in line:
            by_count[line.count(delimiter)].append(number)
    return max(by_count.values(), key=len)
