"""A worked table for Hu and Wang's definitions, and the witnesses of our errata."""

from collections.abc import Sequence

from refcca.tolerance import IncompleteContext


def _context(attributes: str, *rows: Sequence[float | None]) -> IncompleteContext[int, str]:
    return IncompleteContext.from_matrix(rows, range(1, len(rows) + 1), attributes.split())


TABLE_1 = IncompleteContext.from_matrix(
    [[1, 0, 0, 1], [0, 1, 1, 0], [1, 0, 1, 0], [0, 0, 1, 0]],
    ["x1", "x2", "x3", "x4"],
    ["a", "b", "c", "d"],
)
"""The paper's classical context. It has no gaps, and seven concepts."""

WORKED = _context("a b c", [0.9, 0.7, 0.2], [0.8, None, 0.6], [0.1, None, 0.9], [0.6, 0.3, 0.4])
"""Our own example, since the page that we have gives none."""

ONE_KNOWN_CELL = _context("a", [1])
"""Nothing is missing, yet "more than" in place of "at least" drops its concept."""

ONE_MISSING_CELL = _context("a", [None])
"""Its only concept is rough, and has no proper sub-concept."""

GAP_LOST_BELOW = _context("a b", [None, 0], [1, 1], [1, 1])
"""The rough concept ({1, 2, 3}, {a}) has one proper sub-concept, the exact ({2, 3}, {a, b})."""

NO_JOIN = _context("a b c", [None, 0, 0], [1, 1, 0], [1, 0, 1])
"""At α = β = 1 the top concept is dropped, which leaves two concepts with no upper bound."""

SEVEN_OF_25 = _context("a", *[[1]] * 7, *[[None]] * 18)
"""Exactly 0.28 of its column is known, but in floating point 0.28 × 25 is more than 7."""
