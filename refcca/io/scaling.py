"""Read a table of values, and scale it."""

from collections.abc import Collection, Mapping
from typing import Any

from refcca import fca
from refcca.errors import InputError
from refcca.fca.scaling import ScaleKind
from refcca.io.files import FilePath, naming
from refcca.io.table import Table, read_table
from refcca.labels import as_labels, distinct
from refcca.limits import MAX_VALUES


def read_scaled(
    path: FilePath,
    scales: Mapping[str, ScaleKind | fca.Context[str, Any]] | None = None,
    *,
    names: str | None = None,
    ignore: Collection[str] = (),
    missing: Collection[str] = (),
    limit: int | None = MAX_VALUES,
    **reading: Any,
) -> fca.Context[str, str]:
    """Return `fca.scale` of a table with a header row.

    Args:
        path: The file.
        scales: As for `fca.scale`. Cells are text, except that the kinds `ordinal` and
            `interordinal` read them as numbers.
        names: The column that names the objects. Without one they are numbered from 1, unless
            the first column has no heading, or `row_labels` is set: then that names them.
        ignore: Columns to leave out.
        missing: Marks, such as `?`, that mean no value. An empty cell always does.
        limit: As for `fca.scale`.
        **reading: Options of the table reader, such as `encoding`.
    """
    scales = scales or {}
    ignore, missing = as_labels(ignore, "column"), as_labels(missing, "mark")
    with naming(path):
        table = read_table(path, **reading)
        header = distinct(table.header, "column")
        has_names = not header[0] if table.has_row_labels is None else table.has_row_labels
        if names is not None or has_names:
            names = header[0] if names is None else table.heading(names)
        scaled = distinct(map(table.heading, scales), "scaled column")
        scales = dict(zip(scaled, scales.values(), strict=True))
        ignore = [*map(table.heading, ignore)]
        columns = [name for name in header if name != names and name not in ignore]
        for name in scales:
            if name not in columns:
                raise InputError(f"{name!r} has a scale, but is ignored or names the objects")
        if "" in columns:
            raise InputError(f"column {header.index('') + 1} has no name in the header")

        objects, matrix = [], []
        for number, (line, cells) in enumerate(table.rows, 1):
            row = dict(zip(header, cells, strict=True))
            objects.append(str(number) if names is None else row.get(names))
            if not objects[-1]:
                raise InputError(f"line {line} has no name in the column {names!r}")
            values: dict[str, Any] = dict.fromkeys(columns)
            for name in columns:
                if (cell := row[name]) and cell not in missing:
                    is_number = scales.get(name) in ("ordinal", "interordinal")
                    values[name] = _number(table, cell, line, name) if is_number else cell
            matrix.append([*values.values()])
        return fca.scale(matrix, objects, columns, scales, limit=limit)


def _number(table: Table, cell: str, line: int, column: str) -> float:
    try:
        value = table.number(cell)
    except InputError as error:
        raise InputError(
            f"line {line}, column {column!r}: {error}; give the order of the values, as in "
            f"--ordinal {column}=low,high, or name a mark for no value with --missing"
        ) from None
    if cell.isdecimal():
        return int(cell)  # A float would merge long numbers.
    return int(value) if value.is_integer() else value
