"""Run a map until it settles, and say how the run ended."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from math import fsum
from typing import Any, Literal, get_args

from refcca.errors import InputError, require_choice
from refcca.fcm.checks import number, whole
from refcca.fcm.maps import CognitiveMap, Matrix, State, Values
from refcca.fcm.transfer import Sigmoid, Transfer
from refcca.labels import is_frame, listed, unframed

Rule = Literal["kosko", "modified-kosko", "rescaled"]
Outcome = Literal["fixed point", "limit cycle", "unsettled"]
Held = Mapping[Any, float] | None

SIGMOID = Sigmoid(1)
TOLERANCE = 1e-6
MAX_STEPS = 300
MAX_PERIOD = 100
"""The longest cycle that is recognised. A run on a longer one ends as unsettled."""


@dataclass(frozen=True)
class Ending:
    """Where and how a run ended.

    Attributes:
        nodes: The labels that go with the values.
        final: The last state. On a cycle it is only one of the cycle's states.
        steps: How many updates were made.
        period: 1 at a fixed point, the length of a limit cycle, or `None` if unsettled.
    """

    nodes: tuple[Any, ...] = field(repr=False)
    final: State
    steps: int
    period: int | None

    @property
    def outcome(self) -> Outcome:
        """`fixed point`, `limit cycle` or `unsettled`, which may be chaos or just slowness."""
        if self.period is None:
            return "unsettled"
        return "fixed point" if self.period == 1 else "limit cycle"

    @property
    def values(self) -> dict[Any, float]:
        """The last state, by label."""
        return dict(zip(self.nodes, self.final, strict=True))


@dataclass(frozen=True)
class Run(Ending):
    """An ending with its trajectory, `states`, of which the first is the initial state."""

    states: tuple[State, ...] = field(repr=False)

    @property
    def attractor(self) -> tuple[State, ...]:
        """The fixed point, or the states of the cycle. It is empty if the run is unsettled."""
        return self.states[-self.period :] if self.period else ()

    def series(self, node: Hashable) -> tuple[float, ...]:
        """Return one node's value at every step."""
        if node not in self.nodes:
            raise InputError(f"unknown node {node!r}")
        position = self.nodes.index(node)
        return tuple(state[position] for state in self.states)


@dataclass(frozen=True)
class Dynamics:
    """How a map moves and when a run stops, checked once. `simulate` describes the fields."""

    rule: Rule = "modified-kosko"
    transfer: Transfer = SIGMOID
    tolerance: float = TOLERANCE
    max_steps: int = MAX_STEPS

    def __post_init__(self) -> None:
        require_choice("rule", self.rule, get_args(Rule))
        if not isinstance(self.transfer, Transfer):
            raise InputError(
                "transfer must be Sigmoid(steepness), Tanh(steepness), Bivalent() or Trivalent(), "
                f"not {self.transfer!r}"
            )
        number("tolerance", self.tolerance, 0, 0.5)
        whole("max_steps", self.max_steps)


def update(weights: Matrix, state: State, rule: Rule, transfer: Transfer) -> State:
    """Update all nodes at once: `A'[j] = f(memory + Σ A[i] W[i][j])`.

    The memory is nothing under Kosko's rule, and `A[j]` under the modified rule, which the paper
    uses. The rescaled rule is the modified rule on 2A - 1.
    """
    A = [2 * a - 1 for a in state] if rule == "rescaled" else state
    return tuple(
        transfer((0 if rule == "kosko" else A[j]) + inflow(A, weights, j)) for j in range(len(A))
    )


def inflow(values: Iterable[float], weights: Iterable[Sequence[float]], j: int) -> float:
    """Return `Σ A[i] W[i][j]`."""
    return fsum(a * row[j] for a, row in zip(values, weights, strict=True))


def distance(first: Iterable[float], second: Iterable[float]) -> float:
    """Return the largest difference at any node."""
    return max(abs(a - b) for a, b in zip(first, second, strict=True))


def period(states: Sequence[State], tolerance: float) -> int | None:
    """Return the least lag at which the last state has come back, if there is one.

    At lag 1, no node may have moved by more than `tolerance`. At a longer lag the distance must
    also be within `tolerance` times the distance at every shorter lag. Otherwise an oscillation
    that is dying away would pass for a cycle shortly before it reached its fixed point.
    """
    nearest = 1.0
    for lag in range(1, min(len(states) - 1, MAX_PERIOD) + 1):
        gap = distance(states[-1], states[-1 - lag])
        if gap <= tolerance * nearest:
            return lag
        nearest = min(nearest, gap)
    return None


def simulate(
    cognitive_map: CognitiveMap,
    state: Values,
    rule: Rule = "modified-kosko",
    transfer: Transfer = SIGMOID,
    tolerance: float = TOLERANCE,
    max_steps: int = MAX_STEPS,
    *,
    hold: Held = None,
) -> Run:
    """Update a state until it reaches a fixed point or a limit cycle, or the steps run out.

    Args:
        cognitive_map: The map.
        state: The initial values, from -1 to 1, in order or by label. Nodes left out are 0.
        rule: `kosko`, `modified-kosko` or `rescaled`; see `update`.
        transfer: The transfer function.
        tolerance: How near a state must come to an earlier one; see `period`.
        max_steps: The most updates to make.
        hold: Nodes that keep these values throughout. All others are updated, even those
            without an incoming edge.

    Examples:
        >>> from refcca.fcm import Bivalent
        >>> run = simulate(CognitiveMap.from_matrix([[0, 1], [1, 0]]), [1, 0], "kosko", Bivalent())
        >>> run.outcome, run.period, run.states
        ('limit cycle', 2, ((1.0, 0.0), (0.0, 1.0), (1.0, 0.0)))
    """
    Dynamics(rule, transfer, tolerance, max_steps)
    held = held_nodes(cognitive_map, hold)

    def holding(values: State) -> State:
        return tuple(held.get(i, value) for i, value in enumerate(values))

    states, found = [holding(cognitive_map.state(state))], None
    while found is None and len(states) <= max_steps:
        states.append(holding(update(cognitive_map.weights, states[-1], rule, transfer)))
        found = period(states, tolerance)
    return Run(cognitive_map.nodes, states[-1], len(states) - 1, found, tuple(states))


def simulate_many(
    cognitive_map: CognitiveMap,
    states: Iterable[Values],
    rule: Rule = "modified-kosko",
    transfer: Transfer = SIGMOID,
    tolerance: float = TOLERANCE,
    max_steps: int = MAX_STEPS,
    *,
    hold: Held = None,
) -> Sequence[Ending]:
    """Run `simulate` from each state, or each row of a data frame, and keep only the endings.

    Examples:
        >>> from refcca.fcm import Bivalent
        >>> swap = CognitiveMap.from_matrix([[0, 1], [1, 0]])
        >>> [end.outcome for end in simulate_many(swap, [[1, 0], [1, 1]], "kosko", Bivalent())]
        ['limit cycle', 'fixed point']
    """
    runs = (
        simulate(cognitive_map, state, rule, transfer, tolerance, max_steps, hold=hold)
        for state in each_state(states)
    )
    return tuple(Ending(run.nodes, run.final, run.steps, run.period) for run in runs)


def held_nodes(cognitive_map: CognitiveMap, hold: Held) -> dict[int, float]:
    """Check a map and the nodes to hold in it, and return their values by position."""
    if not isinstance(cognitive_map, CognitiveMap):
        raise InputError(
            f"expected a CognitiveMap, not a {type(cognitive_map).__name__}; "
            "build one with CognitiveMap.from_matrix, from_edges or from_networkx"
        )
    return cognitive_map.by_position({} if hold is None else hold)


def each_state(states: Any) -> list[Values]:
    """List some states. The rows of a data frame keep their labels."""
    if is_frame(states):
        rows, _, nodes = unframed(states, None, None)
        return [dict(zip(nodes, row, strict=True)) for row in rows]
    return listed("the states", states)


@dataclass(frozen=True)
class Scenario:
    """A run with some nodes held, beside the run from the same state without."""

    baseline: Run
    run: Run

    @property
    def change(self) -> dict[Any, float] | None:
        """Each node's value in the scenario, less its baseline; `None` if a run is unsettled.

        A limit cycle counts as its mean, since its last state depends on when the run stopped.
        """
        if not (self.baseline.attractor and self.run.attractor):
            return None
        before, after = (zip(*run.attractor, strict=True) for run in (self.baseline, self.run))
        return {
            node: fsum(new) / len(new) - fsum(old) / len(old)
            for node, old, new in zip(self.run.nodes, before, after, strict=True)
        }


def scenario(
    cognitive_map: CognitiveMap, state: Values, hold: Mapping[Any, float], **settings: Any
) -> Scenario:
    """Ask what holding some nodes would change. `settings` are those of `simulate`."""
    start = state if hasattr(state, "items") else listed("a state", state)
    return Scenario(
        simulate(cognitive_map, start, **settings),
        simulate(cognitive_map, start, hold=hold, **settings),
    )
