"""What the estimators share: checking input, coding text, predicting and saving."""

from collections.abc import Hashable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, ClassVar, Self

import numpy as np
from numpy.typing import NDArray
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_array, check_is_fitted, column_or_1d, validate_data

from refcca.classifiers.method import method_named
from refcca.classifiers.trained import Trained, load
from refcca.coding import Coding
from refcca.errors import InputError
from refcca.fast.samples import Matrix, numeric_matrix
from refcca.io.files import FilePath
from refcca.samples import class_indices, column_names, numeric_rows


class Classifier(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """The base of refcca's estimators. A DataFrame may have text columns.

    Attributes:
        model_: The paper's own model.
        classes_: The class labels, sorted.
        coding_: The columns, and the codes of those that hold text.
    """

    _method: ClassVar[str]
    one_hot: bool

    def _train(self, X: Matrix, y: list[Any], attributes: tuple[Hashable, ...]) -> Any:
        """Return the paper's model of checked data."""
        raise NotImplementedError

    def fit(self, X: Any, y: Any) -> Self:
        """Learn from the rows of `X` and their classes `y`."""
        with _as_input_error():
            validate_data(self, X, y, skip_check_array=True)
            if (names := column_names(X)) is None:
                X = _array(X, self)
                coding = Coding(tuple(range(X.shape[1])))
            else:
                has_text = Coding.of(X.head(1)).categories
                coding = Coding.of(X, one_hot=self.one_hot) if has_text else Coding(names)
            rows = _numbers(X, coding)
            if isinstance(y, list | tuple):
                # Among text, numpy would turn a missing label into the class "nan".
                class_indices(np.array(y, dtype=object).ravel(), len(rows))
            y = column_or_1d(y, warn=True)
            labels = y.tolist()
            classes, _ = class_indices(labels, len(rows))
            check_classification_targets(y)
        self.model_ = self._train(rows, labels, coding.attributes)
        self.coding_, self.classes_ = coding, np.array(classes, dtype=y.dtype)
        self.n_features_in_ = len(coding.columns)
        return self

    def predict(self, X: Any) -> NDArray[Any]:
        """Return the class of each row."""
        rows = self._rows(X)
        labels = method_named(self._method).predict(self.model_, rows, "fast")
        position = {label: k for k, label in enumerate(self.model_.classes)}
        return self.classes_[[position[label] for label in labels]]

    def save(self, path: FilePath) -> None:
        """Write the fitted model as JSON, for `load` or `refcca predict`."""
        check_is_fitted(self)
        # A generator's state is of no use to a model that is already fitted.
        options = {
            name: value
            for name, value in self.get_params().items()
            if not isinstance(value, np.random.RandomState | np.random.Generator)
        }
        Trained(self._method, self.model_, self.coding_, options).save(path)

    @classmethod
    def load(cls, path: FilePath) -> Self:
        """Read a model that `save` or `refcca fit` wrote."""
        trained = load(path)
        if trained.method != cls._method:
            raise InputError(f"{path} holds a model of {trained.method}, not of {cls._method}")
        known, options = cls().get_params(), cls._options(trained)
        self = cls(**{name: value for name, value in options.items() if name in known})
        self.model_, self.coding_ = trained.model, trained.coding
        self.classes_ = np.array(trained.model.classes)
        self.n_features_in_ = len(trained.coding.columns)
        if all(isinstance(name, str) for name in trained.coding.columns):
            self.feature_names_in_ = np.array(trained.coding.columns, dtype=object)
        return self

    @staticmethod
    def _options(trained: Trained) -> Mapping[str, Any]:
        """Return the parameters that would fit this model again."""
        return {"one_hot": trained.coding.one_hot, **trained.options}

    def __sklearn_is_fitted__(self) -> bool:
        return hasattr(self, "model_")

    def _rows(self, X: Any) -> Matrix:
        """Return rows to classify as numbers, having checked them against the training columns."""
        check_is_fitted(self)
        with _as_input_error():
            if column_names(X) is None and not self.coding_.categories:
                X = _array(X, self)
            validate_data(self, X, reset=False, skip_check_array=True)
            return _numbers(X, self.coding_)


def _array(X: Any, estimator: Classifier) -> Any:
    try:
        # NaN is let through, so that our own check can name its row and column.
        return check_array(X, ensure_all_finite=False, estimator=estimator, input_name="X")
    except ValueError:
        # Nor does scikit-learn say which row is ragged or holds text.
        if isinstance(X, list | tuple) or (isinstance(X, np.ndarray) and X.dtype.kind in "OSU"):
            numeric_rows(X)
        raise


def _numbers(X: Any, coding: Coding) -> Matrix:
    return numeric_matrix(coding.encode(X) if coding.categories else X, coding.attributes)


@contextmanager
def _as_input_error() -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise InputError(str(error)) from None
