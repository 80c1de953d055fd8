"""Multi-scale contexts, consistency and the optimal scale (section 1.2)."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from numbers import Integral
from typing import Any

from refcca.ccl.context import FuzzyContext, attribute_labels, decision_classes
from refcca.ccl.membership import Ladder, coarsen, normalize
from refcca.errors import InputError
from refcca.labels import distinct
from refcca.samples import Vector, numeric_rows
from refcca.text import counted

Scale = int | Sequence[int]
"""One scale for all attributes, or one for each. The finest is 1."""


def scale_vector(scale: Scale, width: int) -> tuple[int, ...]:
    """Return K = (l₁, ..., lₘ), having checked it."""
    given = [*scale] if isinstance(scale, Iterable) else [scale] * width
    if not all(isinstance(k, Integral) and not isinstance(k, bool) and int(k) > 0 for k in given):
        raise InputError(f"a scale is a whole number from 1, or one per attribute, not {scale!r}")
    if len(given) != width:
        raise InputError(f"got {counted(len(given), 'scale')} for {counted(width, 'attribute')}")
    return tuple(map(int, given))


@dataclass(frozen=True)
class MultiScaleContext:
    """One fuzzy relation for each scale, over the same objects and attributes.

    Attributes:
        scales: The contexts of scales 1 to l.

    References:
        MSA-CCL, Definitions 2 and 3.
    """

    scales: Sequence[FuzzyContext]

    def __post_init__(self) -> None:
        if len({(context.objects, context.attributes) for context in self.scales}) != 1:
            raise InputError("give one or more scales, with the same objects and attributes")

    def at(self, scale: Scale) -> FuzzyContext:
        """Return the single-scale context S^K, in which attribute j has the scale K[j]."""
        finest = self.scales[0]
        K = scale_vector(scale, len(finest.attributes))
        if max(K, default=1) > len(self.scales):
            raise InputError(f"there is no scale {max(K)}: the coarsest is {len(self.scales)}")
        rows = tuple(
            tuple(self.scales[k - 1].rows[i][j] for j, k in enumerate(K))
            for i in range(len(finest.objects))
        )
        return FuzzyContext(finest.objects, finest.attributes, rows)


def require_cells(rows: int, width: int) -> None:
    """Refuse an empty table."""
    if not rows or not width:
        raise InputError(f"there are no {'attributes' if rows else 'rows'} to learn from")


def raw_columns(table: Any, attributes: Sequence[Hashable] | None) -> list[Vector]:
    """Return the columns of a table of raw values, which must not be empty."""
    rows = numeric_rows(table, attributes)
    columns = list(zip(*rows, strict=True))
    require_cells(len(rows), len(columns))
    return columns


def multi_scale_context(
    table: Any,
    objects: Iterable[Hashable] | None = None,
    attributes: Iterable[Hashable] | None = None,
) -> MultiScaleContext:
    """Build all scales of a table of raw values, until every column has one level left.

    Equation 11 gives the first scale, Equation 12 each next one, and Equation 10 the degrees.
    """
    names = attribute_labels(table, attributes)
    objects = None if objects is None else distinct(objects, "object")
    levels = [[*map(Ladder.of(column).level, column)] for column in raw_columns(table, names)]
    scales = []
    for _ in range(max(len(set(column)) for column in levels)):
        degrees = map(_normalized, levels)
        scales.append(FuzzyContext.from_matrix(zip(*degrees, strict=True), objects, names))
        levels = [coarsen(column) for column in levels]
    return MultiScaleContext(tuple(scales))


def _normalized(column: Sequence[int]) -> list[float]:
    low, high = min(column), max(column)
    return [normalize(level, low, high) for level in column]


def conflict(context: FuzzyContext, labels: Any) -> tuple[Any, Any] | None:
    """Return the first two objects that have equal rows and different classes, if any do."""
    class_of = {x: D for D in decision_classes(context, labels).values() for x in D}
    first_with: dict[Vector, Any] = {}
    for x, row in zip(context.objects, context.rows, strict=True):
        if x not in class_of[first_with.setdefault(row, x)]:
            return first_with[row], x
    return None


def is_consistent(context: FuzzyContext, labels: Any) -> bool:
    """Tell whether objects with equal rows always share a class (Definition 4)."""
    return conflict(context, labels) is None


def optimal_scale(context: MultiScaleContext, labels: Any) -> int | None:
    """Return the last consistent scale, or `None` if none is consistent (Definition 5)."""
    numbered = enumerate(context.scales, start=1)
    return max((k for k, S in numbered if is_consistent(S, labels)), default=None)
