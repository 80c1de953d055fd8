"""Excel workbooks, through openpyxl."""

import datetime
import io
import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from refcca.errors import InputError, LimitError, RefccaError, needs_extra
from refcca.io.delimited import Row
from refcca.io.files import FilePath

MAX_CELLS = 20_000_000
"""The most cells, empty ones included, in the rectangle that a sheet fills."""

_EXCEL_ROWS, _EXCEL_COLUMNS, _EXCEL_TEXT = 2**20, 2**14, 2**15 - 1


def read_sheet(path: FilePath, sheet: str | None) -> list[Row]:
    """Return the filled rows of the named sheet, or of the only visible sheet that has any."""
    with needs_extra("xlsx"):
        from openpyxl import load_workbook
    data = Path(path).read_bytes()
    try:
        # openpyxl warns of styles and extensions that it drops, and none of them is a value.
        with warnings.catch_warnings(action="ignore"):
            values, formulas = (
                load_workbook(io.BytesIO(data), read_only=True, data_only=only)
                for only in (True, False)
            )
            name = _chosen(values.worksheets, sheet)
            return _rows(values[name], formulas[name])
    except (RefccaError, MemoryError):
        raise
    except Exception as error:  # A damaged workbook raises errors of many kinds.
        raise InputError(f"this is not a readable .xlsx workbook ({error})") from error


def format_sheet(rows: Sequence[Sequence[str]]) -> bytes:
    """Return a workbook of one sheet, in which every cell is text and none is a formula."""
    with needs_extra("xlsx"):
        from openpyxl import Workbook
    if len(rows) > _EXCEL_ROWS or len(rows[0]) > _EXCEL_COLUMNS:
        raise InputError("the table is larger than an Excel sheet; use .csv")
    book = Workbook()
    for i, row in enumerate(rows, start=1):
        for j, text in enumerate(row, start=1):
            if len(text) > _EXCEL_TEXT or re.search(
                "[\0-\b\v-\x1f\ud800-\udfff\ufffe\uffff]", text
            ):
                raise InputError(f"an .xlsx file cannot hold the label {text[:50]!r}; use .json")
            if text:
                book.worksheets[0].cell(i, j, text).data_type = "s"
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def _chosen(sheets: Iterable[Any], wanted: str | None) -> str:
    by_name = {str(sheet.title): sheet for sheet in sheets}
    if wanted is not None:
        if wanted not in by_name:
            raise InputError(f"there is no sheet {wanted!r}, only {', '.join(map(repr, by_name))}")
        return wanted
    filled = [
        name
        for name, sheet in by_name.items()
        if sheet.sheet_state == "visible"
        and any(cell.value is not None for row in _cells(sheet) for cell in row)
    ]
    if len(filled) > 1:
        raise InputError(
            f"the sheets {', '.join(map(repr, filled))} all hold data; "
            "choose one with --sheet (sheet= in Python)"
        )
    return filled[0] if filled else next(iter(by_name))


def _cells(sheet: Any) -> Iterator[Any]:
    sheet.reset_dimensions()  # The size that a file declares may be wrong, or enormous.
    width = filled = 0
    for number, row in enumerate(sheet.iter_rows(), start=1):
        width, filled = max(width, len(row)), filled + bool(row)
        if filled * width > MAX_CELLS or number > _EXCEL_ROWS:
            raise LimitError(
                f"the sheet {sheet.title!r} spans more than {MAX_CELLS:,} cells; "
                "delete stray cells far from the table, or save it as CSV"
            )
        yield row


def _rows(values: Any, formulas: Any) -> list[Row]:
    rows = []
    for line, (row, sources) in enumerate(zip(_cells(values), _cells(formulas), strict=True), 1):
        for cell, source in zip(row, sources, strict=True):
            if source.data_type == "f" and cell.value is None and cell.data_type == "n":
                raise InputError(
                    f"cell {source.coordinate} has a formula but no saved result; "
                    "open the workbook in a spreadsheet and save it again"
                )
        if any(cells := [_text(cell) for cell in row]):
            rows.append(Row(line, cells))
    width = max((len(row.cells) for row in rows), default=0)
    return [Row(line, cells + [""] * (width - len(cells))) for line, cells in rows]


def _text(cell: Any) -> str:
    value = cell.value
    if type(value) is int and re.fullmatch("00+", cell.number_format):
        return str(value).zfill(len(cell.number_format))
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        value = value.date()
    return "" if value is None else str(value).strip()
