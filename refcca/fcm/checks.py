"""Check the numbers that users give as weights, states and settings."""

import math
from numbers import Integral
from typing import Any

from refcca.errors import InputError
from refcca.samples import finite_number


def number(name: str, value: Any, low: float = -math.inf, high: float = math.inf) -> float:
    """Return a finite number from `low` to `high` as a float, and refuse anything else."""
    try:
        result = finite_number(value)
    except InputError as error:
        raise InputError(f"{name}: {error}") from None
    if not low <= result <= high:
        allowed = f"from {low:g} to {high:g}" if high < math.inf else f"at least {low:g}"
        raise InputError(f"{name} must be {allowed}, not {result!r}")
    return result


def positive(name: str, value: Any) -> float:
    """Return a finite number above zero."""
    if (result := number(name, value)) <= 0:
        raise InputError(f"{name} must be above 0, not {result!r}")
    return result


def whole(name: str, value: Any, least: int = 0) -> int:
    """Return a whole number that is at least `least`."""
    if not isinstance(value, Integral) or int(value) < least:
        raise InputError(f"{name} must be a whole number, at least {least}, not {value!r}")
    return int(value)
