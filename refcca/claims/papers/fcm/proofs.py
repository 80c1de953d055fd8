"""Proofs by sympy about Equation 1, for every real x and every λ > 0."""

from typing import Any

from refcca.claims.evidence import symbolic


def _sigmoid() -> tuple[Any, Any, Any]:
    """Return f, x and λ."""
    import sympy  # Slow to load.

    x, steepness = sympy.Symbol("x", real=True), sympy.Symbol("λ", positive=True)
    return 1 / (1 + sympy.exp(-steepness * x)), x, steepness


def _lies_between_0_and_1(true: bool) -> bool:
    f, *_ = _sigmoid()
    return bool(f.is_positive and (1 - (f if true else 2 * f)).factor().is_positive)


def _slope_is_bounded(true: bool) -> bool:
    """Write λ/4 - f′ as a square plus a remainder. The false twin has λ/5."""
    f, x, steepness = _sigmoid()
    square = steepness * (2 * f - 1) ** 2 / 4
    remainder = (steepness / (4 if true else 5) - f.diff(x) - square).simplify()
    return bool(f.diff(x).is_positive and square.is_nonnegative and remainder.is_nonnegative)


RANGE = symbolic("proved on a model", "the sigmoid lies in (0, 1)", _lies_between_0_and_1)
SLOPE = symbolic("proved on a model", "0 < f′ ≤ λ/4 for Equation 1", _slope_is_bounded)
