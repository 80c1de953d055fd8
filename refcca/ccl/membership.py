"""From raw values to levels and to degrees of membership (Equations 10 to 12)."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from math import floor, inf, isqrt
from statistics import pvariance
from typing import Literal

from refcca.errors import InputError

MembershipKind = Literal["levels", "minmax", "clip"]


def normalize(value: float, low: float, high: float) -> float:
    """Return where a value lies between `low` and `high`, from 0 to 1 (Equation 10).

    A value outside them counts as the nearer one. If they are equal, the degree is 0.
    """
    return (min(max(value, low), high) - low) / (high - low) if high > low else 0.0


def coarsen(levels: Sequence[int]) -> list[int]:
    """Return a column's next scale: its least level becomes the second least (Equation 12).

    Examples:
        >>> coarsen([0, 3, 1, 0])
        [1, 3, 1, 1]
    """
    least = min(levels)
    second = min(set(levels) - {least}, default=least)
    return [second if level == least else level for level in levels]


@dataclass(frozen=True)
class Ladder:
    """How one attribute's values fall into levels, one standard deviation high.

    Attributes:
        minimum: The least training value.
        maximum: The greatest.
        variance: σ² of the training values, as a population, exactly.
        seen: The levels that they reach, ascending.

    Examples:
        >>> ladder = Ladder.of([0, 1, 0, 1])
        >>> ladder.level(0.99), ladder.level(1), ladder.seen
        (1, 2, (0, 2))
    """

    minimum: float
    maximum: float
    variance: Fraction
    seen: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        if self.maximum - self.minimum == inf:
            raise InputError(
                f"a column runs from {self.minimum} to {self.maximum}, which is too far to subtract"
            )

    @staticmethod
    def of(values: Sequence[float]) -> Ladder:
        """Measure a column of training values."""
        ladder = Ladder(min(values), max(values), pvariance(map(Fraction, values)))
        return replace(ladder, seen=tuple(sorted(set(map(ladder.level, set(values))))))

    def level(self, value: float) -> int:
        """Return ⌊(value − minimum) / σ⌋ (Equation 11), or 0 below the minimum or if σ is 0.

        σ is seldom rational, so the quotient is squared. No rounding can then cross an edge.
        """
        if value <= self.minimum or self.variance == 0:
            return 0
        return isqrt(floor((Fraction(value) - Fraction(self.minimum)) ** 2 / self.variance))

    def edge(self, level: int) -> float:
        """Return minimum + level · σ, where a level starts, as a float."""
        span = self.maximum - self.minimum
        # σ² itself may be too large or too small for a float.
        share = float(self.variance / Fraction(span) ** 2) ** 0.5 if span else 0.0
        return float(self.minimum + level * share * span)

    def membership(self, scale: int, kind: MembershipKind = "levels") -> Membership:
        """Return the map from raw values to degrees, at a scale.

        Applying Equation 12 `scale` − 1 times raises every level to the `scale`-th one seen.
        """
        lowest = self.seen[min(scale, len(self.seen)) - 1]
        if kind == "levels":
            return Membership(lowest, self.seen[-1], self)
        return Membership(self.edge(lowest) if kind == "clip" else self.minimum, self.maximum)


@dataclass(frozen=True)
class Membership:
    """Equation 10 between two bounds, applied to a value's level if there is a `ladder`."""

    low: float
    high: float
    ladder: Ladder | None = None

    def __call__(self, value: float) -> float:
        """Return the degree of a raw value."""
        return normalize(self.ladder.level(value) if self.ladder else value, self.low, self.high)
