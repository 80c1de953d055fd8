"""Turn text columns into numbers, in the same way for training and for prediction."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from refcca.errors import InputError
from refcca.samples import Vector, finite_number, table_cells
from refcca.text import braces


@dataclass(frozen=True)
class Coding:
    """A table's columns, and the categories of those that hold text.

    The categories of a column are sorted by Unicode code point and numbered 0, 1, 2, ...

    Examples:
        >>> coding = Coding.of([[1.5, "red"], [2.5, "blue"]])
        >>> coding.encode([[3, "red"]])
        [(3.0, 1.0)]
    """

    columns: tuple[Hashable, ...]
    categories: Mapping[Hashable, tuple[str, ...]] = field(default_factory=dict)

    @staticmethod
    def of(table: Any) -> Coding:
        """Learn a table's coding. A column is text if its first cell is."""
        columns, rows = table_cells(table)
        text = [j for j, cell in enumerate(rows[0] if rows else ()) if isinstance(cell, str)]
        return Coding(columns, {columns[j]: categories(row[j] for row in rows) for j in text})

    def encode(self, table: Any) -> list[Vector]:
        """Return a table as numbers. A DataFrame's columns are matched by name."""
        _, rows = table_cells(table, self.columns)
        return [self.encode_row(row, f"row {i}") for i, row in enumerate(rows)]

    def encode_row(
        self, cells: Sequence[Any], place: str, number: Callable[[Any], float] = finite_number
    ) -> Vector:
        """Return one row as numbers. A complaint starts with `place`."""
        values = []
        for column, cell in zip(self.columns, cells, strict=True):
            try:
                values.append(self._code(column, cell) if column in self._codes else number(cell))
            except InputError as error:
                raise InputError(f"{place}, column {column!r}: {error}") from None
        return tuple(values)

    def _code(self, column: Hashable, cell: Any) -> float:
        if not isinstance(cell, str):
            raise InputError(f"{cell!r} stands in a column of text")
        if cell not in self._codes[column]:
            seen = self.categories[column]
            shown = braces(seen if len(seen) <= 10 else [*seen[:10], "..."])
            raise InputError(f"the category {cell!r} was not seen in training, which had {shown}")
        return self._codes[column][cell]

    @cached_property
    def _codes(self) -> dict[Hashable, dict[str, float]]:
        return {
            column: {text: float(code) for code, text in enumerate(texts)}
            for column, texts in self.categories.items()
        }


def categories(cells: Iterable[Any]) -> tuple[str, ...]:
    """Return the texts among a column's cells, in the order of their codes."""
    return tuple(sorted({cell for cell in cells if isinstance(cell, str)}))
