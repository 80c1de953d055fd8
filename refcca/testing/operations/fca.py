"""Operations of classical formal concept analysis."""

from typing import Any

from hypothesis import strategies as st

from refcca import fca
from refcca.engines import Engine, on_engine
from refcca.testing.judges import (
    same_set,
    same_set_pairs,
    show_set,
    show_set_pairs,
)
from refcca.testing.operation import (
    Case,
    Labels,
    Operation,
    Rows,
    context_case,
    plain,
    plain_concepts,
)
from refcca.testing.strategies import (
    contexts,
    irregular_contexts,
    large_contexts,
    shaped_contexts,
    subsets,
)

_PLAIN, _LARGE = contexts().map(context_case), large_contexts().map(context_case)
SMALL_CASES = _PLAIN, (irregular_contexts() | shaped_contexts()).map(context_case)
ALL_CASES = *SMALL_CASES, _LARGE


def concepts(engine: Engine, objects: Labels, attributes: Labels, rows: Rows) -> list[Any]:
    """Return every concept, as (extent, intent).

    The intent is all that the extent's objects share, and the extent is all who have the intent.
    """
    K = fca.Context.from_matrix(rows, objects, attributes)
    return plain_concepts(on_engine(engine, fca.concepts)(K), objects, attributes)


def covers(engine: Engine, objects: Labels, attributes: Labels, rows: Rows) -> list[Any]:
    """Return every cover, as (lower intent, upper intent).

    The lower concept's intent strictly contains the upper one's, and no intent lies between them.
    """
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

    return [cases.flatmap(choose) for cases in (_PLAIN, _LARGE)]


OPERATIONS = [
    Operation(concepts, "fca/concepts", ALL_CASES, same_set_pairs, show_set_pairs),
    Operation(covers, "fca/covers", ALL_CASES, same_set_pairs, show_set_pairs),
    Operation(common_attributes, "fca/galois-connection", _choosing("objects"), same_set, show_set),
    Operation(common_objects, "fca/galois-connection", _choosing("attributes"), same_set, show_set),
]
