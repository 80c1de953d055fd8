"""Thresholds on the number of objects."""

from fractions import Fraction
from math import ceil
from numbers import Integral, Real
from typing import Any, TypeAlias

from refcca.errors import InputError
from refcca.fca.context import Context
from refcca.text import counted

Support: TypeAlias = int | float | Fraction
"""An integer is a number of objects. A float or a fraction is a share of them, so 1.0 is all."""


def least_objects(context: Context[Any, Any], min_support: Support) -> int:
    """Return the fewest objects that meet a minimum support.

    Examples:
        >>> K = Context.from_matrix([[1]] * 100)
        >>> least_objects(K, 7), least_objects(K, 0.07), least_objects(K, 0.071)
        (7, 7, 8)
    """
    total = len(context.objects)
    if isinstance(min_support, Real) and not isinstance(min_support, bool):
        if isinstance(min_support, Integral) and 0 <= min_support <= total:
            return int(min_support)
        if not isinstance(min_support, Integral) and 0 <= min_support <= 1:
            # Read as a decimal: in floats, 0.07 × 100 is more than 7.
            return ceil(Fraction(str(min_support)) * total)
    given = min_support if isinstance(min_support, Real) else repr(min_support)
    raise InputError(
        f"the minimum support must be a share from 0.0 to 1.0, or a whole number up to the "
        f"context's {counted(total, 'object')}, not {given}"
    )
