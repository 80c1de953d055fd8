"""Fuzzy formal contexts and their concepts (section 1.1)."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import le
from typing import Any, NamedTuple

from refcca.errors import InputError
from refcca.labels import distinct, known
from refcca.limits import MAX_CONCEPTS, check_limit
from refcca.samples import Vector, class_indices, column_names, numeric_rows
from refcca.text import aligned, braces, set_repr

Extent = frozenset[Any]


def show_vector(vector: Iterable[float]) -> str:
    """Write memberships to four significant digits."""
    return "(" + ", ".join(f"{value:.4g}" for value in vector) + ")"


def attribute_labels(
    table: Any, attributes: Iterable[Hashable] | None
) -> tuple[Hashable, ...] | None:
    """Return the labels given, or else a DataFrame's own."""
    return column_names(table) if attributes is None else distinct(attributes, "attribute")


@dataclass(frozen=True)
class FuzzyContext:
    """A fuzzy formal context (U, M, Ĩ): the degree to which each object has each attribute.

    Build one with `from_matrix`. A fuzzy set of attributes is a tuple of degrees, in the order of
    `attributes`.

    Attributes:
        objects: U, in the order given.
        attributes: M, in the order given.
        rows: Ĩ, one fuzzy set for each object.

    Examples:
        >>> K = FuzzyContext.from_matrix([[0.5, 1], [0.75, 0.25]], ["x1", "x2"], ["a", "b"])
        >>> K.intent({"x1", "x2"}), K.extent([0.5, 0.5])
        ((0.5, 0.25), frozenset({'x1'}))
    """

    objects: tuple[Any, ...]
    attributes: tuple[Any, ...]
    rows: Sequence[Vector]

    @staticmethod
    def from_matrix(
        matrix: Any,
        objects: Iterable[Hashable] | None = None,
        attributes: Iterable[Hashable] | None = None,
    ) -> FuzzyContext:
        """Build a context from rows of degrees in [0, 1]. Labels default to 0, 1, 2, ..."""
        names = attribute_labels(matrix, attributes)
        rows = numeric_rows(matrix, names)
        labels = distinct(range(len(rows)) if objects is None else objects, "object")
        if len(labels) != len(rows):
            raise InputError(f"there are {len(labels)} objects but {len(rows)} rows")
        if names is None:
            names = tuple(range(len(rows[0]) if rows else 0))
        for x, row in zip(labels, rows, strict=True):
            for b, degree in zip(names, row, strict=True):
                if not 0 <= degree <= 1:
                    raise InputError(f"object {x!r}, attribute {b!r}: {degree} is not in [0, 1]")
        return FuzzyContext(labels, names, tuple(rows))

    @cached_property
    def _row_of(self) -> dict[Any, Vector]:
        return dict(zip(self.objects, self.rows, strict=True))

    def intent(self, objects: Iterable[Hashable]) -> Vector:
        """Return F(X): for each attribute, the least degree among the objects (Equation 1)."""
        rows = [self._row_of[x] for x in known(objects, self._row_of.keys(), "object")]
        return tuple(map(min, zip(*rows, strict=True))) if rows else (1.0,) * len(self.attributes)

    def extent(self, degrees: Iterable[float]) -> Extent:
        """Return H(Ã): the objects that have every attribute to that degree (Equation 2)."""
        (A,) = numeric_rows([degrees], self.attributes)
        return frozenset(x for x, row in self._row_of.items() if all(map(le, A, row)))

    def __str__(self) -> str:
        rows = ([x, *(f"{degree:.4g}" for degree in row)] for x, row in self._row_of.items())
        return aligned([["", *self.attributes], *rows])


class FuzzyConcept(NamedTuple):
    """A pair (X, Ã) with F(X) = Ã and H(Ã) = X. Its extent is crisp and its intent fuzzy."""

    extent: Extent
    intent: Vector

    def __str__(self) -> str:
        return f"({braces(self.extent)}, {show_vector(self.intent)})"

    def __repr__(self) -> str:
        return f"FuzzyConcept(extent={set_repr(self.extent)}, intent={self.intent})"


def fuzzy_concepts(
    context: FuzzyContext, *, limit: int | None = MAX_CONCEPTS
) -> Sequence[FuzzyConcept]:
    """Return every fuzzy concept, sorted by intent, so that each precedes its sub-concepts.

    The intents are exactly the pointwise minima of rows, with all ones as the minimum of none.

    Raises:
        LimitError: If there are more than `limit` concepts.
    """
    intents = {context.intent([])}
    for row in context.rows:
        intents |= {tuple(map(min, intent, row)) for intent in intents}
        check_limit(len(intents), limit)
    return tuple(FuzzyConcept(context.extent(A), A) for A in sorted(intents))


def granular_concept(context: FuzzyContext, x: Hashable) -> FuzzyConcept:
    """Return (H(F(x)), F(x)), the least concept that has the object."""
    intent = context.intent([x])
    return FuzzyConcept(context.extent(intent), intent)


def granular_concepts(context: FuzzyContext) -> Sequence[FuzzyConcept]:
    """Return the objects' granular concepts, each once, in the order of the objects."""
    return tuple(dict.fromkeys(granular_concept(context, x) for x in context.objects))


def decision_classes(context: FuzzyContext, labels: Any) -> dict[Any, Extent]:
    """Return U/D: the objects of each class, with the classes in sorted order.

    Args:
        context: The objects.
        labels: A class for each object, in their order, or a mapping from objects to classes.
    """
    if isinstance(labels, Mapping):
        if missing := [x for x in context.objects if x not in labels]:
            raise InputError(f"object {missing[0]!r} has no class")
        labels = [labels[x] for x in context.objects]
    classes, indices = class_indices(labels, len(context.objects))
    members: list[list[Any]] = [[] for _ in classes]
    for x, k in zip(context.objects, indices, strict=True):
        members[k].append(x)
    return dict(zip(classes, map(frozenset, members), strict=True))
