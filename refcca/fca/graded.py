"""Concepts of a context whose cells are truth values."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, reduce
from itertools import product
from math import isclose
from typing import Any, Generic, NamedTuple

from refcca.errors import InputError, require_mapping
from refcca.fca.context import Context, G, M
from refcca.fca.order import ConceptLattice, lattice
from refcca.fca.residuated import ResiduatedLattice, V
from refcca.labels import Label, known, label_matrix
from refcca.limits import MAX_GRADED_CONCEPTS, advising
from refcca.text import braces

_ROUNDING = 1e-7
"""How far a float may lie from its fraction. Single precision is within this."""


class GradedConcept(NamedTuple, Generic[G, M, V]):
    """A pair (A, B) with A′ = B and B′ = A. Each maps every label to its degree."""

    extent: Mapping[G, V]
    intent: Mapping[M, V]

    def __str__(self) -> str:
        return f"({degrees_text(self.extent)}, {degrees_text(self.intent)})"


def degrees_text(degrees: Mapping[Any, Any]) -> str:
    """Write a graded set as `{a: 1, b: 1/2}`."""
    return braces([f"{label}: {degree}" for label, degree in degrees.items()])


@dataclass(frozen=True)
class GradedContext(Generic[G, M, V]):
    """Objects, attributes, and the degree I(g, m) to which each object has each attribute.

    Build one with `from_matrix`.
    """

    algebra: ResiduatedLattice[V]
    objects: tuple[G, ...]
    attributes: tuple[M, ...]
    degrees: Mapping[tuple[G, M], V]

    @staticmethod
    def from_matrix(
        algebra: ResiduatedLattice[V],
        matrix: Iterable[Iterable[Any]],
        objects: Iterable[Any] | None = None,
        attributes: Iterable[Any] | None = None,
    ) -> GradedContext[Any, Any, V]:
        """Build a context from rows of the algebra's values. A float may stand for a fraction."""
        objects, attributes, rows = label_matrix(matrix, objects, attributes)
        degrees = {
            (g, m): _degree(algebra, cell, f"object {g!r}, attribute {m!r}")
            for g, row in zip(objects, rows, strict=True)
            for m, cell in zip(attributes, row, strict=True)
        }
        return GradedContext(algebra, objects, attributes, degrees)

    def intent(self, objects: Mapping[G, Any]) -> dict[M, V]:
        """Return A′, where A′(m) = ⋀ A(g) → I(g, m). An object that is left out has degree 0."""
        L, A = self.algebra, self._graded(objects, self.objects, "object")
        return {
            m: reduce(L.meet, (L.implies(A[g], self.degrees[g, m]) for g in A), L.top)
            for m in self.attributes
        }

    def extent(self, attributes: Mapping[M, Any]) -> dict[G, V]:
        """Return B′, where B′(g) = ⋀ B(m) → I(g, m)."""
        L, B = self.algebra, self._graded(attributes, self.attributes, "attribute")
        return {
            g: reduce(L.meet, (L.implies(B[m], self.degrees[g, m]) for m in B), L.top)
            for g in self.objects
        }

    def classical(self) -> Context[tuple[G, V], tuple[M, V]]:
        """Return a context with the same lattice: (g, a) has (m, b) when a ⊗ b ≤ I(g, m)."""
        L = self.algebra

        @cache
        def allowed(a: V, degree: V) -> list[V]:
            return [b for b in L.values if L.leq(L.multiply(a, b), degree)]

        rows = {
            (g, a): [(m, b) for m in self.attributes for b in allowed(a, self.degrees[g, m])]
            for g, a in product(self.objects, L.values)
        }
        return Context.from_rows(rows, product(self.attributes, L.values))

    def _graded(
        self, given: Mapping[Label, Any], labels: Sequence[Label], kind: str
    ) -> dict[Label, V]:
        require_mapping(given, kind, "degree")
        known(given, {*labels}, kind)
        return {x: _degree(self.algebra, cell, f"{kind} {x!r}") for x, cell in given.items()}


@dataclass(frozen=True)
class GradedLattice(Generic[G, M, V]):
    """All graded concepts, from the top down, with covers as in a `ConceptLattice`."""

    concepts: tuple[GradedConcept[G, M, V], ...]
    cover_indices: Sequence[tuple[int, int]]


def graded_lattice(
    context: GradedContext[G, M, V], *, limit: int | None = MAX_GRADED_CONCEPTS
) -> GradedLattice[G, M, V]:
    """Return the graded concepts and their covers, in the lectic order of the classical context.

    Raises:
        LimitError: If there are more than `limit` concepts.

    Examples:
        >>> from refcca.fca import Lukasiewicz
        >>> K = GradedContext.from_matrix(Lukasiewicz(3), [[0.5]], ["g"], ["m"])
        >>> print(*graded_lattice(K).concepts)
        ({g: 1}, {m: 1/2}) ({g: 1/2}, {m: 1})
    """
    return graded_by(lattice, context, limit)


def graded_by(
    search: Callable[..., ConceptLattice[Any, Any]],
    context: GradedContext[G, M, V],
    limit: int | None,
) -> GradedLattice[G, M, V]:
    """Find the lattice of the classical context. A label's degree is the join of its pairs."""
    L = context.algebra
    with advising("use fewer attributes or truth values"):
        classical = search(context.classical(), limit=limit)

    def graded(pairs: Iterable[tuple[Label, V]], labels: Iterable[Label]) -> dict[Label, V]:
        degrees = dict.fromkeys(labels, L.bottom)
        for label, degree in pairs:
            degrees[label] = L.join(degrees[label], degree)
        return degrees

    found = (
        GradedConcept(graded(A, context.objects), graded(B, context.attributes))
        for A, B in classical
    )
    return GradedLattice(tuple(found), classical.cover_indices)


def _degree(algebra: ResiduatedLattice[V], cell: Any, place: str) -> V:
    for value in algebra.values:
        if cell == value or _stands_for(cell, value):
            return value
    if isinstance(cell, str):
        raise InputError(f"{place}: {cell!r} is text, not a truth value")
    shown = [*algebra.values] if len(algebra.values) < 12 else [*algebra.values[:3], "..."]
    raise InputError(f"{place}: {cell} is not one of the truth values {braces(shown)}")


def _stands_for(cell: object, value: object) -> bool:
    return (
        isinstance(cell, float)
        and isinstance(value, Fraction)
        and isclose(cell, value, abs_tol=_ROUNDING)
    )
