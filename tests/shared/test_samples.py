from math import inf, nan

import numpy as np
import pandas as pd
import pytest

from refcca import InputError
from refcca.samples import class_indices, numeric_rows, table_cells

FRAME = pd.DataFrame({"a": [1], "b": [2]})


@pytest.mark.parametrize(
    ("table", "columns", "expected"),
    [
        (FRAME, None, (("a", "b"), [[1, 2]])),
        (FRAME, ["b", "a"], (("b", "a"), [[2, 1]])),
        (FRAME, [0, 1], ((0, 1), [[1, 2]])),
        (pd.DataFrame({1: [1], 0: [2]}), [0, 1], ((0, 1), [[2, 1]])),
        ([[1, 2]], None, ((0, 1), [[1, 2]])),
        ([], None, ((), [])),
    ],
)
def test_columns_go_by_name_if_both_sides_have_names(table, columns, expected):
    assert table_cells(table, columns) == expected


@pytest.mark.parametrize(
    ("table", "columns", "message"),
    [
        (FRAME, ["a", "c"], "no column 'c'"),
        ([[1, 2], [3]], None, "row 1 has 1 column, but should have 2"),
        ([[1, "2"]], None, "row 0, column 1: '2' is not a number"),
        ([[inf]], None, "infinity is not a finite number"),
    ],
)
def test_bad_tables(table, columns, message):
    with pytest.raises(InputError, match=message):
        numeric_rows(table, columns)


@pytest.mark.parametrize(
    ("labels", "rows", "message"),
    [
        (FRAME, 1, "one column, not a DataFrame"),
        (["a"], 2, "2 rows but 1 label"),
        ([], 0, "no rows"),
        *((["a", "b", gap], 3, "row 2 has no class") for gap in (None, nan, pd.NA)),
    ],
)
def test_bad_classes(labels, rows, message):
    with pytest.raises(InputError, match=message):
        class_indices(labels, rows)


def test_cells_become_floats():
    assert repr(numeric_rows([[1, True], [np.float32(0.5), 2]])) == "[(1.0, 1.0), (0.5, 2.0)]"


def test_numpy_classes_sort_as_numbers():
    classes, positions = class_indices([np.int64(10), np.int64(9)], 2)
    assert (repr(classes), positions) == ("(9, 10)", [1, 0])
