"""The FCM classifier as a scikit-learn estimator."""

from collections.abc import Hashable, Mapping
from dataclasses import fields
from typing import Any

import numpy as np
from sklearn.utils import check_random_state

from refcca import fast, fcm
from refcca.classifiers.trained import Trained
from refcca.estimators.base import Classifier
from refcca.fast.fcm_classifier import Decisions
from refcca.fast.samples import Matrix
from refcca.fcm.training import DEFAULTS, Initial, Schedule


class FCMClassifier(Classifier):
    """FCM-I or FCM-II, trained by the genetic algorithm.

    `one_hot` makes each category of a text column an attribute, `random_state` seeds training,
    and `progress` shows a bar on a terminal. The other parameters are the fields of
    `refcca.fcm.Training`. `model_` is a `refcca.fcm.Classifier`.

    Examples:
        >>> X, y = [[0, 9], [1, 8], [8, 2], [9, 0]], ["low", "low", "high", "high"]
        >>> FCMClassifier(model="I", random_state=0).fit(X, y).predict([[2, 7], [7, 1]]).tolist()
        ['low', 'high']
    """

    _method = "fcm"

    def __init__(
        self,
        model: fcm.Model = DEFAULTS.model,
        *,
        steepness: float = DEFAULTS.steepness,
        class_start: float | None = DEFAULTS.class_start,
        population: int = DEFAULTS.population,
        generations: int = DEFAULTS.generations,
        restarts: int = DEFAULTS.restarts,
        initial: Initial = DEFAULTS.initial,
        schedule: Schedule = DEFAULTS.schedule,
        error_weight: float = DEFAULTS.error_weight,
        tolerance: float = DEFAULTS.tolerance,
        max_steps: int = DEFAULTS.max_steps,
        hold_attributes: bool = DEFAULTS.hold_attributes,
        steps: int | None = DEFAULTS.steps,
        one_hot: bool = True,
        random_state: int | np.random.RandomState | None = 0,
        progress: bool = False,
    ) -> None:
        self.model = model
        self.steepness = steepness
        self.class_start = class_start
        self.population = population
        self.generations = generations
        self.restarts = restarts
        self.initial = initial
        self.schedule = schedule
        self.error_weight = error_weight
        self.tolerance = tolerance
        self.max_steps = max_steps
        self.hold_attributes = hold_attributes
        self.steps = steps
        self.one_hot = one_hot
        self.random_state = random_state
        self.progress = progress

    def _train(self, X: Matrix, y: list[Any], attributes: tuple[Hashable, ...]) -> fcm.Classifier:
        training = fcm.Training(**{f.name: getattr(self, f.name) for f in fields(fcm.Training)})
        seed: Any = self.random_state
        if seed is None or isinstance(seed, np.random.RandomState):
            seed = check_random_state(seed).randint(2**31)
        return fast.fit_classifier(
            X, y, training, attributes=attributes, seed=seed, progress=self.progress
        )

    @staticmethod
    def _options(trained: Trained) -> Mapping[str, Any]:
        # What `refcca fit` calls the seed, scikit-learn calls the random state.
        return {"random_state": trained.options.get("seed", 0), **Classifier._options(trained)}

    def decisions(self, X: Any) -> Decisions:
        """Return each row's `refcca.fcm.Decision`, which says whether it settled or was tied."""
        rows = self._rows(X)
        return fast.classify_many(self.model_, rows)

    def decision_function(self, X: Any) -> Matrix:
        """Return the final class nodes, with tied ones made equal. They are not probabilities.

        With two classes, return the second node less the first, as scikit-learn expects.
        """
        found = self.decisions(X)
        values = np.where(found.leading, found.final.max(axis=1, keepdims=True), found.final)
        return values[:, 1] - values[:, 0] if len(self.classes_) == 2 else values
