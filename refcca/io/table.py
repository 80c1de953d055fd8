"""The one reader of tables. Each kind of table only interprets its cells."""

import math
import re
from collections.abc import Callable, Hashable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, TypeVar

from refcca.errors import InputError, require_choice
from refcca.io.cells import decimal_marks, is_datum, is_number, parse_number
from refcca.io.delimited import Row, format_table, split_rows
from refcca.io.files import FilePath, format_of, read_text, suffix_of, write_file
from refcca.io.layout import could_be_data, find_table, numbered, value_test
from refcca.io.xlsx import read_sheet
from refcca.labels import as_labels
from refcca.text import braces

__all__ = ["Row", "Table", "format_table", "parse_table", "read_table", "write_table"]

Value = TypeVar("Value")

_TOTAL = re.compile("((grand )?totals?|sum|合计|总计)[:：]?", re.IGNORECASE)


@dataclass(frozen=True)
class Table:
    """A header and rows of the same width, as text without surrounding spaces.

    Attributes:
        header: The names of the columns.
        rows: The rows below it.
        decimal: The decimal mark, if the user named it.
        has_header: Whether the file has a header, if the user said.
        has_row_labels: Whether its first column names the rows, if the user said.
        header_line: The line of the file on which the table starts.
    """

    header: list[str]
    rows: list[Row]
    decimal: str | None = None
    has_header: bool | None = None
    has_row_labels: bool | None = None
    header_line: int = 1

    def labelled(
        self, parse: Callable[[str], Value]
    ) -> tuple[list[list[Value]], list[str], list[str]]:
        """Return the parsed cells, the row labels (the first column) and the column labels.

        `parse` raises `ValueError` to refuse a cell, and the message gains the cell's place.
        """
        self._require_names(parse)
        start = 0 if self.has_row_labels is False else 1
        labels = [row.cells[0] for row in self.rows] if start else numbered(len(self.rows))
        columns = self.header[start:]
        if "" in columns:
            raise InputError(f"column {columns.index('') + start + 1} has no name in the header")
        matrix: list[list[Value]] = []
        for label, (line, cells) in zip(labels, self.rows, strict=True):
            if not label:
                raise InputError(f"line {line} has no name in its first column")
            values = []
            for column, cell in zip(columns, cells[start:], strict=True):
                try:
                    values.append(parse(cell))
                except ValueError as error:
                    place = f"line {line}, row {label!r}, column {column!r}"
                    maybe_header = not matrix and not any(map(is_datum, cells[start:]))
                    hint = f"; if this is the header, add --skip {line - 1}" if maybe_header else ""
                    raise InputError(f"{place}: {error}{hint}") from None
            matrix.append(values)
        return matrix, labels, columns

    def matches(self, name: Hashable) -> list[int]:
        """Find the columns of this name, or failing that, of this name in another letter case."""
        exact = [j for j, title in enumerate(self.header) if title == str(name)]
        folded = str(name).casefold()
        return exact or [j for j, title in enumerate(self.header) if title.casefold() == folded]

    def position(self, name: Hashable) -> int:
        """Find the one column that matches a name."""
        matches = self.matches(name)
        if len(matches) > 1:
            raise InputError(f"the column {name!r} is repeated")
        if not matches:
            raise InputError(f"there is no column {name!r} among {braces(self.header)}")
        return matches[0]

    def heading(self, name: Hashable) -> str:
        """Return a column's name as the file spells it."""
        spellings = {self.header[j] for j in self.matches(name)}
        return spellings.pop() if len(spellings) == 1 else self.header[self.position(name)]

    def without(self, columns: Iterable[str]) -> "Table":
        """Return the table less the named columns, whatever they hold."""
        ignored = {*map(self.heading, as_labels(columns, "column"))}
        kept = [j for j, title in enumerate(self.header) if title not in ignored]
        if not kept:
            raise InputError("every column is ignored")
        return replace(
            self,
            header=[self.header[j] for j in kept],
            rows=[Row(line, [cells[j] for j in kept]) for line, cells in self.rows],
            # Without the first column, the next must not be taken for names unasked.
            has_row_labels=self.has_row_labels if 0 in kept else bool(self.has_row_labels),
        )

    def number(self, cell: str) -> float:
        """Read one of this table's cells as a finite number, such as `0.5`, `0,5` or `50%`."""
        return parse_number(cell, self._decimal, lambda: self._decimal_marks)

    @cached_property
    def _decimal(self) -> str | None:
        has_commas = any(re.search("[,，]", "".join(row.cells)) for row in self.rows)
        return self.decimal or (None if has_commas else ".")

    @cached_property
    def _decimal_marks(self) -> set[str]:
        return decimal_marks(cell for row in self.rows for cell in row.cells)

    def _require_names(self, parse: Callable[[str], object]) -> None:
        """Refuse a table whose first row or column would be taken for names, and so be lost."""

        def parses(cell: str) -> bool:
            try:
                parse(cell)
            except ValueError:
                return False
            return True

        # Where any word is a value, only numbers give cause for doubt.
        is_value = is_number if parses("any word") else parses
        corner, *columns = self.header
        # One column is a table with no attributes only under the header that we write for it.
        if not columns and self.rows and corner != "object" and self.has_row_labels is None:
            raise InputError(
                "found only one column; separate cells by commas, semicolons or tabs, "
                "or name the separator with --delimiter (delimiter= in Python)"
            )
        self._require_header(is_value)
        labels = [row.cells[0] for row in self.rows]
        if self.has_row_labels is None and could_be_data(corner, labels, is_value):
            raise InputError(
                f"from line {self.rows[0].line}, the first column looks like data; add a column "
                "that names the objects, or settle it with --no-row-labels or --row-labels "
                "(row_labels= in Python)"
            )

    def _require_header(self, is_value: Callable[[str], bool]) -> None:
        if self.has_header is None and could_be_data(self.header[0], self.header[1:], is_value):
            raise InputError(
                f"line {self.header_line} looks like data; add a header that names the columns, "
                "or settle it with --no-header or --header (header= in Python)"
            )


def read_table(
    path: FilePath,
    *,
    encoding: str = "utf-8",
    delimiter: str | None = None,
    decimal: str | None = None,
    sheet: str | None = None,
    skip: int | None = None,
    header: bool | None = None,
    row_labels: bool | None = None,
) -> Table:
    """Read a CSV, TSV or `.xlsx` file. Every reader of tables takes these options.

    An option that is left out is settled from the file, or else an error asks for it.

    Args:
        path: The file.
        encoding: The encoding of a text file.
        delimiter: The separator of cells, if it is not a comma, a semicolon or a tab.
        decimal: The decimal mark, `.` or `,`.
        sheet: The name of a workbook's sheet.
        skip: The number of lines above the table.
        header: Whether the first row names the columns. If not, each is named by its place in
            the file, from 1.
        row_labels: Whether the first column names the rows. If not, they are numbered from 1.
    """
    require_choice("decimal", decimal, (None, ".", ","))
    if skip is not None and not (isinstance(skip, int) and skip >= 0):
        raise InputError(f"skip must be a number of lines, not {skip!r}")
    suffix = suffix_of(path)
    if suffix in (".xls", ".xlsb", ".ods", ".numbers", ".et"):
        raise InputError(f"cannot read {suffix} workbooks; save the table as .xlsx or CSV")
    if suffix in (".xlsx", ".xlsm"):
        rows = [row for row in read_sheet(path, sheet) if row.line > (skip or 0)]
    else:
        rows = split_rows(read_text(path, encoding), delimiter, skip or 0)
    return _table(rows, skip is None, decimal, header, row_labels)


def write_table(path: FilePath, rows: Iterable[Sequence[object]]) -> None:
    """Write rows as CSV, and refuse a name that promises another format."""
    format_of(path, ["csv"])
    write_file(path, format_table(rows))


def parse_table(text: str, delimiter: str | None = None, **layout: Any) -> Table:
    """Read a table from text. `layout` takes `decimal`, `header` and `row_labels`."""
    return _table(split_rows(text, delimiter), **layout)


def _table(
    rows: list[Row],
    titled: bool = True,
    decimal: str | None = None,
    header: bool | None = None,
    row_labels: bool | None = None,
) -> Table:
    first, *body = find_table(rows, header, titled)
    table = Table(first.cells, body, decimal, header, row_labels, first.line)
    table._require_header(value_test(body))
    if _ends_in_totals(table):
        raise InputError(f"line {body[-1].line} adds up the rows above it; delete it")
    return table


def _ends_in_totals(table: Table) -> bool:
    if len(table.rows) < 3 or not any(map(_TOTAL.fullmatch, table.rows[-1].cells)):
        return False
    for column in zip(*(row.cells for row in table.rows), strict=True):
        with suppress(InputError):
            *parts, total = (table.number(cell or "0") for cell in column)
            if total not in parts and math.isclose(sum(parts), total, rel_tol=1e-3):
                return True
    return False
