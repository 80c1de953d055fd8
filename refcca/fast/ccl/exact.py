"""Sums without rounding error, at the speed of arrays.

Floats are cut into slices of so few bits that any sum of one slice is exact, in any order.
"""

from collections.abc import Iterator
from fractions import Fraction
from math import frexp, fsum

import numpy as np

from refcca.fast.samples import Matrix

_PRECISION = 53
_CACHED_CELLS = 15_000


def _slices(values: Matrix, bits: int) -> Iterator[tuple[Matrix, int]]:
    """Yield whole numbers below 2^bits, and exponents, such that values = Σ whole · 2^exponent."""
    rest = values
    while largest := np.maximum.reduce(np.abs(rest), axis=None):
        exponent = frexp(largest)[1] - bits
        whole = np.trunc(_scaled(rest, -exponent))
        rest = rest - _scaled(whole, exponent)
        yield whole, exponent


def _scaled(values: Matrix, exponent: int) -> Matrix:
    # Multiplying is much quicker than ldexp, but needs the power itself to be a float.
    return values * 2.0**exponent if abs(exponent) < 1000 else np.ldexp(values, exponent)


def row_blocks(matrix: Matrix) -> Iterator[slice]:
    """Split a matrix's rows into blocks whose temporaries stay in the processor's cache."""
    step = max(1, _CACHED_CELLS // max(1, matrix.shape[1]))
    return (slice(first, first + step) for first in range(0, len(matrix), step))


def column_sums(values: Matrix, counts: Matrix, *, squared: bool = False) -> Matrix:
    """Return `math.fsum` of each column or of its squares, with row i taken `counts[i]` times."""
    bits = _PRECISION - int(counts.sum()).bit_length()
    parts = [np.zeros(values.shape[1])]
    for rows in row_blocks(values):
        terms = values[rows] * values[rows] if squared else values[rows]
        parts += (_scaled(counts[rows] @ whole, power) for whole, power in _slices(terms, bits))
    return np.array([*map(fsum, np.transpose(parts).tolist())])


def row_sums(values: Matrix, weights: Matrix | float = 1.0) -> Matrix:
    """Return `math.fsum` of each row of `values * weights`."""
    ones, total = np.ones(values.shape[1]), np.zeros(len(values))
    bits = _PRECISION - len(ones).bit_length()
    for rows in row_blocks(values):
        slices = _slices(values[rows] * weights, bits)
        parts = [_scaled(whole @ ones, power) for whole, power in slices]
        total[rows] = sum(parts[:2])  # Adding two floats rounds once.
        if len(parts) > 2:
            stacked = np.transpose(parts)
            longer = stacked[:, 2:].any(axis=1)
            total[rows][longer] = [*map(fsum, stacked[longer].tolist())]
    return total


def variance(column: Matrix) -> Fraction:
    """Return the population variance."""
    n, values = len(column), column.compress(column != 0)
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
    unit = 2 * exponents[-1]
    return Fraction((n * squares - total * total) << max(unit, 0), n * n << max(-unit, 0))
