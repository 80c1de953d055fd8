"""Hypothesis strategies for incomplete fuzzy contexts and their parameters."""

from collections.abc import Sequence

from hypothesis import strategies as st

from refcca.testing.strategies.fca import large_contexts
from refcca.tolerance import IncompleteContext


def labelled(rows: Sequence[Sequence[float | None]], width: int) -> IncompleteContext[str, str]:
    """Return the context of these rows, with objects g0, g1, ... and attributes m0, m1, ..."""
    objects = [f"g{i}" for i in range(len(rows))]
    return IncompleteContext.from_matrix(rows, objects, [f"m{j}" for j in range(width)])


def shares() -> st.SearchStrategy[float]:
    """Generate 0, 0.1, ..., 1, 0.25 and 0.75. So few values often tie with each other."""
    return st.sampled_from([0, 1, 0.5, 0.6, 0.7, 0.75, 0.8, 0.9, 0.4, 0.3, 0.25, 0.2, 0.1])


def windows() -> st.SearchStrategy[tuple[float, float]]:
    """Generate windows, about half of them the default."""
    ends = shares().filter(bool)
    return st.just((0.5, 1)) | st.tuples(ends, ends).map(lambda pair: (min(pair), max(pair)))


@st.composite
def incomplete_contexts(
    draw: st.DrawFn, *, max_objects: int = 6, max_attributes: int = 5
) -> IncompleteContext[str, str]:
    """Generate small contexts with gaps, empty ones included."""
    width = draw(st.integers(0, max_attributes))
    cell = st.sampled_from([0, 1, None, None, None, 0.5, 0.6, 0.75, 0.9, 0.4, 0.2, 0.1])
    row = st.lists(cell, min_size=width, max_size=width)
    height = draw(st.integers(0, max_objects))
    return labelled(draw(st.lists(row, min_size=height, max_size=height)), width)


@st.composite
def large_incomplete_contexts(draw: st.DrawFn) -> IncompleteContext[str, str]:
    """Generate contexts that cross a 64-bit word, but have few concepts."""
    crosses = draw(large_contexts(sizes=(64, 65))).to_matrix()
    cycle = draw(st.lists(st.sampled_from([1, None, 0.6, 0.85]), min_size=2, max_size=7))
    rows = [
        [cycle[(i + 3 * j) % len(cycle)] if cross else 0 for j, cross in enumerate(row)]
        for i, row in enumerate(crosses)
    ]
    return labelled(rows, len(rows[0]))


@st.composite
def rounding_traps(draw: st.DrawFn) -> tuple[IncompleteContext[str, str], float]:
    """Generate a row or a column of which exactly α is known, though floating point says less."""
    traps = [
        (size, percent * size // 100, percent / 100)
        for size in (25, 50)
        for percent in range(100)
        if percent * size % 100 == 0 and percent / 100 * size > percent * size // 100
    ]
    size, known, alpha = draw(st.sampled_from(traps))
    line = [1 if i < known else None for i in range(size)]
    as_row = draw(st.booleans())
    return labelled([line], size) if as_row else labelled([[u] for u in line], 1), alpha
