"""Rules that turn numbers into linguistic values. The paper gives none, so these are ours."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from numbers import Real
from typing import Literal

from refcca.errors import InputError
from refcca.linguistic.algebra import Algebra, Value

Rule = Literal["range", "rank", "unit"]
"""How a number gets its position between 0 and 1.

- `range`: by where it lies between its column's least and greatest. A constant column is at 0.
- `rank`: by the share of its column that is smaller.
- `unit`: it is a degree between 0 and 1 already.
"""


def exact(number: object, rule: Rule) -> Fraction:
    """Return a number as it is written, so that 0.3 lies exactly on a boundary at 3/10."""
    if isinstance(number, int):
        value = Fraction(number)
    elif isinstance(number, Real | Decimal) and math.isfinite(number):
        value = Fraction(str(number))
    else:
        raise InputError(f"{number!r} is not a finite number")
    if rule == "unit" and not 0 <= value <= 1:
        raise InputError(f"{number} is not between 0 and 1, as the rule 'unit' needs")
    return value


def graded(algebra: Algebra, column: Sequence[Fraction], rule: Rule) -> list[Value]:
    """Give each number the value whose interval holds its position.

    The 2n values, from the most false to the most true, share [0, 1] equally. A position on a
    boundary gets the truer value.
    """
    positions, ordered = column, sorted(column)
    if rule == "range":
        positions = [(x - ordered[0]) / (ordered[-1] - ordered[0] or 1) for x in column]
    elif rule == "rank":
        positions = [Fraction(bisect_left(ordered, x), len(column)) for x in column]
    count = len(algebra.values)
    return [algebra.values[min(math.floor(count * p), count - 1)] for p in positions]
