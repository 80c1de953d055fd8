"""Structures of truth values."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Protocol, TypeVar

from refcca.errors import InputError
from refcca.limits import MAX_CHAIN

V = TypeVar("V", bound=Hashable)


class ResiduatedLattice(Protocol[V]):
    """A finite lattice with a commutative, associative product whose unit is the top.

    The product and the implication are adjoint: a ⊗ b ≤ c exactly when a ≤ b → c.
    """

    @property
    def values(self) -> Sequence[V]:
        """Every truth value."""

    @property
    def top(self) -> V:
        """Fully true."""

    @property
    def bottom(self) -> V:
        """Fully false."""

    def leq(self, a: V, b: V, /) -> bool:
        """Tell whether a ≤ b."""

    def meet(self, a: V, b: V, /) -> V:
        """Return a ∧ b."""

    def join(self, a: V, b: V, /) -> V:
        """Return a ∨ b."""

    def multiply(self, a: V, b: V, /) -> V:
        """Return a ⊗ b."""

    def implies(self, a: V, b: V, /) -> V:
        """Return a → b."""


@dataclass(frozen=True)
class _Chain:
    size: int

    top = Fraction(1)
    bottom = Fraction(0)

    def __post_init__(self) -> None:
        if not isinstance(self.size, int) or not 2 <= self.size <= MAX_CHAIN:
            raise InputError(f"a chain has from 2 to {MAX_CHAIN} values, not {self.size!r}")

    @cached_property
    def values(self) -> tuple[Fraction, ...]:
        return tuple(Fraction(k, self.size - 1) for k in range(self.size))

    def leq(self, a: Fraction, b: Fraction) -> bool:
        return a <= b

    def meet(self, a: Fraction, b: Fraction) -> Fraction:
        return min(a, b)

    def join(self, a: Fraction, b: Fraction) -> Fraction:
        return max(a, b)


class Lukasiewicz(_Chain):
    """The Łukasiewicz chain of `size` evenly spaced fractions from 0 to 1."""

    def multiply(self, a: Fraction, b: Fraction) -> Fraction:
        """Return max(0, a + b − 1)."""
        return max(self.bottom, a + b - 1)

    def implies(self, a: Fraction, b: Fraction) -> Fraction:
        """Return min(1, 1 − a + b)."""
        return min(self.top, 1 - a + b)


class Godel(_Chain):
    """The Gödel chain of `size` evenly spaced fractions from 0 to 1."""

    def multiply(self, a: Fraction, b: Fraction) -> Fraction:
        """Return min(a, b)."""
        return min(a, b)

    def implies(self, a: Fraction, b: Fraction) -> Fraction:
        """Return 1 if a ≤ b, and otherwise b."""
        return self.top if a <= b else b


CHAINS: Mapping[str, Callable[[int], ResiduatedLattice[Fraction]]] = {
    "lukasiewicz": Lukasiewicz,
    "godel": Godel,
}
"""The chains, by the names that files and the command line use."""
