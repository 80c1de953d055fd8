import numpy as np
import pandas as pd
import pytest

from refcca import InputError
from refcca.labels import as_labels, in_stable_order, known, label_matrix, listed


def test_labels_sort_by_type_and_then_by_value():
    sets = [frozenset({1, 8}), frozenset({2, 3})]
    labels = [2.5, 10, "a", "b", (9, "z"), (10, "a"), *sets, None, b"x"]
    assert in_stable_order(labels[::-1]) == labels


def test_a_matrix_without_rows_keeps_its_width():
    assert label_matrix(np.zeros((0, 2)), None, None) == ((), (0, 1), [])
    assert label_matrix([], None, None) == ((), (), [])


@pytest.mark.parametrize(
    ("check", "message"),
    [
        (lambda: as_labels(pd.DataFrame({"a": [1]}), "object"), "not a frame"),
        (lambda: known(["z", "a", "y"], {"a"}, "object"), "unknown object 'y'"),
        (lambda: listed("a row", pd.DataFrame({"a": [1]})), "not a frame"),
        (lambda: listed("a row", {1}), "a row must be a sequence, not {1}"),
        (lambda: listed("a row", [1], 2), "must have length 2, not 1"),
    ],
)
def test_refusals(check, message):
    with pytest.raises(InputError, match=message):
        check()
