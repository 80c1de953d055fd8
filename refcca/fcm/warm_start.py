"""Good first candidates for the genetic algorithm. All of this is ours, not the paper's.

At the fixed point the loss is nearly flat in the weights, so a search from random weights learns
little. But the first step of either model is a logistic model of each class, which is easy to
fit, and the other weights can be set so that the later steps keep its verdict.
"""

from collections.abc import Callable
from math import log
from operator import mul
from statistics import fmean

from refcca.fcm.batch import Batch
from refcca.fcm.network import Network

Planes = list[list[float]]
"""For each of some classes, the weights from the attributes and then the class node's start."""

Range = tuple[float, float]

DESCENT_STEPS = 400


def first_candidates(template: Network, batch: Batch, start: float | None) -> list[list[float]]:
    """Return genes that already classify well. `start` fixes the class nodes' start."""
    starts = (0.0, 1.0) if start is None else (start, start)
    build = _competing_classes if template.model == "I" else _latching_classes
    return build(template, batch, starts)


def _competing_classes(network: Network, batch: Batch, starts: Range) -> Planes:
    """FCM-I: classes that inhibit each other equally keep their order, so the first leader wins.

    Full inhibition leaves one winner most surely, but many classes can overshoot together and
    oscillate for ever, so with more than three classes weaker inhibition is tried as well.
    """
    n = network.n
    strengths = {1.0} if n <= 3 else {1.0, min(1.0, 4.5 / (n - 1)), 2.25 / (n - 1)}
    return [_inhibited(network, batch, starts, b) for b in sorted(strengths)]


def _inhibited(network: Network, batch: Batch, starts: Range, strength: float) -> list[float]:
    classes = list(range(network.n))

    def own_less_others(values: list[float]) -> list[float]:
        return [value - strength * (sum(values) - value) for value in values]

    gain = max(1 + strength, strength * (network.n - 1) - 1)
    *weights, start = zip(
        *_descend(network, batch, classes, starts, own_less_others, gain), strict=True
    )
    inhibition = [-strength * (i != j) for i in classes for j in classes]
    return [*(w for row in weights for w in row), *inhibition, *start]


def _latching_classes(network: Network, batch: Batch, starts: Range) -> Planes:
    """FCM-II: attributes that excite each other all rise to 1, so each class gets a steady input.

    With an input between -1 and 0, a class node stays on or off as the first step left it. A
    slightly larger input gives a slightly larger value, which ranks the nodes that agree. Each
    class is fitted against all others or, as a decision list, against those ranked below it.
    One class may instead take what remains: always off but above the rest, or always on but below.
    """
    m, n, steepness = network.m, network.n, network.steepness
    margin = min(0.5, 9 / steepness)  # With more, the ranks' values would be tied near 0 or 1.

    def total(rank: int) -> float:
        return margin - 1 - log(rank + 1) / steepness

    def ranked(plane: list[float], rank: int) -> list[float]:
        shift = (total(rank) - sum(plane[:-1])) / m
        return [w + shift for w in plane[:-1]] + plane[-1:]

    def best_first(classes: list[int]) -> list[tuple[int, list[float]]]:
        rows = batch.subset([i for i, y in enumerate(batch.targets) if y in classes] or [0])
        planes = _descend(network, rows, classes, starts, list, 1, total(n - len(classes)))
        errors = dict(zip(classes, rows.residuals(planes, classes, steepness)[1], strict=True))
        fitted = zip(classes, planes, strict=True)
        return sorted(fitted, key=lambda fit: errors[fit[0]] / (1 + rows.targets.count(fit[0])))

    def genes(order: list[tuple[int, list[float]]], other: list[float]) -> list[float]:
        planes = {j: ranked(plane, rank) for rank, (j, plane) in enumerate(order)}
        *weights, start = zip(*(planes.get(j, other) for j in range(n)), strict=True)
        matrix = ([*(float(i != j) for j in range(m)), *row] for i, row in enumerate(weights))
        return [*(w for row in matrix for w in row), *start]

    against_all = best_first(list(range(n)))
    listed = against_all[:1]
    while len(listed) < n - 1:
        listed.append(best_first([j for j in range(n) if j not in dict(listed)])[0])
    off = [(1.5 / steepness - margin) / m] * m + [starts[0]]
    on = [total(n - 1) / m] * m + [starts[1]]
    return [
        genes(against_all, off),
        genes(against_all[:-1], off),
        genes(listed, off),
        genes(listed, on),
    ]


def _descend(
    network: Network,
    batch: Batch,
    classes: list[int],
    starts: Range,
    bias: Callable[[list[float]], list[float]],
    gain: float,
    total: float | None = None,
) -> Planes:
    """Fit the first step by projected gradient descent on cross-entropy, with Nesterov's momentum.

    Args:
        network: Gives the size and the steepness.
        batch: The rows.
        classes: The classes to fit, each against all other rows.
        starts: The range of a class node's start.
        bias: The symmetric linear map from the starts to what they add to the first step.
        gain: The norm of that map.
        total: What each class's weights should add up to, if anything.
    """
    # The steps are the inverses of bounds on the curvature, so there is no rate to tune.
    size = fmean(sum(map(mul, x, x)) for x in batch.inputs)
    weight_step = 2 / (network.steepness * max(size, 1e-3))
    start_step = 2 / (network.steepness * gain**2)

    def moved(plane: list[float], gradient: list[float], start_gradient: float) -> list[float]:
        weights = [w - weight_step * g for w, g in zip(plane[:-1], gradient[:-1], strict=True)]
        shift = 0 if total is None else (total - sum(weights)) / network.m
        start = min(max(plane[-1] - start_step * start_gradient, starts[0]), starts[1])
        return [-1.0 if (x := w + shift) < -1 else 1.0 if x > 1 else x for w in weights] + [start]

    planes = ahead = [[0.0] * network.m + [starts[0]] for _ in classes]
    for t in range(DESCENT_STEPS):
        biases = bias([plane[-1] for plane in ahead])
        models = [[*plane[:-1], b] for plane, b in zip(ahead, biases, strict=True)]
        gradients, _ = batch.residuals(models, classes, network.steepness)
        before, planes = (
            planes,
            list(map(moved, ahead, gradients, bias([g[-1] for g in gradients]))),
        )
        momentum = t / (t + 3)
        ahead = [
            [x + momentum * (x - old) for x, old in zip(plane, previous, strict=True)]
            for plane, previous in zip(planes, before, strict=True)
        ]
    return planes
