"""Transfer functions (阈值函数), which turn a node's net input into its next value."""

import math
from dataclasses import dataclass

from refcca.errors import InputError, require_choice
from refcca.fcm.checks import positive

ZERO = 1e-12
"""A net input this near 0 is 0 to the step functions, so that 0.1 + 0.2 - 0.3 does not fire."""


@dataclass(frozen=True)
class Sigmoid:
    """Equation 1: f(x) = 1 / (1 + exp(-λx)), with steepness λ > 0.

    Examples:
        >>> Sigmoid(1)(0), Sigmoid(1e300)(-1)
        (0.5, 0.0)
    """

    steepness: float = 1.0

    def __post_init__(self) -> None:
        object.__setattr__(self, "steepness", positive("steepness", self.steepness))

    def __call__(self, x: float) -> float:
        """Return f(x)."""
        small = math.exp(-self.steepness * abs(x))  # Never above 1, so it cannot overflow.
        return 1 / (1 + small) if x >= 0 else small / (1 + small)


@dataclass(frozen=True)
class Tanh:
    """f(x) = tanh(λx), with steepness λ > 0. Values lie between -1 and 1."""

    steepness: float = 1.0

    def __post_init__(self) -> None:
        object.__setattr__(self, "steepness", positive("steepness", self.steepness))

    def __call__(self, x: float) -> float:
        """Return f(x)."""
        return math.tanh(self.steepness * x)


@dataclass(frozen=True)
class Bivalent:
    """f(x) is 1 for x > 0, and otherwise 0."""

    def __call__(self, x: float) -> float:
        """Return f(x)."""
        return 1.0 if x > ZERO else 0.0


@dataclass(frozen=True)
class Trivalent:
    """f(x) is the sign of x: -1, 0 or 1."""

    def __call__(self, x: float) -> float:
        """Return f(x)."""
        return 1.0 if x > ZERO else -1.0 if x < -ZERO else 0.0


Transfer = Sigmoid | Tanh | Bivalent | Trivalent

SMOOTH: dict[str, type[Sigmoid | Tanh]] = {"sigmoid": Sigmoid, "tanh": Tanh}
STEPPED: dict[str, type[Bivalent | Trivalent]] = {"bivalent": Bivalent, "trivalent": Trivalent}
TRANSFERS = (*SMOOTH, *STEPPED)


def transfer_named(name: str, steepness: float | None = None) -> Transfer:
    """Return `sigmoid`, `tanh`, `bivalent` or `trivalent`. Only the first two have a steepness.

    Examples:
        >>> transfer_named("tanh", 2), transfer_named("sigmoid"), transfer_named("bivalent")
        (Tanh(steepness=2.0), Sigmoid(steepness=1.0), Bivalent())
    """
    require_choice("transfer", name, TRANSFERS)
    if name in SMOOTH:
        return SMOOTH[name](1.0 if steepness is None else steepness)
    if steepness is not None:
        raise InputError(f"the {name} transfer has no steepness")
    return STEPPED[name]()
