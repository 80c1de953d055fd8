"""Operations of classical formal concept analysis."""

from typing import Any

from refcca import fca
from refcca.engines import Engine, on_engine
from refcca.testing.operation import (
    Labels,
    Operation,
    Rows,
    context_case,
    plain,
    same_set_pairs,
    show_context,
    show_set_pairs,
)
from refcca.testing.strategies import contexts, large_contexts

CONTEXT_CASES = contexts().map(context_case), large_contexts().map(context_case)


def concepts(engine: Engine, objects: Labels, attributes: Labels, rows: Rows) -> list[Any]:
    """Return every concept, as (extent, intent)."""
    K = fca.Context.from_matrix(rows, objects, attributes)
    found = on_engine(engine, fca.concepts)(K)
    return [[plain(A, objects), plain(B, attributes)] for A, B in found]


def covers(engine: Engine, objects: Labels, attributes: Labels, rows: Rows) -> list[Any]:
    """Return every cover, as (lower intent, upper intent)."""
    K = fca.Context.from_matrix(rows, objects, attributes)
    found = on_engine(engine, fca.lattice)(K).covers
    return [[plain(concept.intent, attributes) for concept in pair] for pair in found]


OPERATIONS = [
    Operation(name, claim, CONTEXT_CASES, solve, same_set_pairs, show_context, show_set_pairs)
    for name, claim, solve in [
        ("concepts", "fca/concepts", concepts),
        ("covers", "fca/covers", covers),
    ]
]
