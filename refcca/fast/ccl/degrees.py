"""Levels and memberships of whole tables."""

from collections.abc import Sequence
from math import isqrt
from typing import Any

import numpy as np
from numpy.typing import NDArray

from refcca.ccl import Ladder, Membership
from refcca.fast.ccl.exact import row_blocks, variance
from refcca.fast.ccl.extents import Ranks
from refcca.fast.samples import Matrix

_DOUBT = 1e-9
"""A quotient this near a whole number is decided exactly. Its rounding error is below 1e-10."""


def _levels(columns: Matrix, ladders: Sequence[Ladder]) -> Matrix:
    """Return `Ladder.level` of values within the training range, one row for each attribute."""
    low, sigma = np.array([[a.minimum, _sigma(a)] for a in ladders]).T[..., None]
    quotients = (columns - low) / sigma
    found: Matrix = np.floor(quotients + _DOUBT)
    doubtful = ~(quotients - found > _DOUBT) & (found != 0)
    for j in np.flatnonzero(doubtful.any(axis=1)).tolist():
        values, where = np.unique(columns[j, doubtful[j]], return_inverse=True)
        found[j, doubtful[j]] = np.array([*map(ladders[j].level, values.tolist())])[where]
    return found


def _sigma(ladder: Ladder) -> float:
    """Return σ, or NaN, which sends every value to the oracle, if σ² is no ordinary float."""
    span = ladder.maximum - ladder.minimum
    if span == 0:
        return 1.0
    return float(float(ladder.variance) ** 0.5) if 1e-100 < span < 1e100 else np.nan


def measure(columns: Matrix) -> tuple[list[Ladder], Ranks]:
    """Return `Ladder.of` each attribute and the levels of its values, one row for each."""
    bounds = columns.min(axis=1).tolist(), columns.max(axis=1).tolist()
    ladders = [*map(Ladder, *bounds, map(variance, columns))]
    # The range of n values is at most √(2n) standard deviations.
    found = np.empty(columns.shape, np.min_scalar_type(isqrt(2 * columns.shape[1])))
    for block in row_blocks(columns):
        found[block] = _levels(columns[block], ladders[block])
    seen = (tuple(np.bincount(row).nonzero()[0].tolist()) for row in found)
    ladders = [*map(Ladder, *bounds, (ladder.variance for ladder in ladders), seen)]
    return ladders, found.astype(np.min_scalar_type(int(found.max())), copy=False)


def normalized(rows: NDArray[Any], memberships: Sequence[Membership]) -> Matrix:
    """Apply Equation 10 to raw values or to levels, whichever the memberships take."""
    low, high = np.array([[f.low, max(f.low, f.high)] for f in memberships], np.float64).T
    result: Matrix = rows.astype(np.float64, order="C")
    np.clip(result, low, high, out=result)
    result -= low
    result /= np.where(high > low, high - low, 1)
    return result


def degrees(rows: Matrix, memberships: Sequence[Membership]) -> Matrix:
    """Return the memberships of raw rows."""
    ladders = {j: f.ladder for j, f in enumerate(memberships) if f.ladder}
    if ladders:
        low, high = np.array([[a.minimum, a.maximum] for a in ladders.values()]).T[..., None]
        columns = rows.T.copy()
        columns[[*ladders]] = _levels(columns[[*ladders]].clip(low, high), [*ladders.values()])
        rows = columns.T
    return normalized(rows, memberships)
