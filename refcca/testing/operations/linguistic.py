"""Operations on linguistic values, partial order diagrams and reducts."""

from collections.abc import Hashable
from typing import Any

from hypothesis import strategies as st

from refcca import Context, linguistic
from refcca.engines import Engine, on_engine
from refcca.labels import distinct, known
from refcca.laws.linguistic import diagram_fault
from refcca.linguistic import Algebra, Node, Value
from refcca.testing.judges import (
    same_items,
    same_set,
    same_values,
    set_pairs,
    show_set,
    show_set_pairs,
)
from refcca.testing.operation import Case, Labels, Operation, Rows, case_context, plain
from refcca.testing.operations.fca import ALL_CASES, SMALL_CASES
from refcca.testing.strategies.linguistic import algebras, linguistic_contexts, values
from refcca.text import braces

Pair = list[Any]
"""A value as `[hedge, truth]`."""


def _pair(x: Value) -> Pair:
    return [x.hedge, x.truth]


def linguistic_operations(engine: Engine, n: int, x: Pair, y: Pair) -> dict[str, Any]:
    """Return `leq`, `join`, `meet` and `implies` of x and y, and `negate` of x, as a mapping.

    A value of L_V(n×2) is `[hedge, truth]`: the hedge from 1 to n, and true for c₂. `leq` is a
    boolean, and the others are values.
    """
    L = Algebra(n)
    a, b = L.value(*x), L.value(*y)
    results = {"join": L.join(a, b), "meet": L.meet(a, b), "implies": L.implies(a, b)}
    pairs = {name: _pair(value) for name, value in results.items()}
    return {"leq": L.leq(a, b), **pairs, "negate": _pair(L.negate(a))}


def linguistic_cut(engine: Engine, n: int, cells: list[list[Pair]], trust: Pair) -> Rows:
    """Return rows of booleans: true where a cell is at least `trust`, or incomparable with it.

    A value of L_V(n×2) is `[hedge, truth]`: the hedge from 1 to n, and true for c₂.
    """
    L = Algebra(n)
    matrix = [[L.value(*cell) for cell in row] for row in cells]
    return linguistic.LinguisticContext.from_matrix(L, matrix).cut(L.value(*trust)).to_matrix()


def partial_order_diagram(
    engine: Engine, objects: Labels, attributes: Labels, rows: Rows
) -> list[Any]:
    """Return the diagram's nodes as (attributes, objects), with the root but not the bottom.

    Each child adds an attribute that covers most of its parent's objects still left. Ties may be
    broken in any way.
    """
    diagram = on_engine(engine, linguistic.diagram)(Context.from_matrix(rows, objects, attributes))
    return [[plain(B, attributes), plain(X, objects)] for B, X in diagram.nodes]


def reduct(engine: Engine, objects: Labels, attributes: Labels, rows: Rows) -> list[Hashable]:
    """Return the attributes of any one reduct: a minimal set that tells unequal rows apart."""
    K = Context.from_matrix(rows, objects, attributes)
    return plain(on_engine(engine, linguistic.llar)(K).reduct, attributes)


def reducts(engine: Engine, objects: Labels, attributes: Labels, rows: Rows) -> list[Any]:
    """Return every reduct once, each as its attributes."""
    K = Context.from_matrix(rows, objects, attributes)
    return [plain(D, attributes) for D in on_engine(engine, linguistic.reducts)(K)]


def core(engine: Engine, objects: Labels, attributes: Labels, rows: Rows) -> list[Hashable]:
    """Return the attributes that belong to every reduct."""
    K = Context.from_matrix(rows, objects, attributes)
    return plain(on_engine(engine, linguistic.core)(K), attributes)


def _attribute_set(answer: Any) -> frozenset[Hashable]:
    return frozenset(distinct(answer, "attribute"))


def _judge_diagram(case: Case, expected: Any, received: Any) -> str | None:
    """The nodes of any breaking of ties are right, in any order, once each."""
    return diagram_fault(case_context(case), [Node(*pair) for pair in set_pairs(received)])


def _judge_reduct(case: Case, expected: Any, received: Any) -> str | None:
    """Any reduct is right, in any order."""
    K = case_context(case)
    D = known(_attribute_set(received), K.all_attributes, "attribute")
    classes = linguistic.partition(K)
    if merged := [X for X in linguistic.partition(K, D) if X not in classes]:
        return f"it gives {braces(merged[0])} one row, though their rows are not all equal"
    spare = (d for d in plain(D, K.attributes) if linguistic.is_consistent(K, D - {d}))
    return next((f"it is not minimal: {d} can be deleted" for d in spare), None)


def _pairs_in(L: Algebra) -> st.SearchStrategy[Case]:
    value = values(L).map(_pair)
    return st.builds(lambda x, y: {"n": L.n, "x": x, "y": y}, value, value)


def _cuts_of(K: linguistic.LinguisticContext[str, str]) -> st.SearchStrategy[Case]:
    cells = [[*map(_pair, row)] for row in K.cells]
    return values(K.algebra).map(lambda x: {"n": K.algebra.n, "cells": cells, "trust": _pair(x)})


_PAIRS, _CUTS = algebras(9).flatmap(_pairs_in), linguistic_contexts().flatmap(_cuts_of)

OPERATIONS = [
    Operation(linguistic_operations, "linguistic/definition-9", [_PAIRS], same_values),
    Operation(linguistic_cut, "linguistic/definition-11", [_CUTS], same_values),
    Operation(
        partial_order_diagram,
        "linguistic/definition-12",
        SMALL_CASES,
        _judge_diagram,
        show_set_pairs,
    ),
    Operation(reduct, "linguistic/definition-15", ALL_CASES, _judge_reduct, show_set),
    # A wide context can have too many reducts to list.
    Operation(reducts, "linguistic/definition-15", SMALL_CASES, same_items(_attribute_set, braces)),
    Operation(core, "linguistic/theorem-1", ALL_CASES, same_set, show_set),
]
