"""Contexts whose cells are linguistic values, their cuts and their layered concepts."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar, get_args

from refcca import fca
from refcca.errors import InputError, require_choice
from refcca.fca.context import Context, G, M
from refcca.labels import known, label_matrix
from refcca.limits import MAX_CONCEPTS
from refcca.linguistic.algebra import Algebra, Value
from refcca.linguistic.grading import Rule, exact, graded
from refcca.text import aligned, counted

Cell = TypeVar("Cell")


@dataclass(frozen=True, repr=False)
class LinguisticContext(Generic[G, M]):
    """A fuzzy linguistic-valued formal context: one value for each object and attribute.

    Build one with `from_matrix` or `from_numbers`. `context[g, m]` is a cell. Wherever a value
    is wanted, its name will do.

    Attributes:
        algebra: Where the values come from.
        objects: U, in the order given.
        attributes: A, in the order given.
        cells: One row of values for each object.

    Examples:
        >>> L = Algebra(3)
        >>> K = LinguisticContext.from_matrix(L, [["h3c2", "h1c1", "h1c2"]], ["x"], ["a", "b", "c"])
        >>> print(K.cut(L.value(2, True)))
           a  b  c
        x  X  X  .

    References:
        Pang et al. (2022), Definition 10.
    """

    algebra: Algebra
    objects: tuple[G, ...]
    attributes: tuple[M, ...]
    cells: tuple[tuple[Value, ...], ...]

    def __post_init__(self) -> None:
        _require_algebra(self.algebra)
        cells = _converted(self._value, *label_matrix(self.cells, self.objects, self.attributes))
        object.__setattr__(self, "cells", cells)

    @staticmethod
    def from_matrix(
        algebra: Algebra,
        matrix: Iterable[Iterable[Value | str]],
        objects: Iterable[Any] | None = None,
        attributes: Iterable[Any] | None = None,
    ) -> LinguisticContext[Any, Any]:
        """Build a context from rows of values or their names. Labels default to 0, 1, 2, ..."""
        objects, attributes, rows = label_matrix(matrix, objects, attributes)
        return LinguisticContext(algebra, objects, attributes, tuple(map(tuple, rows)))

    @staticmethod
    def from_numbers(
        algebra: Algebra,
        matrix: Iterable[Iterable[Any]],
        objects: Iterable[Any] | None = None,
        attributes: Iterable[Any] | None = None,
        *,
        rule: Rule,
    ) -> LinguisticContext[Any, Any]:
        """Build a context from rows of numbers, which `rule` grades column by column."""
        _require_algebra(algebra)
        require_choice("rule", rule, get_args(Rule))
        objects, attributes, rows = label_matrix(matrix, objects, attributes)
        numbers = _converted(lambda cell: exact(cell, rule), objects, attributes, rows)
        columns = [graded(algebra, column, rule) for column in zip(*numbers, strict=True)]
        cells = tuple(tuple(column[i] for column in columns) for i in range(len(objects)))
        return LinguisticContext(algebra, objects, attributes, cells)

    def cut(self, trust: Value | str) -> Context[G, M]:
        """Return the classical context at the trust degree (信任度) λ.

        It has a cross wherever the cell is at least λ, or incomparable with λ.

        References:
            Pang et al. (2022), Definition 11.
        """
        L, trust = self.algebra, self._value(trust)
        kept = {x for x in L.values if L.leq(trust, x) or L.incomparable(trust, x)}
        crosses = [[cell in kept for cell in row] for row in self.cells]
        return Context.from_matrix(crosses, self.objects, self.attributes)

    def transposed(self) -> LinguisticContext[M, G]:
        """Return the context in which objects and attributes have changed places."""
        cells = tuple(tuple(row[j] for row in self.cells) for j in range(len(self.attributes)))
        return LinguisticContext(self.algebra, self.attributes, self.objects, cells)

    def _value(self, cell: Value | str) -> Value:
        if isinstance(cell, str):
            return self.algebra.parse(cell)
        self.algebra.require(cell)
        return cell

    def __getitem__(self, place: tuple[G, M]) -> Value:
        g, m = place
        known([g], {*self.objects}, "object")
        known([m], {*self.attributes}, "attribute")
        return self.cells[self.objects.index(g)][self.attributes.index(m)]

    def __str__(self) -> str:
        rows = ([g, *row] for g, row in zip(self.objects, self.cells, strict=True))
        return aligned([["", *self.attributes], *rows])

    def __repr__(self) -> str:
        sizes = counted(len(self.objects), "object"), counted(len(self.attributes), "attribute")
        return f"<LinguisticContext over L_V({self.algebra.n}×2): {', '.join(sizes)}>"


def layered_concepts(
    context: LinguisticContext[G, M], trust: Value | str, *, limit: int | None = MAX_CONCEPTS
) -> Sequence[fca.Concept[G, M]]:
    """Return the layered concepts (分层概念) at λ: the concepts of the cut, in lectic order."""
    return fca.concepts(context.cut(trust), limit=limit)


def layered_lattice(
    context: LinguisticContext[G, M], trust: Value | str, *, limit: int | None = MAX_CONCEPTS
) -> fca.ConceptLattice[G, M]:
    """Return LVLL_λ, the lattice of the layered concepts at λ."""
    return fca.lattice(context.cut(trust), limit=limit)


def require_cut(context: object) -> None:
    """Refuse anything but a classical context, as when the cut was forgotten."""
    if not isinstance(context, Context):
        raise InputError(
            f"expected a Context, not a {type(context).__name__}; "
            "a LinguisticContext gives one with .cut(trust)"
        )


def _require_algebra(algebra: object) -> None:
    if not isinstance(algebra, Algebra):
        raise InputError(f"expected an algebra, such as Algebra(3), not {algebra!r}")


def _converted(
    convert: Callable[[Any], Cell],
    objects: Sequence[Any],
    attributes: Sequence[Any],
    rows: Sequence[Sequence[Any]],
) -> tuple[tuple[Cell, ...], ...]:
    def at(g: Any, m: Any, cell: Any) -> Cell:
        try:
            return convert(cell)
        except InputError as error:
            raise InputError(f"object {g!r}, attribute {m!r}: {error}") from None

    return tuple(
        tuple(at(g, m, cell) for m, cell in zip(attributes, row, strict=True))
        for g, row in zip(objects, rows, strict=True)
    )
