"""Sums without rounding error, at the speed of arrays.

Floats are cut into slices of so few bits that any sum of one slice is exact, in any order.
"""

from collections.abc import Iterator
from fractions import Fraction
from math import frexp, fsum

import numpy as np

from refcca.fast.samples import Matrix

_PRECISION = 53


def _slices(values: Matrix, bits: int) -> Iterator[tuple[Matrix, int]]:
    """Yield whole numbers below 2^bits, and exponents, such that values = Σ whole · 2^exponent."""
    rest = values.copy()
    while largest := max(rest.max(initial=0), -rest.min(initial=0)):
        exponent = frexp(largest)[1] - bits
        whole = np.trunc(_scaled(rest, -exponent))
        rest -= _scaled(whole, exponent)
        yield whole, exponent


def _scaled(values: Matrix, exponent: int) -> Matrix:
    # Multiplying is much quicker than ldexp, but needs the power itself to be a float.
    return values * 2.0**exponent if abs(exponent) < 1000 else np.ldexp(values, exponent)


def exact_sums(values: Matrix, counts: Matrix) -> Matrix:
    """Return `counts @ values` with each sum rounded once, as `math.fsum` would give it.

    The counts must be whole numbers, and not negative.
    """
    bits = _PRECISION - int(counts.sum(axis=-1).max(initial=0)).bit_length()
    parts = [_scaled(counts @ whole, exponent) for whole, exponent in _slices(values, bits)]
    total = np.zeros(counts.shape[:-1] + values.shape[1:])
    for part in parts[:2]:  # Adding two floats rounds once.
        total += part
    if len(parts) > 2:
        stacked = np.stack(parts, axis=-1)
        longer = stacked[..., 2:].any(axis=-1)
        total[longer] = [*map(fsum, stacked[longer].tolist())]
    return total


def row_sums(values: Matrix) -> Matrix:
    """Return `math.fsum` of each row."""
    return exact_sums(values.T, np.ones(values.shape[1]))


def variance(column: Matrix) -> Fraction:
    """Return the population variance."""
    n, values = len(column), column[column != 0]
    if not values.size:
        return Fraction(0)
    wholes, exponents = zip(*_slices(values, (_PRECISION - n.bit_length()) // 2), strict=True)
    digits = np.array(wholes)
    shifts = [exponent - exponents[-1] for exponent in exponents]
    total = sum(int(s) << i for s, i in zip(digits.sum(axis=1).tolist(), shifts, strict=True))
    squares = sum(
        int(product) << (i + j)
        for row, i in zip((digits @ digits.T).tolist(), shifts, strict=True)
        for product, j in zip(row, shifts, strict=True)
    )
    return Fraction(n * squares - total * total, n * n) * Fraction(4) ** int(exponents[-1])
