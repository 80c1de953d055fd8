"""The FCM classifier (模糊认知图分类器): scale a row, run the network, read the largest class."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from refcca.errors import InputError
from refcca.fcm.checks import number
from refcca.fcm.maps import CognitiveMap, State
from refcca.fcm.network import Inference, Network, infer, leaders
from refcca.labels import distinct, listed
from refcca.samples import numeric_rows


@dataclass(frozen=True)
class Scale:
    """The least and greatest training value of each attribute."""

    low: State
    high: State

    def __post_init__(self) -> None:
        low = tuple(number("a least value", x) for x in listed("low", self.low))
        pairs = zip(listed("high", self.high, len(low)), low, strict=True)
        object.__setattr__(self, "high", tuple(number("a greatest value", *pair) for pair in pairs))
        object.__setattr__(self, "low", low)

    def __call__(self, row: State) -> State:
        """Step a: map each range onto [0, 1], and clip. A constant attribute is always 0."""
        # Halves, because a difference of two huge floats can overflow.
        return tuple(
            min(max((x / 2 - low / 2) / span, 0.0), 1.0) if (span := high / 2 - low / 2) else 0.0
            for x, low, high in zip(row, self.low, self.high, strict=True)
        )


@dataclass(frozen=True)
class Decision:
    """The class of one row, and how far to trust it.

    Attributes:
        leaders: The class with the largest node, and any that are tied with it, in order.
        final: The last value of each class node.
        steps: How many updates were made.
        settled: Whether the run reached a fixed point, as the paper assumes.
    """

    leaders: tuple[Any, ...]
    final: State
    steps: int
    settled: bool

    @property
    def label(self) -> Any:
        """The class. A tie goes to the first."""
        return self.leaders[0]

    @property
    def decisive(self) -> bool:
        """Whether the run settled with a single leader."""
        return self.settled and len(self.leaders) == 1


@dataclass(frozen=True)
class Classifier:
    """A network with its labels and its scale.

    Attributes:
        network: The weights and the settings of inference.
        attributes: The labels of the attribute nodes.
        classes: The labels of the class nodes.
        scale: Turns a row into the attribute nodes' initial values.
        history: The best training loss, generation by generation.
    """

    network: Network
    attributes: tuple[Any, ...]
    classes: tuple[Any, ...]
    scale: Scale
    history: tuple[float, ...] = field(default=(), repr=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "attributes", distinct(self.attributes, "attribute"))
        object.__setattr__(self, "classes", distinct(self.classes, "class"))
        m, n = self.network.m, self.network.n
        if (len(self.attributes), len(self.scale.low), len(self.classes)) != (m, m, n):
            raise InputError(f"the network needs {m} attributes, {m} ranges and {n} classes")

    def infer(self, row: Iterable[float]) -> Inference:
        """Return the class nodes' trajectory for one row."""
        (values,) = numeric_rows([row], self.attributes)
        return infer(self.network, self.scale(values))

    def classify(self, row: Iterable[float]) -> Decision:
        """Decide one row's class, by section 2.3."""
        run = self.infer(row)
        return self.decision(run.final, len(run.states) - 1, run.settled)

    def predict(self, X: Any) -> list[Any]:
        """Return the class of each row of a table."""
        return [decision.label for decision in classify_many(self, X)]

    def decision(self, final: State, steps: int, settled: bool) -> Decision:
        """Read the class off the end of a run."""
        best = tuple(self.classes[j] for j in leaders(final, self.network.tolerance))
        return Decision(best, final, steps, settled)

    def as_map(self) -> CognitiveMap:
        """Return the edges as a map, with the nodes ("attribute", label) and ("class", label)."""
        F = [("attribute", label) for label in self.attributes]
        C = [("class", label) for label in self.classes]
        sources, targets = (F + C, C) if self.network.model == "I" else (F, F + C)
        edges = [
            (source, target, weight)
            for source, row in zip(sources, self.network.weights, strict=True)
            for target, weight in zip(targets, row, strict=True)
        ]
        return CognitiveMap.from_edges(edges, F + C)


def classify_many(classifier: Classifier, X: Any) -> Sequence[Decision]:
    """Decide the class of each row of a table. A data frame's columns are matched by name."""
    return tuple(map(classifier.classify, numeric_rows(X, classifier.attributes)))


def squared_error(final: State, target: int) -> float:
    """Return the mean squared distance of the class nodes from step a's targets, 1 and 0."""
    return sum((value - (j == target)) ** 2 for j, value in enumerate(final)) / len(final)


def model_error(classifier: Classifier, decisions: Sequence[Decision], y: Iterable[Any]) -> float:
    """Return the mean of `squared_error` over some rows: our reading of `error_behavior`."""
    position = {label: j for j, label in enumerate(classifier.classes)}
    labels = listed("the class labels", y, len(decisions))
    if not labels:
        raise InputError("there are no rows to measure")
    # A class that training never saw has no node, so all its targets are 0.
    targets = (position.get(label, -1) for label in labels)
    return sum(map(squared_error, (d.final for d in decisions), targets)) / len(labels)
