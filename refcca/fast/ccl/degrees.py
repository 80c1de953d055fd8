"""Levels and memberships of whole tables. Tables here have one row for each attribute."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from refcca.ccl import Ladder, Membership
from refcca.fast.ccl.exact import variance
from refcca.fast.samples import Matrix

_DOUBT = 1e-9
"""A quotient this near a whole number is decided exactly. Its rounding error is below 1e-10."""


def levels(columns: Matrix, ladders: Sequence[Ladder]) -> Matrix:
    """Return `Ladder.level` of each value, having clipped it to the training range."""
    low, high, sigma = np.array([[a.minimum, a.maximum, _sigma(a)] for a in ladders]).T[..., None]
    quotients = np.clip(columns, low, high)
    quotients -= low
    quotients /= sigma
    found: Matrix = np.floor(quotients + _DOUBT)
    quotients -= found
    doubtful = ~(quotients > _DOUBT) & (found != 0)
    for j in np.flatnonzero(doubtful.any(axis=1)).tolist():
        values, where = np.unique(columns[j, doubtful[j]], return_inverse=True)
        exact = [ladders[j].level(min(value, ladders[j].maximum)) for value in values.tolist()]
        found[j, doubtful[j]] = np.array(exact)[where]
    return found


def _sigma(ladder: Ladder) -> float:
    """Return σ, or NaN, which sends every value to the oracle, if σ² is no ordinary float."""
    span = ladder.maximum - ladder.minimum
    if span == 0:
        return 1.0
    return float(float(ladder.variance) ** 0.5) if 1e-100 < span < 1e100 else np.nan


def measure(columns: Matrix) -> tuple[list[Ladder], Matrix]:
    """Return `Ladder.of` each attribute, and the levels of its values."""
    bounds = columns.min(axis=1).tolist(), columns.max(axis=1).tolist()
    ladders = [*map(Ladder, *bounds, map(variance, columns))]
    found = levels(columns, ladders)
    seen = (np.bincount(row).nonzero()[0].tolist() for row in found.astype(np.intp))
    return [replace(a, seen=tuple(s)) for a, s in zip(ladders, seen, strict=True)], found


def normalized(values: Matrix, memberships: Sequence[Membership]) -> Matrix:
    """Apply Equation 10 to raw values or to levels, whichever the memberships take."""
    low, high = np.array([[f.low, max(f.low, f.high)] for f in memberships], float).T[..., None]
    result: Matrix = np.clip(values, low, high)
    result -= low
    result /= np.where(high > low, high - low, 1)
    result += 0.0  # Equal degrees must have equal bytes, so −0.0 becomes 0.0.
    return result


def degrees(columns: Matrix, memberships: Sequence[Membership]) -> Matrix:
    """Return the memberships of raw values."""
    ladders = {j: f.ladder for j, f in enumerate(memberships) if f.ladder}
    if ladders:
        columns = columns.copy()
        columns[[*ladders]] = levels(columns[[*ladders]], [*ladders.values()])
    return normalized(columns, memberships)
