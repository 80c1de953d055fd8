import numpy as np
import pandas as pd
import polars as pl
import pytest
from hypothesis import given

from refcca import Context, InputError
from refcca.labels import label_matrix
from refcca.testing.strategies import contexts

EXPECTED = Context.from_rows({"g": ["a"], "h": ["a", "b"]})
COLUMNS = {"a": [1, 1], "b": [False, True]}


@pytest.mark.parametrize("library", [pd, pl])
def test_frames_bring_their_labels(library):
    assert Context.from_matrix(library.DataFrame(COLUMNS), ["g", "h"]) == EXPECTED
    assert Context.from_matrix(library.DataFrame(COLUMNS)).objects == (0, 1)
    named = library.DataFrame({"name": ["g", "h"], **COLUMNS})
    assert Context.from_matrix(named, objects="name") == EXPECTED
    with pytest.raises(InputError, match="attribute 'name': 'g' is not"):
        Context.from_matrix(named)
    with pytest.raises(InputError, match="unknown column 'id'"):
        Context.from_matrix(named, objects="id")
    with pytest.raises(InputError, match="not a frame"):
        Context.from_matrix([[1], [0], [1]], objects=named)
    with pytest.raises(InputError, match="another order"):
        Context.from_matrix(library.DataFrame(COLUMNS), attributes=["b", "a"])


@pytest.mark.parametrize(
    "frame",
    [
        pd.DataFrame({"a": [0.5, np.nan]}),
        pd.DataFrame({"a": [0.5, pd.NA]}, dtype="Float64"),
        pl.DataFrame({"a": [0.5, None]}),
        np.ma.masked_invalid([[0.5], [np.nan]]),
    ],
)
def test_a_gap_is_none(frame):
    assert label_matrix(frame, None, None)[2] == [[0.5], [None]]


def test_arrays_give_python_values():
    context = Context.from_matrix(np.array([[1, 0], [1, 1]]), np.array(["g", "h"]), ["a", "b"])
    assert repr(context) == repr(EXPECTED)
    assert Context.from_matrix(np.empty((0, 3))).attributes == (0, 1, 2)


@pytest.mark.parametrize("matrix", [np.array(1), np.ones(2), pl.LazyFrame(COLUMNS), COLUMNS])
def test_what_is_not_a_matrix(matrix):
    with pytest.raises(InputError):
        Context.from_matrix(matrix)


@given(contexts())
def test_round_trip(context):
    frame = pd.DataFrame(context.to_matrix(), list(context.objects), list(context.attributes))
    assert Context.from_matrix(frame) == context
