"""Hypothesis strategies for many-valued and graded tables."""

from typing import Any

from hypothesis import strategies as st

from refcca import fca
from refcca.fca.residuated import V


@st.composite
def tables(
    draw: st.DrawFn, cells: st.SearchStrategy[Any], *, max_rows: int = 5, max_columns: int = 3
) -> list[list[Any]]:
    """Generate matrices with at least one cell."""
    width = draw(st.integers(1, max_columns))
    row = st.lists(cells, min_size=width, max_size=width)
    return draw(st.lists(row, min_size=1, max_size=max_rows))


def graded_contexts(
    algebra: fca.ResiduatedLattice[V], *, max_objects: int = 3, max_attributes: int = 3
) -> st.SearchStrategy[fca.GradedContext[int, int, V]]:
    """Generate small graded contexts, with labels 0, 1, 2, ..."""
    cells = st.sampled_from(algebra.values)
    matrices = tables(cells, max_rows=max_objects, max_columns=max_attributes)
    return matrices.map(lambda matrix: fca.GradedContext.from_matrix(algebra, matrix))
