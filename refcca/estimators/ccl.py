"""MSA-CCL as a scikit-learn classifier."""

from collections.abc import Hashable, Mapping
from typing import Any, Literal

import numpy as np

from refcca.ccl import MAX_CLASS_CONCEPTS, Explanation, Model
from refcca.ccl.membership import MembershipKind
from refcca.ccl.pseudo import ClusterRule
from refcca.ccl.scales import Scale
from refcca.classifiers.trained import Trained
from refcca.estimators.base import Classifier
from refcca.fast.ccl import fit, least_distances
from refcca.fast.samples import Matrix


class MSACCLClassifier(Classifier):
    """Classify by the nearest pseudo-concept.

    `one_hot` makes each category of a text column an attribute. The other parameters are those
    of `refcca.ccl.fit`.

    Examples:
        >>> classifier = MSACCLClassifier().fit([[1, 9], [2, 8], [8, 1], [9, 3]], [*"aabb"])
        >>> classifier.predict([[0, 7], [7, 2]]).tolist()
        ['a', 'b']
    """

    _method = "ccl"
    model_: Model

    def __init__(
        self,
        delta: float = 0,
        lam: float = 0.8,
        membership: MembershipKind = "levels",
        scale: Scale | Literal["optimal"] = "optimal",
        clusters: ClusterRule = "maximal",
        limit: int | None = MAX_CLASS_CONCEPTS,
        one_hot: bool = False,
    ) -> None:
        self.delta = delta
        self.lam = lam
        self.membership = membership
        self.scale = scale
        self.clusters = clusters
        self.limit = limit
        self.one_hot = one_hot

    def _train(self, X: Matrix, y: list[Any], attributes: tuple[Hashable, ...]) -> Model:
        settings = {name: value for name, value in self.get_params().items() if name != "one_hot"}
        return fit(X, y, attributes=attributes, **settings)

    @staticmethod
    def _options(trained: Trained) -> Mapping[str, Any]:
        # After `refcca fit --tune`, only the model knows the settings.
        return {**vars(trained.model.settings), **Classifier._options(trained)}

    def decision_function(self, X: Any) -> Matrix:
        """Return minus each class's least distance, or with two classes the second one's lead."""
        rows = self._rows(X)
        scores = -np.array(least_distances(self.model_, rows)).reshape(-1, len(self.classes_))
        return scores[:, 1] - scores[:, 0] if len(self.classes_) == 2 else scores

    def explain(self, X: Any) -> list[Explanation]:
        """Say why each row gets its class."""
        rows = self._rows(X)
        return [self.model_.explain(row) for row in rows]
