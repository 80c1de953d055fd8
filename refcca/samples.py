"""Check the tables of numbers, and the class labels, that classifiers learn from.

A table is a sequence of rows, an array, or a pandas or polars DataFrame. Messages count rows and
unnamed columns from 0.
"""

import math
from collections.abc import Hashable, Iterable, Sequence
from typing import Any

from refcca.errors import InputError
from refcca.labels import as_labels, distinct, in_stable_order, is_frame, listed
from refcca.text import counted

Vector = tuple[float, ...]


def column_names(table: Any) -> tuple[Hashable, ...] | None:
    """Return a DataFrame's column names, or `None` for any other table."""
    return distinct(table.columns, "column") if is_frame(table) else None


def in_column_order(table: Any, columns: Sequence[Hashable] | None) -> Any:
    """Pick a DataFrame's columns by name. Other tables go by position.

    So does a DataFrame that lacks the `columns` 0, 1, ..., which stand for an array's.
    """
    names = column_names(table)
    if names is None or columns is None or tuple(columns) == names:
        return table
    if tuple(columns) == (*range(len(columns)),) and {*columns} != {*names}:
        return table
    for column in columns:
        if column not in names:
            raise InputError(f"the table has no column {column!r}")
    return table[list(columns)]


def table_cells(
    table: Any, columns: Sequence[Hashable] | None = None
) -> tuple[tuple[Hashable, ...], Sequence[Sequence[Any]]]:
    """Return a table's column labels and rows, having checked that it has these `columns`."""
    table = in_column_order(table, columns)
    if (names := column_names(table)) is not None:
        columns = names if columns is None else columns
        table = zip(*(table[name].to_list() for name in names), strict=True)
    rows = [listed(f"row {i}", row) for i, row in enumerate(listed("the table", table))]
    if columns is None:
        columns = range(len(rows[0]) if rows else 0)
    for i, row in enumerate(rows):
        if len(row) != len(columns):
            raise InputError(
                f"row {i} has {counted(len(row), 'column')}, but should have {len(columns)}"
            )
    return distinct(columns, "column"), rows


def finite_number(cell: Any) -> float:
    """Return a cell as a float, and refuse text, NaN and infinity."""
    try:
        if isinstance(cell, str | bytes):
            raise TypeError
        value = float(cell)
    except (TypeError, ValueError, OverflowError):
        raise InputError(f"{cell!r} is not a number") from None
    if not math.isfinite(value):
        raise InputError(f"{'NaN' if math.isnan(value) else 'infinity'} is not a finite number")
    return value


def numeric_rows(table: Any, columns: Sequence[Hashable] | None = None) -> list[Vector]:
    """Return a table as rows of finite floats.

    Args:
        table: The rows.
        columns: The labels of the columns that it must have, such as `range(4)`.

    Examples:
        >>> numeric_rows([[1, 2], [3, float("nan")]], ["a", "b"])
        Traceback (most recent call last):
        refcca.errors.InputError: row 1, column 'b': NaN is not a finite number
    """
    columns, rows = table_cells(table, columns)
    numbers = []
    for i, row in enumerate(rows):
        values: list[float] = []
        try:
            values.extend(map(finite_number, row))
        except InputError as error:
            raise InputError(f"row {i}, column {columns[len(values)]!r}: {error}") from None
        numbers.append(tuple(values))
    return numbers


def class_indices(labels: Iterable[Any], rows: int) -> tuple[tuple[Any, ...], list[int]]:
    """Return the classes in sorted order, and for each row the position of its class among them.

    Examples:
        >>> class_indices(["yes", "no", "yes"], 3)
        (('no', 'yes'), [1, 0, 1])
    """
    if column_names(labels) is not None:
        raise InputError("the class labels must be one column, not a DataFrame")
    given = as_labels(listed("the class labels", labels), "class")
    if len(given) != rows:
        raise InputError(f"there are {counted(rows, 'row')} but {counted(len(given), 'label')}")
    if not given:
        raise InputError("there are no rows to learn from")
    for label in dict.fromkeys(given):
        # pandas' NA cannot be compared, not even with itself.
        if label is None or str(label) == "<NA>" or label != label:
            row = next(i for i, other in enumerate(given) if other is label)
            raise InputError(f"row {row} has no class: its label is {label!r}")
    # numpy's scalars become Python's, which sort as numbers and can be saved.
    classes = tuple(in_stable_order(k.item() if hasattr(k, "item") else k for k in set(given)))
    position = {label: k for k, label in enumerate(classes)}
    return classes, [position[label] for label in given]
