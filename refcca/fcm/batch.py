"""What training measures on its rows. `refcca.fast` repeats this class, and no more of training."""

from collections.abc import Sequence
from dataclasses import replace
from operator import mul
from statistics import fmean
from typing import NamedTuple

from refcca.fcm.classifier import squared_error
from refcca.fcm.fitting import in_rows
from refcca.fcm.genetic import Genes
from refcca.fcm.maps import State
from refcca.fcm.network import Network, infer, leaders
from refcca.fcm.transfer import Sigmoid


class Score(NamedTuple):
    """How many rows a network misses, and its model error. A tie or an unsettled run is a miss."""

    misses: int
    error: float


def with_genes(template: Network, genes: Genes) -> Network:
    """Return the network with these genes: its weights row by row, and then its class starts."""
    weights = in_rows(genes[: -template.n], len(template.weights[0]))
    return replace(template, weights=weights, start=tuple(genes[-template.n :]))


class Batch:
    """Scaled rows, and the position of each row's class."""

    def __init__(self, inputs: Sequence[State], targets: Sequence[int]) -> None:
        self.inputs, self.targets = inputs, targets

    def subset(self, rows: Sequence[int]) -> "Batch":
        """Return some of the rows, on the same engine."""
        return type(self)([self.inputs[i] for i in rows], [self.targets[i] for i in rows])

    def scores(self, template: Network, population: Sequence[Genes]) -> list[Score]:
        """Run every candidate on every row."""
        scores = []
        for network in (with_genes(template, genes) for genes in population):
            runs = list(zip((infer(network, x) for x in self.inputs), self.targets, strict=True))
            hits = sum(r.settled and leaders(r.final, network.tolerance) == (y,) for r, y in runs)
            error = fmean(squared_error(run.final, y) for run, y in runs)
            scores.append(Score(len(runs) - hits, error))
        return scores

    def residuals(
        self, planes: Sequence[Genes], classes: Sequence[int], steepness: float
    ) -> tuple[list[list[float]], list[float]]:
        """Measure logistic models f(w·x + b), each given as (*w, b), of one class against the rest.

        With r as a row's value less its target, return for each model the mean of r·(*x, 1),
        which is the gradient of its cross-entropy over λ, and the sum of r².
        """
        f, rows = Sigmoid(steepness), [(*x, 1.0) for x in self.inputs]
        gradients, errors = [], []
        for plane, j in zip(planes, classes, strict=True):
            values = (f(sum(map(mul, plane, x))) for x in rows)
            r = [value - (y == j) for value, y in zip(values, self.targets, strict=True)]
            gradients.append([fmean(map(mul, r, column)) for column in zip(*rows, strict=True)])
            errors.append(sum(map(mul, r, r)))
        return gradients, errors
