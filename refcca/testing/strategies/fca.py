"""Hypothesis strategies for contexts. They shrink towards small tables with few crosses."""

from collections.abc import Callable, Sequence

from hypothesis import strategies as st

from refcca.fca import Context

WORD_BOUNDARIES = (63, 64, 65, 129)
"""Sizes at which code that packs sets into 64-bit words tends to break."""

_SHAPES: Sequence[Callable[[int, int], bool]] = (
    lambda i, j: False,
    lambda i, j: True,
    lambda i, j: i == j,  # The nominal scale: an antichain, in which everything ties.
    lambda i, j: i <= j,  # The ordinal scale: a chain.
    lambda i, j: i != j,  # The contranominal scale: every set is an intent.
)


def labelled(rows: Sequence[Sequence[bool]], width: int) -> Context[str, str]:
    """Return the context of these rows, with objects g0, g1, ... and attributes m0, m1, ..."""
    objects = [f"g{i}" for i in range(len(rows))]
    return Context.from_matrix(rows, objects, [f"m{j}" for j in range(width)])


@st.composite
def contexts(
    draw: st.DrawFn,
    *,
    min_objects: int = 0,
    max_objects: int = 7,
    min_attributes: int = 0,
    max_attributes: int = 7,
) -> Context[str, str]:
    """Generate small contexts, empty ones included."""
    width = draw(st.integers(min_attributes, max_attributes))
    row = st.lists(st.booleans(), min_size=width, max_size=width)
    return labelled(draw(st.lists(row, min_size=min_objects, max_size=max_objects)), width)


@st.composite
def shaped_contexts(draw: st.DrawFn, *, max_size: int = 6) -> Context[str, str]:
    """Generate blank, full, nominal, ordinal and contranominal contexts.

    Up to two rows and two columns are then repeated, and both are shuffled.
    """
    has, size = draw(st.sampled_from(_SHAPES)), draw(st.integers(1, max_size))
    repeats = st.lists(st.integers(0, size - 1), max_size=2)
    lines, columns = (draw(st.permutations([*range(size), *draw(repeats)])) for _ in range(2))
    return labelled([[has(i, j) for j in columns] for i in lines], len(columns))


@st.composite
def irregular_contexts(draw: st.DrawFn, *, max_size: int = 7) -> Context[str, str]:
    """Generate contexts whose rows all differ, so that their lattices have some depth."""
    width = draw(st.integers(2, max_size))
    row = st.integers(0, 2**width - 1)
    codes = draw(st.lists(row, min_size=3, max_size=max(3, max_size), unique=True))
    return labelled([[bool(code >> j & 1) for j in range(width)] for code in codes], width)


@st.composite
def subsets(draw: st.DrawFn, labels: Sequence[str]) -> list[str]:
    """Generate some of the labels, in any order: perhaps none, and perhaps all."""
    if not labels:
        return []
    some = st.lists(st.sampled_from(labels[::-1]), unique=True, max_size=7)
    return draw(some | st.just(list(labels)))


@st.composite
def large_contexts(draw: st.DrawFn, sizes: Sequence[int] = WORD_BOUNDARIES) -> Context[str, str]:
    """Generate contexts with many rows, many columns or both, but few concepts.

    A small context is tiled to one of the `sizes`, and then a few cells are flipped.
    """
    tile = draw(contexts(min_objects=1, max_objects=4, min_attributes=1, max_attributes=4))
    cells, small, large = tile.to_matrix(), st.integers(1, 5), st.sampled_from(sizes)
    height, width = draw(
        st.tuples(large, small) | st.tuples(small, large) | st.tuples(large, large)
    )
    rows = [[cells[i % len(cells)][j % len(cells[0])] for j in range(width)] for i in range(height)]
    # Counted from the far corner, where the last word ends.
    flips = st.tuples(st.integers(1, height), st.integers(1, width))
    for i, j in draw(st.lists(flips, min_size=1, max_size=5, unique=True)):
        rows[-i][-j] = not rows[-i][-j]
    return labelled(rows, width)
