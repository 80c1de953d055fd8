"""The claims carry the hand-worked figures. These tests cover the rest of the interface."""

import pickle

import numpy as np
import pandas as pd
import polars as pl
import pytest

from refcca import InputError, LimitError, ccl, fast
from refcca.classifiers.tuning import tune
from refcca.draw.ccl import attention_chart, explanation_chart
from refcca.examples.ccl import CLASSES, CONTEXT, ROWS

engines = pytest.mark.parametrize("engine", [ccl, fast], ids=["reference", "fast"])


@engines
def test_the_worked_example(engine):
    model = engine.fit(ROWS, CLASSES)
    assert (model.scale, model.consistent) == (2, True)
    assert model.context.rows == CONTEXT.rows
    assert model.weights["A"] == pytest.approx((0.324612, 0.271617, 0.403771), abs=1e-6)
    assert model.intents == {
        "A": ((0.5, 0.25, 0.5), (0.25, 0, 0.5)),
        "B": ((1, 1, 1), (0.25, 0, 0)),
    }
    assert model.distances((4, 6, 7)) == pytest.approx({"A": 0.158208, "B": 0.240460}, abs=1e-6)
    assert model.predict([(4, 6, 7), (9, 1, 2)]) == ["A", "A"]
    assert engine.fit(ROWS, CLASSES, delta=0.1, lam=0.5).predict([(9, 1, 2)]) == ["B"]
    assert pickle.loads(pickle.dumps(model)) == model


def test_an_explanation_by_hand():
    # (9, 1, 2) has the degrees (1, 0, 0), and so differs from (½, ¼, ½) by (½, ¼, ½).
    squares = np.square([0.324612 * 0.5, 0.271617 * 0.25, 0.403771 * 0.5])
    why = ccl.fit(ROWS, CLASSES, attributes=[*"abc"]).explain((9, 1, 2))
    assert (why.label, why.concept.sources, why.concept.extent) == ("A", (0, 1), {0, 1, 3})
    assert why.shares == pytest.approx(dict(zip("abc", squares / sum(squares), strict=True)), 1e-4)


@engines
def test_a_value_on_a_bin_edge_starts_the_higher_level(engine):
    # The mean is 6 and σ is 3, so 3, 6, 9 and 12 all lie on edges.
    column = [0, 12, 3, 9, *[6] * 6]
    assert engine.fit([[x] for x in column], [0] * 10).memberships[0].ladder.seen == (0, 1, 2, 3, 4)
    # In a balanced column of two values, the higher is exactly 2σ above the lower.
    for low, high in [(0, 1), (0.1, 0.3), (-0.7, 1e9 + 0.1)]:
        assert engine.fit([[low], [high]] * 7, [0] * 14).memberships[0].ladder.seen == (0, 2)


@engines
def test_constant_columns_single_rows_and_duplicates(engine):
    X, y = [[5, 0], [5, 0], [5, 0], [5, 9]], ["a", "a", "a", "b"]
    assert engine.fit(X, y).predict([[99, 1], [-99, 9]]) == ["a", "b"]
    assert engine.fit([[1]], ["only"]).predict([[0], [7]]) == ["only", "only"]
    assert engine.fit(X, y).predict([]) == []


@engines
@pytest.mark.parametrize("frame", [pd.DataFrame, pl.DataFrame])
def test_data_frames_are_matched_by_name(engine, frame):
    model = engine.fit(frame({"p": [0, 1, 8, 9], "q": [9, 8, 1, 0]}), pd.Series([*"aabb"]))
    assert model.predict(frame({"q": [9, 0], "other": ["x", "y"], "p": [0, 9]})) == ["a", "b"]
    with pytest.raises(InputError, match="no column 'q'"):
        model.predict(frame({"p": [0]}))


@engines
@pytest.mark.parametrize(
    ("X", "y", "options", "message"),
    [
        ([[1, 2], [3, float("nan")]], "ab", {}, "row 1, column 1: NaN"),
        (np.array([[np.inf, 2], [3, 4]]), "ab", {}, "row 0, column 0: infinity"),
        ([[1, "2"], [3, 4]], "ab", {}, "row 0, column 1: '2' is not a number"),
        ([[1, 2], [3]], "ab", {}, "row 1 has 1 column, but should have 2"),
        ([1, 2], "ab", {}, "row 0 must be a sequence"),
        ([], "", {}, "no rows"),
        ([[], []], "ab", {}, "no attributes"),
        ([[1], [2]], "a", {}, "2 rows but 1 label"),
        ([[1], [2]], [1, float("nan")], {}, "row 1 has no class"),
        ([[-1e308], [1e308]], "ab", {}, "too far to subtract"),
        ([[1], [2]], "ab", {"delta": 2}, "delta must be a number from 0 to 1"),
        ([[1], [2]], "ab", {"lam": float("nan")}, "lam must be"),
        ([[1], [2]], "ab", {"scale": 0}, "a scale is a whole number"),
        ([[1], [2]], "ab", {"scale": [1, 2]}, "2 scales for 1 attribute"),
        ([[1], [2]], "ab", {"scale": "best"}, "'optimal'"),
        ([[1], [2]], "ab", {"membership": "raw"}, "membership must be one of"),
    ],
)
def test_bad_input_is_named(engine, X, y, options, message):
    with pytest.raises(InputError, match=message):
        engine.fit(X, list(y), **options)


@engines
def test_bad_queries_and_large_classes_are_refused(engine):
    with pytest.raises(InputError, match="row 0 has 2 columns, but should have 3"):
        engine.fit(ROWS, CLASSES).predict(np.zeros((1, 2)))
    with pytest.raises(LimitError, match="more than 2 distinct rows in one class"):
        engine.fit(ROWS, CLASSES, limit=2)


def test_scales_given_by_the_user():
    def context(*rows):
        return ccl.FuzzyContext.from_matrix(rows, ["x", "y"], ["a", "b"])

    S = ccl.MultiScaleContext([context([0.1, 0.2], [0.3, 0.2]), context([0, 1], [0, 1])])
    labels = {"y": "no", "x": "yes"}
    assert ccl.optimal_scale(S, labels) == 1
    assert ccl.conflict(S.at([2, 1]), labels) == ("x", "y")
    assert ccl.learn(S.at([1, 2]), labels).predict([[0.12, 1]]) == ["yes"]
    with pytest.raises(InputError, match="no scale 3"):
        S.at(3)
    with pytest.raises(InputError, match="same objects"):
        ccl.MultiScaleContext([S.at(1), CONTEXT])
    with pytest.raises(InputError, match=r"object 'y', attribute 'b': 2\.0 is not in"):
        context([0, 1], [0, 2])


def test_tuning_finds_what_levels_hide_and_keeps_what_is_fixed():
    # The outliers make σ so large that all other rows share level 0.
    X = [[x] for x in [*range(10), *range(30, 40), 9000, 9001]]
    y = [*"a" * 10, *"b" * 12]
    assert tune(X, y).membership != "levels"
    assert tune(X, y, engine="reference") == tune(X, y, engine="fast")
    assert tune(X, y, membership="levels", lam=0.3).lam == 0.3


def test_the_pictures_show_labels_as_text():
    model = ccl.fit(ROWS, CLASSES, attributes=["$a$", "<b>", "c"])
    for chart in attention_chart(model), explanation_chart(model.explain((9, 1, 2))):
        assert "$a$" in chart.to_svg()
        assert "&lt;b&gt;" in chart.to_svg()


def test_numpy_labels_sort_as_numbers():
    assert ccl.fit([[0], [1]], [*np.array([10, 2])]).classes == (2, 10)


@engines
def test_numbered_columns_are_matched_by_name_too(engine):
    X = pd.DataFrame([[0, 9], [9, 0]])
    assert engine.fit(X, [*"ab"]).predict(X[[1, 0]]) == ["a", "b"]
    with pytest.raises(InputError, match="one column, not a DataFrame"):
        engine.fit(X, X[[0]])
