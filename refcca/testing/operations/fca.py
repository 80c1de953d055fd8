"""Operations of classical formal concept analysis."""

from typing import Any

from hypothesis import strategies as st

from refcca import fca
from refcca.engines import Engine, on_engine
from refcca.testing.operation import (
    Case,
    Labels,
    Operation,
    Rows,
    context_case,
    plain,
    plain_concepts,
    same_set,
    same_set_pairs,
    show_arguments,
    show_context,
    show_set,
    show_set_pairs,
)
from refcca.testing.strategies import (
    contexts,
    irregular_contexts,
    large_contexts,
    shaped_contexts,
    subsets,
)

CONTEXT_CASES = contexts().map(context_case), large_contexts().map(context_case)
HARD_CASES = (irregular_contexts() | shaped_contexts()).map(context_case)
ALL_CASES = CONTEXT_CASES[0], HARD_CASES, CONTEXT_CASES[1]


def concepts(engine: Engine, objects: Labels, attributes: Labels, rows: Rows) -> list[Any]:
    """Return every concept, as (extent, intent)."""
    K = fca.Context.from_matrix(rows, objects, attributes)
    return plain_concepts(on_engine(engine, fca.concepts)(K), objects, attributes)


def covers(engine: Engine, objects: Labels, attributes: Labels, rows: Rows) -> list[Any]:
    """Return every cover, as (lower intent, upper intent)."""
    K = fca.Context.from_matrix(rows, objects, attributes)
    found = on_engine(engine, fca.lattice)(K).covers
    return [[plain(concept.intent, attributes) for concept in pair] for pair in found]


def common_attributes(
    engine: Engine, objects: Labels, attributes: Labels, rows: Rows, chosen: Labels
) -> list[Any]:
    """Return A′: the attributes that all of the `chosen` objects have."""
    return plain(fca.Context.from_matrix(rows, objects, attributes).intent(chosen), attributes)


def common_objects(
    engine: Engine, objects: Labels, attributes: Labels, rows: Rows, chosen: Labels
) -> list[Any]:
    """Return B′: the objects that have all of the `chosen` attributes."""
    return plain(fca.Context.from_matrix(rows, objects, attributes).extent(chosen), objects)


def _choosing(side: str) -> list[st.SearchStrategy[Case]]:
    def choose(case: Case) -> st.SearchStrategy[Case]:
        return subsets(case[side]).map(lambda chosen: {**case, "chosen": chosen})

    return [cases.flatmap(choose) for cases in CONTEXT_CASES]


OPERATIONS = [
    *(
        Operation(name, claim, ALL_CASES, solve, same_set_pairs, show_context, show_set_pairs)
        for name, claim, solve in [
            ("concepts", "fca/concepts", concepts),
            ("covers", "fca/covers", covers),
        ]
    ),
    *(
        Operation(
            f.__name__,
            "fca/galois-connection",
            _choosing(side),
            f,
            same_set,
            show_arguments,
            show_set,
        )
        for f, side in [(common_attributes, "objects"), (common_objects, "attributes")]
    ),
]
