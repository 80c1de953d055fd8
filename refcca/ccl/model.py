"""A learnt model, and how it classifies (section 3)."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from math import fsum, sqrt
from typing import Any

from refcca.ccl.context import FuzzyContext
from refcca.ccl.explanation import Explanation
from refcca.ccl.membership import Membership
from refcca.ccl.pseudo import PseudoConcept, pseudo_attention
from refcca.ccl.settings import Settings
from refcca.errors import require_choice
from refcca.samples import Vector, numeric_rows
from refcca.text import counted

Degrees = Sequence[float]


def _squares(degrees: Degrees, intent: Degrees, weights: Degrees) -> list[float]:
    gaps = (w * (a - b) for w, a, b in zip(weights, degrees, intent, strict=True))
    return [gap * gap for gap in gaps]


def distance(degrees: Degrees, intent: Degrees, weights: Degrees) -> float:
    """Return √Σ (w(b) · (Ã(b) − intent(b)))², with the weights of the class (Equation 9)."""
    return sqrt(fsum(_squares(degrees, intent, weights)))


def least_distances(model: Model, X: Any) -> list[Vector]:
    """Return, for each row, the distance to each class's nearest pseudo-concept."""
    return [
        tuple(
            min(distance(A, B, model.weights[d]) for B in model.intents[d]) for d in model.classes
        )
        for A in model.degrees(X)
    ]


def predict(model: Model, X: Any) -> list[Any]:
    """Return the nearest class of each row (Algorithm 3). A tie goes to the first class."""
    return [model.classes[s.index(min(s))] for s in least_distances(model, X)]


@dataclass(frozen=True, repr=False)
class Model:
    """What `fit` and `learn` return. Rows to classify are raw values, as in training.

    Attributes:
        context: The training rows as degrees.
        memberships: Each attribute's map from raw values to degrees.
        scale: K, or `None` if no scales were used.
        consistent: Whether the context of that scale is consistent.
        weights: Each class's attention weights, with the classes in sorted order.
        intents: The intents of each class's pseudo-concepts.
        sources: For each of those, the first objects of its cluster's concepts, the top last.
        settings: What was asked for.
    """

    context: FuzzyContext
    memberships: Sequence[Membership]
    scale: int | tuple[int, ...] | None
    consistent: bool
    weights: Mapping[Any, Vector]
    intents: Mapping[Any, Sequence[Vector]]
    sources: Mapping[Any, Sequence[tuple[Any, ...]]]
    settings: Settings = field(compare=False)
    _predict: Callable[[Model, Any], list[Any]] = field(default=predict, compare=False)

    @property
    def classes(self) -> tuple[Any, ...]:
        """The class labels, sorted."""
        return tuple(self.weights)

    @property
    def attributes(self) -> tuple[Any, ...]:
        """The labels of the columns."""
        return self.context.attributes

    def degrees(self, X: Any) -> list[Vector]:
        """Return the memberships of raw rows."""
        return [
            tuple(degree(value) for degree, value in zip(self.memberships, row, strict=True))
            for row in numeric_rows(X, self.attributes)
        ]

    def predict(self, X: Any) -> list[Any]:
        """Return the class of each row, on the engine that fitted the model."""
        return self._predict(self, X)

    def distances(self, x: Any) -> dict[Any, float]:
        """Return each class's least distance from one row."""
        return dict(zip(self.classes, least_distances(self, [x])[0], strict=True))

    def pseudo_concepts(self, label: Any) -> list[PseudoConcept]:
        """Return a class's pseudo-concepts in full. Their extents are worked out on each call."""
        require_choice("the class", label, self.classes)
        return [self._pseudo_concept(label, j) for j in range(len(self.intents[label]))]

    def _pseudo_concept(self, label: Any, j: int) -> PseudoConcept:
        intent, sources = self.intents[label][j], self.sources[label][j]
        # The union of a cluster's extents is the extent of its top.
        extent = self.context.extent(self.context.intent(sources[-1:]))
        return PseudoConcept(extent, intent, pseudo_attention(intent, self.weights[label]), sources)

    def explain(self, x: Any) -> Explanation:
        """Say why one row gets its class."""
        distances, (A,) = self.distances(x), self.degrees([x])
        label = min(distances, key=distances.__getitem__)
        weights = self.weights[label]
        nearest = [distance(A, B, weights) for B in self.intents[label]].index(distances[label])
        concept = self._pseudo_concept(label, nearest)
        squares = _squares(A, concept.intent, weights)
        total = fsum(squares) or 1.0
        shares = {b: square / total for b, square in zip(self.attributes, squares, strict=True)}
        return Explanation(label, distances, concept, A, shares)

    def __str__(self) -> str:
        size = counted(sum(map(len, self.intents.values())), "pseudo-concept")
        where = "without scales" if self.scale is None else f"at scale {self.scale}"
        remark = "" if self.consistent else " (inconsistent)"
        s = self.settings
        choices = f"{s.membership}, δ {float(s.delta):g}, λ {float(s.lam):g}"
        return f"MSA-CCL ({choices}) {where}{remark}: {size}"

    def __repr__(self) -> str:
        return f"<{self}>"
