"""The axioms of a lattice implication algebra, and a checker for anyone's finite algebra."""

from collections.abc import Callable, Iterable, Mapping
from itertools import product
from typing import Any, NamedTuple, Protocol

from refcca.errors import InputError


class FiniteAlgebra(Protocol):
    """What the axioms speak of. An `Algebra` is one, and so is a fitting `SimpleNamespace`."""

    @property
    def values(self) -> Iterable[Any]:
        """The elements."""

    @property
    def top(self) -> Any:
        """I."""

    @property
    def bottom(self) -> Any:
        """O."""

    def join(self, x: Any, y: Any, /) -> Any:
        """Return x ∨ y."""

    def meet(self, x: Any, y: Any, /) -> Any:
        """Return x ∧ y."""

    def negate(self, x: Any, /) -> Any:
        """Return x′."""

    def implies(self, x: Any, y: Any, /) -> Any:
        """Return x → y."""


class Axiom(NamedTuple):
    """An equation, and the test `holds(L, x, y, z)` of it on one triple."""

    statement: str
    holds: Callable[[Any, Any, Any, Any], bool]


LATTICE_AXIOMS: Mapping[str, Axiom] = {
    "commutativity": Axiom(
        "x ∨ y = y ∨ x and x ∧ y = y ∧ x",
        lambda L, x, y, z: L.join(x, y) == L.join(y, x) and L.meet(x, y) == L.meet(y, x),
    ),
    "associativity of ∨": Axiom(
        "x ∨ (y ∨ z) = (x ∨ y) ∨ z",
        lambda L, x, y, z: L.join(x, L.join(y, z)) == L.join(L.join(x, y), z),
    ),
    "associativity of ∧": Axiom(
        "x ∧ (y ∧ z) = (x ∧ y) ∧ z",
        lambda L, x, y, z: L.meet(x, L.meet(y, z)) == L.meet(L.meet(x, y), z),
    ),
    "absorption": Axiom(
        "x ∨ (x ∧ y) = x = x ∧ (x ∨ y)",
        lambda L, x, y, z: L.join(x, L.meet(x, y)) == x == L.meet(x, L.join(x, y)),
    ),
    "bounds": Axiom(
        "x ∨ O = x = x ∧ I", lambda L, x, y, z: L.join(x, L.bottom) == x == L.meet(x, L.top)
    ),
    "involution": Axiom("x″ = x", lambda L, x, y, z: L.negate(L.negate(x)) == x),
    "order reversal": Axiom(
        "(x ∨ y)′ = x′ ∧ y′",
        lambda L, x, y, z: L.negate(L.join(x, y)) == L.meet(L.negate(x), L.negate(y)),
    ),
}
"""A bounded lattice with an order-reversing involution, which Definition 8 presupposes."""

IMPLICATION_AXIOMS: Mapping[str, Axiom] = {
    "axiom 1": Axiom(
        "x → (y → z) = y → (x → z)",
        lambda L, x, y, z: L.implies(x, L.implies(y, z)) == L.implies(y, L.implies(x, z)),
    ),
    "axiom 2": Axiom("x → x = I", lambda L, x, y, z: L.implies(x, x) == L.top),
    "axiom 3": Axiom(
        "x → y = y′ → x′",
        lambda L, x, y, z: L.implies(x, y) == L.implies(L.negate(y), L.negate(x)),
    ),
    "axiom 4": Axiom(
        "x → y = y → x = I only if x = y",
        lambda L, x, y, z: x == y or not (L.implies(x, y) == L.implies(y, x) == L.top),
    ),
    "axiom 5": Axiom(
        "(x → y) → y = (y → x) → x",
        lambda L, x, y, z: L.implies(L.implies(x, y), y) == L.implies(L.implies(y, x), x),
    ),
    "axiom 6": Axiom(
        "(x ∨ y) → z = (x → z) ∧ (y → z)",
        lambda L, x, y, z: L.implies(L.join(x, y), z) == L.meet(L.implies(x, z), L.implies(y, z)),
    ),
    "axiom 7": Axiom(
        "(x ∧ y) → z = (x → z) ∨ (y → z)",
        lambda L, x, y, z: L.implies(L.meet(x, y), z) == L.join(L.implies(x, z), L.implies(y, z)),
    ),
}
"""The seven axioms of Definition 8, with 6 and 7 corrected."""

AXIOMS: Mapping[str, Axiom] = {**LATTICE_AXIOMS, **IMPLICATION_AXIOMS}
"""Everything that a lattice implication algebra obeys."""


class Violation(NamedTuple):
    """An axiom, and the first triple (x, y, z) on which it fails."""

    axiom: str
    statement: str
    triple: tuple[Any, Any, Any]

    def __str__(self) -> str:
        x, y, z = self.triple
        return f"{self.axiom}, {self.statement}, fails at x = {x}, y = {y}, z = {z}"


def check_algebra(
    algebra: FiniteAlgebra, axioms: Mapping[str, Axiom] = AXIOMS
) -> tuple[Violation, ...]:
    """Try each axiom on every triple, and return those that fail, in order.

    If the operations lead out of `values`, that alone is reported, as `closure`.

    Examples:
        Gödel's implication on a chain of three is not a lattice implication:

        >>> from types import SimpleNamespace
        >>> goedel = SimpleNamespace(
        ...     values=[0, 1, 2], bottom=0, top=2, join=max, meet=min,
        ...     negate=lambda x: 2 - x, implies=lambda x, y: 2 if x <= y else y,
        ... )
        >>> print(check_algebra(goedel)[0])
        axiom 3, x → y = y′ → x′, fails at x = 1, y = 0, z = 0

    References:
        Pang et al. (2022), Definition 8.
    """
    for part in ("values", "top", "bottom", "join", "meet", "negate", "implies"):
        if not hasattr(algebra, part):
            raise InputError(f"the algebra has no `{part}`")
    values = tuple(algebra.values)
    if not values:
        raise InputError("the algebra has no values")

    def is_closed(L: FiniteAlgebra, x: Any, y: Any, z: Any) -> bool:
        results = L.bottom, L.top, L.negate(x), L.join(x, y), L.meet(x, y), L.implies(x, y)
        return all(result in values for result in results)

    def violations(name: str, axiom: Axiom) -> tuple[Violation, ...]:
        for x, y, z in product(values, repeat=3):
            if not axiom.holds(algebra, x, y, z):
                return (Violation(name, axiom.statement, (x, y, z)),)
        return ()

    closure = Axiom("O, I, x′, x ∨ y, x ∧ y and x → y are values", is_closed)
    return violations("closure", closure) or tuple(
        violation for name, axiom in axioms.items() for violation in violations(name, axiom)
    )
