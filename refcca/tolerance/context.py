"""Incomplete fuzzy contexts, and their completion."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import compress
from types import MappingProxyType
from typing import Any, Generic

from refcca.errors import InputError
from refcca.fca.context import Context, G, M
from refcca.fca.rules import Share, exact_share
from refcca.labels import label_matrix
from refcca.text import aligned, counted

Window = tuple[Share, Share]
"""The least and the greatest degree, t₁ and t₂, at which an object has an attribute."""

FILL = Fraction(1, 2)
"""The degree that the paper gives to a missing cell."""

WINDOW: Window = (0.5, 1)
"""The default window. It holds `FILL`, so a missing cell counts as a cross."""

# The paper's mark, any kind of NaN, pandas' NA and numpy's masked value, as each prints.
_GAPS = {"*", "nan", "<na>", "--"}


def is_gap(cell: object) -> bool:
    """Tell whether a cell of a list or an array is missing."""
    return cell is None or str(cell).lower() in _GAPS


def label_table(
    table: Any, objects: Iterable[Any] | None, attributes: Iterable[Any] | None
) -> tuple[tuple[Any, ...], tuple[Any, ...], Sequence[Sequence[Any]]]:
    """Do what `label_matrix` does, but keep the decimals of short floats."""
    # Widened directly, a float32 0.7 would become 0.69999998 and fall below a threshold of 0.7.
    if _is_short(getattr(table, "dtype", None)):
        table = table.astype(str).astype(float)
    elif hasattr(table, "columns") and hasattr(table, "dtypes"):
        short = list(compress(table.columns, map(_is_short, table.dtypes)))
        if hasattr(table, "iter_rows"):  # polars
            table = table.cast(dict.fromkeys(short, str)).cast(dict.fromkeys(short, float))
        elif short:
            table = table.astype(dict.fromkeys(short, "string"))
            table = table.astype(dict.fromkeys(short, "Float64"))
    return label_matrix(table, objects, attributes)


def _is_short(dtype: object) -> bool:
    return str(dtype).lower() in ("float16", "float32")


@dataclass(frozen=True, repr=False)
class IncompleteContext(Generic[G, M]):
    """An incomplete fuzzy context: each cell u(g, m) is a degree in [0, 1], or is missing.

    Build one with `from_matrix`, `scaled` or `refcca.io.tolerance.read_incomplete_context`.

    Attributes:
        objects: G, in the order given.
        attributes: M, in the order given.
        degrees: One row for each object: exact degrees, and `None` where a cell is missing.

    Examples:
        >>> F = IncompleteContext.from_matrix([[0.9, None], [0.2, 0.6]], ["g", "h"], ["a", "b"])
        >>> print(F)
           a    b
        g  0.9  *
        h  0.2  0.6
        >>> F.rows["g"]["a"], F.missing["g"]
        (Fraction(9, 10), frozenset({'b'}))
    """

    objects: tuple[G, ...]
    attributes: tuple[M, ...]
    degrees: tuple[tuple[Fraction | None, ...], ...]

    def __post_init__(self) -> None:
        objects, attributes, rows = label_matrix(self.degrees, self.objects, self.attributes)
        degrees = tuple(
            tuple(_degree(g, m, cell) for m, cell in zip(attributes, row, strict=True))
            for g, row in zip(objects, rows, strict=True)
        )
        vars(self).update(objects=objects, attributes=attributes, degrees=degrees)

    @staticmethod
    def from_matrix(
        matrix: Iterable[Iterable[Any]],
        objects: Iterable[Any] | None = None,
        attributes: Iterable[Any] | None = None,
    ) -> IncompleteContext[Any, Any]:
        """Build a context from rows of degrees, an array or a data frame.

        Labels default to a data frame's own, or to 0, 1, 2, ...
        A missing cell is `None`, NaN, `"*"`, pandas' `NA` or a masked value. A float is read as
        the decimal that it prints as.

        Raises:
            InputError: If any other cell is not a number from 0 to 1. The message names the cell.
        """
        objects, attributes, rows = label_table(matrix, objects, attributes)
        return IncompleteContext(objects, attributes, tuple(map(tuple, rows)))

    @property
    def rows(self) -> Mapping[G, Mapping[M, Fraction | None]]:
        """u(g, m), as `rows[g][m]`."""
        return MappingProxyType(self._rows)

    @property
    def missing(self) -> Mapping[G, frozenset[M]]:
        """The attributes whose degree is missing, for each object."""
        return MappingProxyType(self._missing)

    @cached_property
    def _rows(self) -> dict[G, dict[M, Fraction | None]]:
        rows = (dict(zip(self.attributes, row, strict=True)) for row in self.degrees)
        return dict(zip(self.objects, rows, strict=True))

    @cached_property
    def _missing(self) -> dict[G, frozenset[M]]:
        rows = self._rows.items()
        return {g: frozenset(m for m, u in row.items() if u is None) for g, row in rows}

    def to_matrix(self) -> list[list[float | None]]:
        """Return the degrees as rows of floats, with `None` where a cell is missing."""
        return [[None if u is None else float(u) for u in row] for row in self.degrees]

    def describe(self) -> str:
        """Give the context's size, and its number of missing cells."""
        return ", ".join(
            [
                counted(len(self.objects), "object"),
                counted(len(self.attributes), "attribute"),
                counted(sum(map(len, self.missing.values())), "missing cell"),
            ]
        )

    def __str__(self) -> str:
        rows = [
            [g, *("*" if u is None else f"{u:g}" for u in row)]
            for g, row in zip(self.objects, self.to_matrix(), strict=True)
        ]
        return aligned([["", *self.attributes], *rows])

    def __repr__(self) -> str:
        cells = [[_as_typed(u) for u in row] for row in self.degrees]
        labels = f"{list(self.objects)!r}, {list(self.attributes)!r}"
        return f"IncompleteContext.from_matrix({cells!r}, {labels})"


def completion(context: IncompleteContext[G, M], threshold: Share = 0) -> list[list[Fraction]]:
    """Return the completed degrees: 0 for a known one below the threshold, 0.5 for a missing one.

    The threshold comes first, so it never removes a filled cell.

    References:
        Hu and Wang (2016), Algorithm 1, step 1.
    """
    T, zero = exact_share(threshold, "threshold"), Fraction(0)
    return [[FILL if u is None else zero if u < T else u for u in row] for row in context.degrees]


def incidence(
    context: IncompleteContext[G, M], threshold: Share = 0, window: Window = WINDOW
) -> Context[G, M]:
    """Return the classical context in which g has m when t₁ ≤ u(g, m) ≤ t₂, after completion.

    Its `extent` and `intent` are the paper's operators FO and FA.
    """
    t1, t2 = exact_window(window)
    crosses = [[t1 <= u <= t2 for u in row] for row in completion(context, threshold)]
    return Context.from_matrix(crosses, context.objects, context.attributes)


def exact_window(window: Window) -> tuple[Fraction, Fraction]:
    """Return t₁ and t₂ exactly, and refuse them unless 0 < t₁ ≤ t₂ ≤ 1."""
    try:
        low, high = window
    except (TypeError, ValueError):
        raise InputError(f"window must be a pair such as (0.5, 1), not {window!r}") from None
    t1, t2 = exact_share(low, "the window's start"), exact_share(high, "the window's end")
    # From 0, the window would take back every degree that the threshold has removed.
    if not 0 < t1 <= t2:
        ends = f"({float(t1):g}, {float(t2):g})"
        raise InputError(f"window (t1, t2) must have 0 < t1 <= t2 <= 1, not {ends}")
    return t1, t2


def _degree(g: object, m: object, cell: Any) -> Fraction | None:
    return None if is_gap(cell) else exact_share(cell, f"object {g!r}, attribute {m!r}: a degree")


def _as_typed(u: Fraction | None) -> Fraction | float | None:
    return float(u) if u is not None and Fraction(str(float(u))) == u else u
