"""The Hebbian learners that section 1.2 names: DHL, NHL and AHL.

The paper gives no formulas. These follow other implementations, which the docs name.
"""

from collections.abc import Callable, Hashable, Iterable, Set
from itertools import pairwise
from math import exp

from refcca.errors import InputError
from refcca.fcm.checks import number, whole
from refcca.fcm.fitting import Learned, Ranges, excess, read_ranges, read_series
from refcca.fcm.inference import SIGMOID, Dynamics, distance, update
from refcca.fcm.maps import CognitiveMap, Matrix, State, Values
from refcca.fcm.transfer import Transfer
from refcca.labels import as_labels, listed


def dhl_update(W: Matrix, change: State, rate: float) -> Matrix:
    """Move w_ij towards Δ_i Δ_j, by the share `rate`, wherever the cause i has changed."""
    return _revised(W, lambda i, j, w: w + rate * (change[i] * change[j] - w) if change[i] else w)


def nhl_update(W: Matrix, A: State, rate: float, decay: float) -> Matrix:
    """Make each weight that is not zero (1 - decay) w_ij + rate A_j (A_i - |w_ij| A_j)."""
    return _revised(
        W, lambda i, j, w: (1 - decay) * w + rate * A[j] * (A[i] - abs(w) * A[j]) if w else w
    )


def ahl_update(W: Matrix, A: State, active: Set[int], rate: float, decay: float) -> Matrix:
    """Make each weight from an active node (1 - decay) w_ij + rate A_i (A_j - w_ij A_i)."""
    return _revised(
        W, lambda i, j, w: (1 - decay) * w + rate * A[i] * (A[j] - w * A[i]) if i in active else w
    )


def _revised(W: Matrix, rule: Callable[[int, int, float], float]) -> Matrix:
    """Apply a rule off the diagonal, and keep the weights from -1 to 1."""
    return tuple(
        tuple(w if i == j else min(max(rule(i, j, w), -1.0), 1.0) for j, w in enumerate(row))
        for i, row in enumerate(W)
    )


def dhl(series: Iterable[Values], nodes: Iterable[Hashable] | None = None) -> CognitiveMap:
    """Learn a map from a time series by differential Hebbian learning (微分Hebbian学习).

    The weights start at 0. Change t of N, counted from 0, has the rate 0.1 (1 - t / 1.1N).
    The arguments are those of `fit_series`.
    """
    blank, states = read_series(series, nodes)
    W, N = blank.weights, len(states) - 1
    for t, (before, after) in enumerate(pairwise(states)):
        change = tuple(b - a for a, b in zip(before, after, strict=True))
        W = dhl_update(W, change, 0.1 * (1 - t / (1.1 * N)))
    return CognitiveMap(blank.nodes, W)


def nhl(
    cognitive_map: CognitiveMap,
    state: Values,
    ranges: Ranges,
    *,
    rate: float = 0.01,
    decay: float = 0.0,
    transfer: Transfer = SIGMOID,
    tolerance: float = 0.002,
    max_rounds: int = 100,
) -> Learned:
    """Adjust an expert's map by nonlinear Hebbian learning (非线性Hebbian学习).

    A round updates the weights, and then the state by the modified rule. No edge is added.
    Learning stops when the output nodes are in their ranges and a round has moved no node by
    more than `tolerance`. The error is their total distance from the ranges. Nothing in the
    rule seeks the ranges, so check that the error is 0.
    """
    rate, decay = number("rate", rate, 0, 1), number("decay", decay, 0, 1)

    def one_round(_: int, W: Matrix, A: State) -> tuple[Matrix, State]:
        W = nhl_update(W, A, rate, decay)
        return W, update(W, A, "modified-kosko", transfer)

    return _learn(one_round, cognitive_map, state, ranges, transfer, tolerance, max_rounds)


def ahl(
    cognitive_map: CognitiveMap,
    state: Values,
    ranges: Ranges,
    groups: Iterable[Iterable[Hashable]],
    *,
    rate: float = 0.01,
    decay: float = 0.03,
    fading: float = 0.0,
    transfer: Transfer = SIGMOID,
    tolerance: float = 0.002,
    max_rounds: int = 100,
) -> Learned:
    """Adjust an expert's map by active Hebbian learning (激活Hebbian学习).

    In a round the `groups` of nodes fire in turn. A group updates its own values together, and
    then all its outgoing weights, so edges may appear. In round t, counted from 0, `rate` and
    `decay` are multiplied by exp(-fading·t). The rest is as in `nhl`.
    """
    rate, decay = number("rate", rate, 0, 1), number("decay", decay, 0, 1)
    fading = number("fading", fading, 0)
    order = [{*map(cognitive_map.index, as_labels(g, "node"))} for g in listed("groups", groups)]
    if not any(order):
        raise InputError("groups must name at least one node")

    def one_round(t: int, W: Matrix, A: State) -> tuple[Matrix, State]:
        faded = exp(-fading * t)
        for active in order:
            fired = update(W, A, "modified-kosko", transfer)
            A = tuple(fired[i] if i in active else a for i, a in enumerate(A))
            W = ahl_update(W, A, active, rate * faded, decay * faded)
        return W, A

    return _learn(one_round, cognitive_map, state, ranges, transfer, tolerance, max_rounds)


def _learn(
    one_round: Callable[[int, Matrix, State], tuple[Matrix, State]],
    cognitive_map: CognitiveMap,
    state: Values,
    ranges: Ranges,
    transfer: Transfer,
    tolerance: float,
    max_rounds: int,
) -> Learned:
    Dynamics(transfer=transfer, tolerance=tolerance)
    W, A = cognitive_map.weights, cognitive_map.state(state)
    wanted = read_ranges(cognitive_map, ranges)
    history = [excess(A, wanted)]
    for t in range(whole("max_rounds", max_rounds)):
        before = A
        W, A = one_round(t, W, A)
        history.append(excess(A, wanted))
        if history[-1] == 0 and distance(before, A) <= tolerance:
            break
    return Learned(CognitiveMap(cognitive_map.nodes, W), tuple(history))
