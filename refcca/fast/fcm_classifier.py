"""Run many FCM classifiers on many rows at once. Arrays are indexed [network, node, row]."""

from collections.abc import Hashable, Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from refcca.fast.fcm_maps import BLOCK, Counts, transferred
from refcca.fast.samples import Matrix, numeric_matrix
from refcca.fcm.batch import Batch, Score
from refcca.fcm.classifier import Classifier, Decision
from refcca.fcm.genetic import Genes
from refcca.fcm.maps import State
from refcca.fcm.network import TIE, Network
from refcca.fcm.training import DEFAULTS, Training, fit_classifier_with
from refcca.fcm.transfer import Sigmoid
from refcca.sequences import LazySequence

Flags = NDArray[np.bool_]


def _run(network: Network, W: Matrix, start: Matrix, X: Matrix) -> tuple[Matrix, Counts, Flags]:
    """Return the final class nodes, the steps and what settled, for stacked weights and starts."""
    m, f, count = network.m, Sigmoid(network.steepness), X.shape[1]
    into, limit = W.transpose(0, 2, 1), network.steps or network.max_steps
    final = np.empty((len(W), network.n, count))
    steps, settled = np.zeros((len(W), count), np.intp), np.zeros((len(W), count), np.bool_)

    # A holds the nodes that move. `steady` is what the others add to their net input.
    A = np.repeat(start[:, :, None], count, axis=2)
    steady: Matrix | None = None
    if network.model == "I":
        steady, into = into[:, :, :m] @ X, into[:, :, m:]
    elif network.hold_attributes:
        steady, into = into[:, m:] @ X, into[:, m:, :0]
    else:
        A = np.concatenate([np.broadcast_to(X, (len(W), m, count)), A], axis=1)

    nets, rows, running = np.arange(len(W)), np.arange(count), np.ones_like(settled)
    for t in range(1, limit + 1):
        net = into @ A[:, : into.shape[2]] + A
        if steady is not None:
            net += steady
            steady = steady if network.hold_attributes else None
        before, A = A, transferred(net, f)
        if t < (network.steps or 2):
            continue
        before -= A
        still = (np.abs(before, out=before).max(axis=1) <= network.tolerance) | bool(network.steps)
        i, j = np.nonzero(running if t == limit else running & still)
        if not i.size:
            continue
        final[nets[i], :, rows[j]] = A[i, -network.n :, j]
        steps[nets[i], rows[j]], settled[nets[i], rows[j]] = t, still[i, j]
        running[i, j] = False
        # Drop each network that has finished all rows, and each row that all have finished.
        k, r = running.any(axis=1), running.any(axis=0)
        if not k.any():
            break
        if not (k.all() and r.all()):
            nets, rows, into = nets[k], rows[r], into[k]
            A, running = A[k].compress(r, axis=2), running[k].compress(r, axis=1)
            steady = None if steady is None else steady[k].compress(r, axis=2)
    return final, steps, settled


def _leading(final: Matrix, network: Network) -> Flags:
    """Mark the leaders along the second axis."""
    leading: Flags = final >= final.max(axis=1, keepdims=True) - TIE * network.tolerance
    return leading


class Decisions(LazySequence[Decision]):
    """The decisions on a table, which are also there as arrays with one entry for each row.

    Attributes:
        final: The last values of the class nodes.
        steps: How many updates were made.
        settled: Whether the run reached a fixed point.
        leading: Which class nodes are the largest or tied with it.
    """

    def __init__(self, model: Classifier, final: Matrix, steps: Counts, settled: Flags) -> None:
        self._model, self.final, self.steps, self.settled = model, final, steps, settled
        self.leading = _leading(final, model.network)

    def __len__(self) -> int:
        return len(self.final)

    def _item(self, index: int) -> Decision:
        final = tuple(self.final[index].tolist())
        return self._model.decision(final, int(self.steps[index]), bool(self.settled[index]))


def classify_many(classifier: Classifier, X: Any) -> Decisions:
    """Return `fcm.classify_many`."""
    network, rows = classifier.network, numeric_matrix(X, classifier.attributes)
    low, high = np.array(classifier.scale.low) / 2, np.array(classifier.scale.high) / 2
    inputs = (np.clip(rows / 2, low, high) - low) / np.where(high > low, high - low, 1)
    W, start = np.array([network.weights]), np.array([network.start])
    blocks = np.array_split(inputs, 1 + inputs.size // (4 * BLOCK))
    runs = zip(*(_run(network, W, start, block.T) for block in blocks), strict=True)
    final, steps, settled = (np.concatenate(parts, axis=-1)[0] for parts in runs)
    return Decisions(classifier, final.T, steps, settled)


class ArrayBatch(Batch):
    """The rows of `Batch` as arrays."""

    def __init__(self, inputs: Sequence[State], targets: Sequence[int]) -> None:
        super().__init__(inputs, targets)
        self._X = np.vstack([np.array(inputs).T, np.ones(len(inputs))])
        self._y = np.array(targets)

    def scores(self, template: Network, population: Sequence[Genes]) -> list[Score]:
        """Run every candidate on every row."""
        n, X = template.n, self._X[:-1]
        wanted = np.arange(n)[:, None] == self._y
        size = max(1, 2 * BLOCK // (len(self._y) * len(template.weights[0])))
        scores: list[Score] = []
        for first in range(0, len(population), size):
            genes = np.array(population[first : first + size], dtype=np.float64)
            W = genes[:, :-n].reshape(len(genes), len(template.weights), -1)
            final, _, settled = _run(template, W, genes[:, -n:], X)
            missed = ~settled | (_leading(final, template) != wanted).any(axis=1)
            errors = np.square(final - wanted).mean(axis=(1, 2))
            scores += map(Score, missed.sum(axis=1).tolist(), errors.tolist())
        return scores

    def residuals(
        self, planes: Sequence[Genes], classes: Sequence[int], steepness: float
    ) -> tuple[list[list[float]], list[float]]:
        """Measure logistic models of one class against the rest."""
        r = transferred(np.array(planes) @ self._X, Sigmoid(steepness))
        r -= np.array(classes)[:, None] == self._y
        return (r @ self._X.T / len(self._y)).tolist(), np.vecdot(r, r).tolist()


def fit_classifier(
    X: Any,
    y: Iterable[Hashable],
    training: Training = DEFAULTS,
    *,
    attributes: Sequence[Hashable] | None = None,
    seed: int = 0,
    progress: bool = False,
) -> Classifier:
    """Return `fcm.fit_classifier`, scoring each generation at once."""
    return fit_classifier_with(ArrayBatch, X, y, training, attributes, seed, progress)
