"""Search for a map that follows a time series, or that settles within given ranges."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any

from refcca.errors import InputError
from refcca.fcm.checks import number
from refcca.fcm.genetic import SEARCH, Genes, Losses, Search, evolve
from refcca.fcm.inference import SIGMOID, Dynamics, Rule, each_state, simulate, update
from refcca.fcm.maps import CognitiveMap, Matrix, State, Values
from refcca.fcm.particles import swarm
from refcca.fcm.transfer import Transfer
from refcca.labels import listed

Ranges = Mapping[Any, tuple[float, float]]
"""The least and greatest value wanted of each output node."""

SeriesKernel = Callable[[Sequence[State], Dynamics], Losses]


@dataclass(frozen=True)
class Learned:
    """A learned map, and the error at the start and after each round of learning.

    The function that returns it defines the error.
    """

    map: CognitiveMap
    history: tuple[float, ...] = field(repr=False)

    @property
    def error(self) -> float:
        """The last error."""
        return self.history[-1]


def fit_series(
    series: Iterable[Values],
    nodes: Iterable[Hashable] | None = None,
    rule: Rule = "modified-kosko",
    transfer: Transfer = SIGMOID,
    search: Search = SEARCH,
) -> Learned:
    """Evolve a map without self-loops that turns each state of a series into the next.

    The error is the mean squared error of those one-step predictions. Stach et al.'s fitness,
    1 / (a·error + 1), ranks candidates in the same order, and tournaments use only the order.

    Args:
        series: At least two states in order of time: rows, mappings or a pandas data frame.
        nodes: The labels; by default those of the first state, or 0, 1, 2, ...
        rule: As in `simulate`.
        transfer: As in `simulate`.
        search: The size and seed of the search.
    """
    return fit_series_with(series_losses, series, nodes, Dynamics(rule, transfer), search)


def series_losses(series: Sequence[State], dynamics: Dynamics) -> Losses:
    """Return the batch loss of `fit_series`. The genes are the weights, row by row."""

    def loss(genes: Genes) -> float:
        W = in_rows(genes, len(series[0]))
        predictions = (update(W, state, dynamics.rule, dynamics.transfer) for state in series[:-1])
        return fmean(
            (a - b) ** 2
            for predicted, seen in zip(predictions, series[1:], strict=True)
            for a, b in zip(predicted, seen, strict=True)
        )

    return lambda population: [loss(genes) for genes in population]


def fit_series_with(
    kernel: SeriesKernel,
    series: Iterable[Values],
    nodes: Iterable[Hashable] | None,
    dynamics: Dynamics,
    search: Search,
) -> Learned:
    """Run `fit_series` on either engine's losses."""
    blank, states = read_series(series, nodes)
    n = len(blank.nodes)
    bounds = [(0.0, 0.0) if i == j else (-1.0, 1.0) for i in range(n) for j in range(n)]
    best = evolve(kernel(states, dynamics), bounds, search, goal=0)
    return Learned(CognitiveMap(blank.nodes, in_rows(best.genes, n)), best.history)


def fit_ranges(
    cognitive_map: CognitiveMap,
    state: Values,
    ranges: Ranges,
    search: Search = SEARCH,
    **settings: Any,
) -> Learned:
    """Move a map's weights by particle swarm until its output nodes settle in their ranges.

    No edge is added, and none changes sign. The error is `excess` at the end of a run from
    `state`, plus 1 if that is not a fixed point, so 0 means success. `settings` are those of
    `simulate`.
    """
    start, wanted = cognitive_map.state(state), read_ranges(cognitive_map, ranges)
    weights = (w for row in cognitive_map.weights for w in row)
    bounds = [(-float(w < 0), float(w > 0)) for w in weights]

    def as_map(genes: Genes) -> CognitiveMap:
        return CognitiveMap(cognitive_map.nodes, in_rows(genes, len(start)))

    def loss(genes: Genes) -> float:
        run = simulate(as_map(genes), start, **settings)
        return excess(run.final, wanted) + (run.outcome != "fixed point")

    best = swarm(lambda population: [loss(genes) for genes in population], bounds, search, goal=0)
    return Learned(as_map(best.genes), best.history)


def excess(state: State, ranges: Mapping[int, tuple[float, float]]) -> float:
    """Return the total distance of the output nodes from their ranges."""
    return sum(max(low - state[i], 0.0, state[i] - high) for i, (low, high) in ranges.items())


def in_rows(genes: Genes, width: int) -> Matrix:
    """Cut genes into the rows of a matrix."""
    return tuple(tuple(genes[i : i + width]) for i in range(0, len(genes), width))


def read_ranges(cognitive_map: CognitiveMap, ranges: Ranges) -> dict[int, tuple[float, float]]:
    """Check the ranges of output nodes, and return them by position."""
    if not isinstance(ranges, Mapping) or not ranges:
        raise InputError(f"ranges must map some nodes to (least, greatest), not {ranges!r}")
    checked = {}
    for node, bounds in ranges.items():
        low, high = listed(f"the range of node {node!r}", bounds, 2)
        low = number(f"the least value of node {node!r}", low, -1, 1)
        high = number(f"the greatest value of node {node!r}", high, low, 1)
        checked[cognitive_map.index(node)] = low, high
    return checked


def read_series(
    series: Iterable[Values], nodes: Iterable[Hashable] | None
) -> tuple[CognitiveMap, list[State]]:
    """Check a time series. Return a map of its nodes without edges, and its states."""
    given: list[Any] = each_state(series)
    if len(given) < 2:
        raise InputError(f"a series needs at least 2 states, not {len(given)}")
    if nodes is None:
        first = given[0]
        labelled = hasattr(first, "items")
        nodes = list(first.keys()) if labelled else range(len(listed("a state", first)))
    blank, states = CognitiveMap.from_edges([], nodes), []
    for time, values in enumerate(given):
        try:
            states.append(blank.state(values))
            # `state` reads a missing value as 0, which would invent a measurement.
            if hasattr(values, "items") and len(values) < len(blank.nodes):
                absent = next(node for node in blank.nodes if node not in values)
                raise InputError(f"node {absent!r} has no value")
        except InputError as error:
            raise InputError(f"at time {time}: {error}") from None
    return blank, states
