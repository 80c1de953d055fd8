"""Run many states of a fuzzy cognitive map, or many maps, at once."""

from collections.abc import Hashable, Iterable, Sequence
from contextlib import suppress
from typing import Any

import numpy as np
from numpy.typing import NDArray

from refcca.errors import InputError
from refcca.fast.samples import Matrix, numeric_matrix
from refcca.fcm.fitting import Learned, fit_series_with
from refcca.fcm.genetic import SEARCH, Genes, Losses, Search
from refcca.fcm.inference import (
    MAX_PERIOD,
    MAX_STEPS,
    SIGMOID,
    TOLERANCE,
    Dynamics,
    Ending,
    Held,
    Rule,
    each_state,
    held_nodes,
)
from refcca.fcm.maps import CognitiveMap, State, Values
from refcca.fcm.transfer import ZERO, Bivalent, Sigmoid, Tanh, Transfer, Trivalent
from refcca.sequences import LazySequence

Counts = NDArray[np.intp]

BLOCK = 32_768
"""How many values are worked on at a time, so that they stay in the processor's cache."""


def transferred(net: Matrix, transfer: Transfer) -> Matrix:
    """Apply a transfer function, overwriting `net` where that saves time."""
    # An overflow gives infinity, which both smooth functions take to the right limit.
    with np.errstate(over="ignore", under="ignore"):
        match transfer:
            case Sigmoid(steepness):
                net *= -steepness
                np.exp(net, out=net)
                net += 1
                return np.reciprocal(net, out=net)
            case Tanh(steepness):
                net *= steepness
                return np.tanh(net, out=net)
            case Bivalent():
                return (net > ZERO).astype(np.float64)
            case Trivalent():
                return (net > ZERO).astype(np.float64) - (net < -ZERO)


def _updated(A: Matrix, W: Matrix, dynamics: Dynamics) -> Matrix:
    """Update rows of states under one matrix, or under each of a stack."""
    if dynamics.rule == "rescaled":
        A = 2 * A - 1
    net = A @ W
    if dynamics.rule != "kosko":
        net += A
    return transferred(net, dynamics.transfer)


class Endings(LazySequence[Ending]):
    """The endings of a batch, which are also there as arrays.

    Attributes:
        final: The last states, one to a row.
        steps: How many updates each run made.
        periods: Each run's period, or 0 if it is unsettled.
    """

    def __init__(self, nodes: tuple[Any, ...], final: Matrix) -> None:
        self._nodes, self.final = nodes, final
        self.steps, self.periods = np.zeros((2, len(final)), dtype=np.intp)

    def __len__(self) -> int:
        return len(self.final)

    def _item(self, index: int) -> Ending:
        final, period = tuple(self.final[index].tolist()), int(self.periods[index])
        return Ending(self._nodes, final, int(self.steps[index]), period or None)


def simulate_many(
    cognitive_map: CognitiveMap,
    states: Iterable[Values],
    rule: Rule = "modified-kosko",
    transfer: Transfer = SIGMOID,
    tolerance: float = TOLERANCE,
    max_steps: int = MAX_STEPS,
    *,
    hold: Held = None,
) -> Endings:
    """Return `fcm.simulate_many`. Sums round differently, which a chaotic run magnifies."""
    dynamics = Dynamics(rule, transfer, tolerance, max_steps)
    held = held_nodes(cognitive_map, hold)
    endings = Endings(cognitive_map.nodes, _initial(cognitive_map, states))
    endings.final[:, list(held)] = list(held.values())
    W, size = np.array(cognitive_map.weights), max(64, BLOCK // len(cognitive_map.nodes))
    past = np.empty((min(max_steps, MAX_PERIOD) + 1, min(size, len(endings)), len(W)))
    for first in range(0, len(endings), size):
        block = slice(first, first + size)
        results = endings.final[block], endings.steps[block], endings.periods[block]
        _run(W, dynamics, held, past, *results)
    return endings


def _initial(cognitive_map: CognitiveMap, states: Iterable[Values]) -> Matrix:
    """Return the states as a new array. Labelled or faulty ones go through the oracle."""
    given = states if isinstance(states, np.ndarray) and states.ndim else each_state(states)
    if isinstance(given, np.ndarray) or not any(hasattr(state, "items") for state in given):
        with suppress(InputError):
            array = numeric_matrix(given, range(len(cognitive_map.nodes)))
            if (np.abs(array) <= 1).all():
                return array.copy()
    return np.array([cognitive_map.state(state) for state in given])


def _run(
    W: Matrix,
    dynamics: Dynamics,
    held: dict[int, float],
    past: Matrix,
    final: Matrix,
    steps: Counts,
    periods: Counts,
) -> None:
    """Run the states in `final`, and fill the results in. `past` is a ring of recent states."""
    # Two states are at least as far apart as their weighted means, so comparing these marks
    # rules out nearly all cycles without reading the ring.
    probe = np.sqrt(np.arange(2, len(W) + 2)) % 1 + 0.5
    probe /= probe.sum()
    ring, tolerance = len(past), dynamics.tolerance
    running, A = np.arange(len(final)), final.copy()
    marks = np.full((ring, len(A)), np.inf)
    past[0, running], marks[0] = A, A @ probe
    for t in range(1, dynamics.max_steps + 1):
        before, A = A, _updated(A, W, dynamics)
        if held:
            A[:, list(held)] = list(held.values())
        before -= A
        moved = np.abs(before, out=before).max(axis=1)
        found = (moved <= tolerance).astype(np.intp)
        mark = A @ probe
        reach = tolerance * np.minimum(moved, 1) + 1e-15 * len(W)
        near = (np.abs(marks[: min(t, ring)] - mark) <= reach).any(axis=0)
        if (suspects := np.flatnonzero(near & (found == 0))).size:
            found[suspects] = _periods(A[suspects], past, running[suspects], t, tolerance)
        past[t % ring, running], marks[t % ring] = A, mark
        if (done := (found > 0) | (t == dynamics.max_steps)).any():
            rows = running[done]
            final[rows], steps[rows], periods[rows] = A[done], t, found[done]
            running, A, marks = running[~done], A[~done], marks[:, ~done]
            if not running.size:
                return


def _periods(A: Matrix, past: Matrix, rows: Counts, t: int, tolerance: float) -> Counts:
    """Return `fcm.period` for some rows, with 0 for none."""
    found, nearest = np.zeros(len(A), dtype=np.intp), np.ones(len(A))
    for lag in range(1, min(t, MAX_PERIOD) + 1):
        gap = np.abs(A - past[(t - lag) % len(past), rows]).max(axis=1)
        found[(found == 0) & (gap <= tolerance * nearest)] = lag
        if found.all():
            break
        nearest = np.minimum(nearest, gap)
    return found


def fit_series(
    series: Iterable[Values],
    nodes: Iterable[Hashable] | None = None,
    rule: Rule = "modified-kosko",
    transfer: Transfer = SIGMOID,
    search: Search = SEARCH,
) -> Learned:
    """Return `fcm.fit_series`, scoring each generation at once."""
    return fit_series_with(series_losses, series, nodes, Dynamics(rule, transfer), search)


def series_losses(series: Sequence[State], dynamics: Dynamics) -> Losses:
    """Return the batch loss of `fit_series`."""
    states = np.array(series)
    n, size = states.shape[1], max(1, BLOCK // states.size)

    def losses(population: Sequence[Genes]) -> list[float]:
        stack, errors = np.array(population).reshape(-1, n, n), []
        for first in range(0, len(stack), size):
            predicted = _updated(states[:-1], stack[first : first + size], dynamics)
            errors += np.square(predicted - states[1:]).mean(axis=(1, 2)).tolist()
        return errors

    return losses
