"""Compare fuzzy sets."""

from collections.abc import Sequence
from math import isclose
from typing import Any

Labels = Sequence[Any]
Rows = Sequence[Sequence[float]]


def close(u: Sequence[float], v: Sequence[float]) -> bool:
    """Tell whether two vectors are equal but for rounding."""
    return len(u) == len(v) and all(isclose(a, b, abs_tol=1e-12) for a, b in zip(u, v, strict=True))


def within(A: Sequence[float], B: Sequence[float]) -> bool:
    """Tell whether one fuzzy set is a subset of another."""
    return all(a <= b for a, b in zip(A, B, strict=True))
