"""Hypothesis strategies for linguistic algebras, values and contexts."""

from hypothesis import strategies as st

from refcca.linguistic import Algebra, LinguisticContext, Value


def algebras(max_hedges: int = 6) -> st.SearchStrategy[Algebra]:
    """Generate L_V(n×2), from n = 1."""
    return st.integers(1, max_hedges).map(Algebra)


def values(algebra: Algebra) -> st.SearchStrategy[Value]:
    """Generate values of one algebra."""
    return st.builds(algebra.value, st.integers(1, algebra.n), st.booleans())


@st.composite
def linguistic_contexts(
    draw: st.DrawFn, *, max_hedges: int = 4, max_objects: int = 4, max_attributes: int = 4
) -> LinguisticContext[str, str]:
    """Generate small contexts, empty ones included, labelled g0, g1, ... and m0, m1, ..."""
    algebra, width = draw(algebras(max_hedges)), draw(st.integers(0, max_attributes))
    row = st.lists(st.sampled_from(algebra.values), min_size=width, max_size=width)
    rows = draw(st.lists(row, max_size=max_objects))
    objects, attributes = [f"g{i}" for i in range(len(rows))], [f"m{j}" for j in range(width)]
    return LinguisticContext.from_matrix(algebra, rows, objects, attributes)
