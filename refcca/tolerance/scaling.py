"""Turn measurements into degrees. This is ours, not the paper's."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Any

from refcca.errors import InputError
from refcca.fca.rules import exact_number
from refcca.tolerance.context import IncompleteContext, is_gap, label_table


def scaled(
    matrix: Iterable[Iterable[Any]],
    objects: Iterable[Any] | None = None,
    attributes: Iterable[Any] | None = None,
) -> IncompleteContext[Any, Any]:
    """Build a context from any finite numbers, mapping each column's range linearly onto [0, 1].

    So a degree says how high a value is in its column. Missing cells stay missing. A column whose
    known values are all equal has no range: they become 1 if they are positive, and otherwise 0.

    Examples:
        >>> scaled([[150, -2], [None, 8], [190, 0]]).to_matrix()
        [[0.0, 0.0], [None, 1.0], [1.0, 0.2]]
    """
    objects, attributes, rows = label_table(matrix, objects, attributes)
    columns = [
        _stretched([_number(g, m, row[j]) for g, row in zip(objects, rows, strict=True)])
        for j, m in enumerate(attributes)
    ]
    degrees = [[column[i] for column in columns] for i in range(len(objects))]
    return IncompleteContext.from_matrix(degrees, objects, attributes)


def _stretched(column: Sequence[Fraction | None]) -> list[Fraction | None]:
    known = {x for x in column if x is not None}
    if len(known) <= 1:
        return [None if x is None else Fraction(x > 0) for x in column]
    low, high = min(known), max(known)
    return [None if x is None else (x - low) / (high - low) for x in column]


def _number(g: object, m: object, cell: Any) -> Fraction | None:
    if is_gap(cell):
        return None
    if (number := exact_number(cell)) is None:
        raise InputError(f"object {g!r}, attribute {m!r}: {cell!r} is not a finite number")
    return number
