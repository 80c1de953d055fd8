import numpy as np
import pandas as pd
import polars as pl
import pytest
from sklearn.datasets import load_iris
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.utils.estimator_checks import (
    check_dataframe_column_names_consistency,
    parametrize_with_checks,
)

from refcca import InputError, ccl
from refcca.estimators import MSACCLClassifier

FRUIT = {"grams": [150, 170, 90, 100], "skin": ["smooth", "smooth", "rough", "rough"]}
KINDS = ["apple", "apple", "lemon", "lemon"]


@parametrize_with_checks([MSACCLClassifier()])
def test_scikit_learn_checks(estimator, check):
    check(estimator)


def test_scikit_learn_check_of_column_names():
    check_dataframe_column_names_consistency("MSACCLClassifier", MSACCLClassifier())


def test_grid_search_over_a_pipeline_with_two_jobs():
    X, y = load_iris(return_X_y=True, as_frame=True)
    grid = {"msacclclassifier__membership": ["levels", "minmax"], "msacclclassifier__lam": [0.8, 1]}
    pipeline = make_pipeline(StandardScaler(), MSACCLClassifier())
    search = GridSearchCV(pipeline, grid, n_jobs=2, cv=3, error_score="raise").fit(X, y.map(str))
    assert search.best_score_ > 0.9


def test_it_is_the_oracle():
    X, y = load_iris(return_X_y=True)
    options = {"delta": 0.2, "lam": 0.5, "membership": "clip", "scale": 2, "clusters": "literal"}
    classifier, model = MSACCLClassifier(**options).fit(X, y), ccl.fit(X, y, **options)
    assert classifier.model_ == model
    assert (-classifier.decision_function(X[:1])).tolist() == [[*model.distances(X[0]).values()]]
    assert classifier.explain(X[:1]) == [model.explain(X[0])]


@pytest.mark.parametrize("frame", [pd.DataFrame, pl.DataFrame])
def test_text_columns_survive_saving(frame, tmp_path):
    saved = MSACCLClassifier(lam=np.float64(0.5)).fit(frame(FRUIT), KINDS)
    saved.save(tmp_path / "m.json")
    loaded = MSACCLClassifier.load(tmp_path / "m.json")
    assert (loaded.get_params(), loaded.model_) == (saved.get_params(), saved.model_)
    assert loaded.predict(frame(FRUIT)).tolist() == KINDS
    with pytest.raises(InputError, match="row 0, column 'skin': the category 'waxy' was not seen"):
        loaded.predict(frame({"grams": [1], "skin": ["waxy"]}))


@pytest.mark.parametrize(
    ("X", "y", "message"),
    [
        (pd.DataFrame({"a": [1, None]}), [0, 1], "row 1, column 'a': NaN"),
        (pd.DataFrame({"a": pd.array([1, None])}), [0, 1], "row 1, column 'a'"),
        (pd.DataFrame({"a": ["x", None]}), [0, 1], "row 1, column 'a'"),
        (pd.DataFrame({"a": [None, "x"]}), [0, 1], "row 0, column 'a'"),
        (np.array([[0, 1], [-np.inf, 1]]), [0, 1], "row 1, column 0: infinity"),
        ([[0], [1]], ["a", None], "row 1 has no class"),
        ([[0], [1]], ["a", float("nan")], "row 1 has no class"),
        ([[1, 2], [3]], [0, 1], "row 1 has 1 column, but should have 2"),
        ([[1, 2], [3, "x"]], [0, 1], "row 1, column 1: 'x' is not a number"),
        (np.array([[1], ["x"]], dtype=object), [0, 1], "row 1, column 0: 'x'"),
        (pd.DataFrame({"a": ["?", "10"]}), [0, 1], "row 1, column 'a': '10' is a number stored"),
        (pl.DataFrame({"a": ["x", ""]}), [0, 1], "row 1, column 'a': the cell is empty"),
    ],
)
def test_gaps_are_located(X, y, message):
    with pytest.raises(InputError, match=message):
        MSACCLClassifier().fit(X, y)


def test_a_ragged_query_is_located():
    with pytest.raises(InputError, match="row 1 has 2 columns"):
        MSACCLClassifier().fit([[0], [1]], [0, 1]).predict([[0], [1, 2]])


@pytest.mark.parametrize(
    "X",
    [
        pd.DataFrame({"doors": ["5more", "2"]}, dtype="category"),
        pl.DataFrame({"doors": ["5more", "2"]}, schema={"doors": pl.Categorical}),
        pl.DataFrame({"doors": ["5more", "2"]}, schema={"doors": pl.Enum(["2", "5more"])}),
    ],
)
def test_a_categorical_column_may_spell_numbers(X):
    assert MSACCLClassifier().fit(X, [0, 1]).coding_.categories == {"doors": ("2", "5more")}
