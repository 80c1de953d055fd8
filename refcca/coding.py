"""Turn text columns into numbers, in the same way for training and for prediction."""

from __future__ import annotations

import re
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from refcca.errors import InputError
from refcca.samples import Vector, column_names, finite_number, table_cells
from refcca.text import braces

# Wider than a valid number, so that "1,5", "12%" or "NaN" is refused instead of coded as text.
_MEANT_AS_NUMBER = re.compile(
    r"[-+−(]?[$€£¥]?\s?[-+−]?([.,]?\d[\d.,'’\s]*(e[-+]?\d+)?|nan|inf(inity)?)\s?[%$€£¥)]?", re.I
)


@dataclass(frozen=True)
class Coding:
    """A table's columns, and the categories of those that hold text.

    The categories of a column are sorted by Unicode code point and numbered 0, 1, 2, ...
    With `one_hot`, a column of three or more gives instead one attribute for each, 0 or 1.

    Examples:
        >>> coding = Coding.of([[1.5, "red"], [2.5, "blue"]])
        >>> coding.encode([[3, "red"]])
        [(3.0, 1.0)]
        >>> coding = Coding(("colour",), {"colour": ("blue", "green", "red")}, one_hot=True)
        >>> coding.attributes, coding.encode([["green"]])
        (('colour = blue', 'colour = green', 'colour = red'), [(0.0, 1.0, 0.0)])
    """

    columns: tuple[Hashable, ...]
    categories: Mapping[Hashable, tuple[str, ...]] = field(default_factory=dict)
    one_hot: bool = False

    @staticmethod
    def of(table: Any, *, one_hot: bool = False) -> Coding:
        """Learn a table's coding. A column is text if its first cell is.

        Text that is empty or spells a number is refused, unless its column is categorical.
        """
        columns, rows = table_cells(table)
        text = [j for j, cell in enumerate(rows[0] if rows else ()) if isinstance(cell, str)]
        for j in text:
            if not _is_categorical(table, columns[j]):
                _require_words(columns[j], [row[j] for row in rows])
        coded = {columns[j]: categories(row[j] for row in rows) for j in text}
        return Coding(columns, coded, one_hot)

    @property
    def attributes(self) -> tuple[Hashable, ...]:
        """The name of each number in an encoded row."""
        names: list[Hashable] = []
        for column in self.columns:
            if self.is_spread(column):
                names += [f"{column} = {text}" for text in self.categories[column]]
            else:
                names.append(column)
        return tuple(names)

    def is_spread(self, column: Hashable) -> bool:
        """Tell whether a column gives one attribute for each category."""
        return self.one_hot and len(self.categories.get(column, ())) > 2

    def encode(self, table: Any) -> list[Vector]:
        """Return a table as numbers. A DataFrame's columns are matched by name."""
        _, rows = table_cells(table, self.columns)
        return [self.encode_row(row, f"row {i}") for i, row in enumerate(rows)]

    def encode_row(
        self, cells: Sequence[Any], place: str, number: Callable[[Any], float] = finite_number
    ) -> Vector:
        """Return one row as numbers. A complaint starts with `place`."""
        values: list[float] = []
        for column, cell in zip(self.columns, cells, strict=True):
            try:
                values += self._code(column, cell) if column in self._codes else [number(cell)]
            except InputError as error:
                raise InputError(f"{place}, column {column!r}: {error}") from None
        return tuple(values)

    def _code(self, column: Hashable, cell: Any) -> list[float]:
        if not isinstance(cell, str):
            raise InputError(f"{cell!r} stands in a column of text")
        if cell not in self._codes[column]:
            seen = self.categories[column]
            shown = braces(seen if len(seen) <= 10 else [*seen[:10], "..."])
            raise InputError(f"the category {cell!r} was not seen in training, which had {shown}")
        code = self._codes[column][cell]
        if self.is_spread(column):
            return [float(other == code) for other in self._codes[column].values()]
        return [code]

    @cached_property
    def _codes(self) -> dict[Hashable, dict[str, float]]:
        return {
            column: {text: float(code) for code, text in enumerate(texts)}
            for column, texts in self.categories.items()
        }


def is_meant_as_number(text: str) -> bool:
    """Tell whether text was probably written as a number."""
    return _MEANT_AS_NUMBER.fullmatch(text) is not None


def _is_categorical(table: Any, column: Hashable) -> bool:
    kinds = "category", "Categorical", "Enum"  # The first is pandas', and the others polars'.
    return column_names(table) is not None and str(table[column].dtype).startswith(kinds)


def _require_words(column: Hashable, cells: list[Any]) -> None:
    """One stray `?` makes pandas read a column as text, whose codes would put 10 before 9."""
    for text in dict.fromkeys(cell for cell in cells if isinstance(cell, str)):
        if not text or is_meant_as_number(text):
            fault = f"{text!r} is a number stored as text" if text else "the cell is empty"
            row = next(i for i, cell in enumerate(cells) if cell is text)
            raise InputError(
                f"row {row}, column {column!r}: {fault}; "
                "mend the column, or make it categorical in a DataFrame to code it as text"
            )


def categories(cells: Iterable[Any]) -> tuple[str, ...]:
    """Return the texts among a column's cells, in the order of their codes."""
    return tuple(sorted({cell for cell in cells if isinstance(cell, str)}))
