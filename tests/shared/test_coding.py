import pandas as pd
import polars as pl
import pytest

from refcca import InputError
from refcca.coding import Coding


def test_categories_are_numbered_in_sorted_order():
    coding = Coding.of([[letter, 7] for letter in "fbdaec"])
    assert coding.encode([["a", 1], ["f", 2]]) == [(0, 1), (5, 2)]
    assert Coding.of([]) == Coding(())
    assert Coding.of([["only"]]).categories == {0: ("only",)}


@pytest.mark.parametrize(
    "frame",
    [
        pd.DataFrame({"n": ["9", "10"]}, dtype="category"),
        pl.DataFrame({"n": ["9", "10"]}, schema={"n": pl.Categorical}),
    ],
)
def test_a_categorical_column_may_spell_numbers(frame):
    assert Coding.of(frame).encode(frame) == [(1,), (0,)]


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ([["?"], ["1,5"]], "row 1, column 0: '1,5' is a number stored as text"),
        (pd.DataFrame({"n": ["a", "b", "12%"]}), "row 2, column 'n': '12%' is a number"),
        ([["a"], [""]], "row 1, column 0: the cell is empty"),
    ],
)
def test_text_that_hides_a_number_or_a_gap(table, message):
    with pytest.raises(InputError, match=message):
        Coding.of(table)


@pytest.mark.parametrize(
    ("letters", "cell", "message"),
    [
        ("ab", 1, "row 0, column 0: 1 stands in a column of text"),
        ("abcdefghij", "z", "'z' was not seen in training, which had {a, b, .*, i, j}"),
        ("abcdefghijk", "z", r"i, j, \.\.\.}"),
    ],
)
def test_a_cell_without_a_code(letters, cell, message):
    with pytest.raises(InputError, match=message):
        Coding.of([*zip(letters)]).encode([[cell]])


def test_one_hot_spreads_only_three_categories_or_more():
    coding = Coding.of([[7, "no", "a"], [8, "yes", "b"], [9, "no", "c"]], one_hot=True)
    assert coding.attributes == (0, 1, "2 = a", "2 = b", "2 = c")
    assert coding.encode([[5, "yes", "c"]]) == [(5, 1, 0, 0, 1)]
