"""Hypothesis strategies for MSA-CCL. Few distinct values make ties and bin edges common."""

from collections.abc import Sequence
from typing import NamedTuple

from hypothesis import strategies as st

from refcca.ccl import FuzzyContext, MultiScaleContext, Settings, multi_scale_context

DEGREES = (0.0, 1.0, 0.5, 0.25, 0.75)
"""Memberships that floats hold exactly."""

WHOLE_NUMBERS = st.integers(0, 2) | st.integers(-9, 9)
"""The raw values that `training_tables` draws by default."""


class TrainingTable(NamedTuple):
    """Raw rows, their classes, and some more rows to classify."""

    rows: list[list[float]]
    labels: list[str]
    queries: list[list[float]]


def _labels(count: int) -> st.SearchStrategy[list[str]]:
    return st.lists(st.sampled_from("ABC"), min_size=count, max_size=count)


@st.composite
def fuzzy_contexts(
    draw: st.DrawFn,
    *,
    min_objects: int = 0,
    max_objects: int = 7,
    max_attributes: int = 4,
    degrees: Sequence[float] = DEGREES,
) -> FuzzyContext:
    """Generate small fuzzy contexts, with objects 0, 1, 2, ... and at least one attribute."""
    width = draw(st.integers(1, max_attributes))
    row = st.lists(st.sampled_from(degrees), min_size=width, max_size=width)
    rows = draw(st.lists(row, min_size=min_objects, max_size=max_objects))
    return FuzzyContext.from_matrix(rows, attributes=range(width))


@st.composite
def decision_contexts(draw: st.DrawFn, *, max_objects: int = 9) -> tuple[FuzzyContext, list[str]]:
    """Generate a fuzzy context with one or more objects, and a class for each."""
    context = draw(fuzzy_contexts(min_objects=1, max_objects=max_objects))
    return context, draw(_labels(len(context.objects)))


@st.composite
def training_tables(
    draw: st.DrawFn,
    *,
    values: st.SearchStrategy[float] = WHOLE_NUMBERS,
    min_rows: int = 1,
    max_rows: int = 10,
    max_attributes: int = 4,
) -> TrainingTable:
    """Generate labelled tables. Constant columns, equal rows and one-row classes all occur."""
    width = draw(st.integers(1, max_attributes))
    row = st.lists(values, min_size=width, max_size=width)
    rows = draw(st.lists(row, min_size=min_rows, max_size=max_rows))
    return TrainingTable(
        rows, draw(_labels(len(rows))), draw(st.lists(row, min_size=1, max_size=4))
    )


def multi_scale_contexts(*, max_objects: int = 10) -> st.SearchStrategy[MultiScaleContext]:
    """Generate every scale of a small table of raw values."""
    return training_tables(max_rows=max_objects).map(lambda table: multi_scale_context(table.rows))


def model_settings() -> st.SearchStrategy[Settings]:
    """Generate settings of every kind."""
    return st.builds(
        Settings,
        delta=st.sampled_from([0, 0.25, 0.5, 1]),
        lam=st.sampled_from([0.8, 0, 0.5, 0.95, 1]),
        membership=st.sampled_from(["levels", "minmax", "clip"]),
        scale=st.sampled_from(["optimal", 1, 2, 9]),
        clusters=st.sampled_from(["maximal", "literal"]),
    )
