"""What the text of one cell means: a cross, a blank or a number."""

import math
import re
from collections.abc import Callable, Iterable

from refcca.errors import InputError

MISSING_MARKS = frozenset({"?", "na", "n/a", "#n/a", "<na>", "nan", "null"})
"""What programs write for a missing value, in lower case."""

_CROSSES = {"x", "×", "ｘ", "✓", "✔", "√", "1", "1.0", "1,0", "true", "yes", "是"}
_BLANKS = {"", ".", "0", "0.0", "0,0", "false", "no", "否"}

_SIGNS = str.maketrans("−－＋．，％\xa0\u202f", "--+.,%  ")
_PLAIN = re.compile(r"-?[0-9]{1,20}(\.[0-9]*)?")
_NUMBER = {
    mark: re.compile(
        rf"(?P<sign>[-+]?)(?=[{mark}]?\d)"
        rf"(?P<whole>[1-9]\d{{0,2}}(?P<group>[{other} '])\d{{3}}(?:(?P=group)\d{{3}})*|\d*)"
        rf"(?:[{mark}](?P<fraction>\d*))?(?:[eE](?P<exponent>[-+]?\d{{1,4}}))?(?P<percent> ?%)?"
    )
    for mark, other in (".,", ",.")
}


def parse_cross(cell: str) -> bool:
    """Tell whether a cell is a cross. An unknown cell is an error, never a blank."""
    word = cell.casefold()
    if word not in _CROSSES and word not in _BLANKS:
        raise InputError(
            f"{cell!r} is neither a cross (X, 1, true, yes) nor a blank (empty, ., 0, false, no)"
        )
    return word in _CROSSES


def is_number(cell: str) -> bool:
    """Tell whether a cell is a number, with either decimal mark."""
    return bool(_values(cell))


def is_datum(cell: str) -> bool:
    """Tell whether a cell is a number, a cross or a blank, as opposed to a word."""
    word = cell.casefold()
    return word in _CROSSES or word in _BLANKS or is_number(cell)


def decimal_marks(cells: Iterable[str]) -> set[str]:
    """Return the decimal marks that some cell uses beyond doubt, as `0,5` does."""
    readings = (_values(cell) for cell in {*cells} if "." in cell or "," in cell)
    return {mark for values in readings if len(values) == 1 for mark in values}


def parse_number(cell: str, decimal: str | None, marks_in_use: Callable[[], set[str]]) -> float:
    """Read a finite number. The marks in use elsewhere decide a cell such as `1,234`."""
    if decimal == "." and _PLAIN.fullmatch(cell):
        return float(cell)  # Nearly every cell of a large table.
    values = _values(cell)
    if not values:
        raise InputError(f"{cell!r} is not a number")
    if decimal is None:
        decimal = _evident_mark(cell, values, marks_in_use)
    if decimal not in values:
        raise InputError(f"{cell!r} is not a number with the decimal mark {decimal!r}")
    if not math.isfinite(values[decimal]):
        raise InputError(f"{cell!r} is not a finite number")
    return values[decimal]


def _evident_mark(cell: str, values: dict[str, float], marks_in_use: Callable[[], set[str]]) -> str:
    if len({*values.values()}) == 1:
        return next(iter(values))
    marks = marks_in_use()
    if "." in cell and "," not in marks:
        return "."
    if "," in cell and len(marks) == 1:
        return next(iter(marks))
    raise InputError(
        f"{cell!r} may be {values['.']:g} or {values[',']:g}; name the decimal mark with "
        "--decimal . or --decimal , (decimal= in Python)"
    )


def _values(cell: str) -> dict[str, float]:
    """Map each decimal mark under which the cell is a number to that number."""
    text = cell if cell.isascii() else cell.translate(_SIGNS)
    values = {}
    for mark, pattern in _NUMBER.items():
        if match := pattern.fullmatch(text):
            sign, whole, group, fraction, exponent, percent = match.groups("")
            # Shifting the exponent makes 57% exactly 0.57, which a division would not.
            power = int(exponent or 0) - (2 if percent else 0)
            values[mark] = float(f"{sign}{whole.replace(group, '')}.{fraction}e{power}")
    return values
