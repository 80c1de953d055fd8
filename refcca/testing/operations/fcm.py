"""Operations of fuzzy cognitive maps: inference, the classifiers' steps and genetic operators."""

from collections.abc import Sequence
from random import Random
from typing import Any

from hypothesis import strategies as st

from refcca import fcm
from refcca.engines import Engine, on_engine
from refcca.fcm import genetic
from refcca.fcm.transfer import SMOOTH, TRANSFERS
from refcca.testing.judges import is_close, mismatch
from refcca.testing.operation import Case, Labels, Operation
from refcca.testing.strategies import fcm as strategies

ACCURACY = 1e-8
Weights = list[list[float]]
State = dict[str, float]


def simulate(
    engine: Engine,
    causes: Labels,
    effects: Labels,
    weights: Weights,
    state: State,
    rule: fcm.Rule,
    transfer: str,
    steepness: float | None,
    steps: int,
) -> dict[str, Any]:
    """Update every node of a map `steps` times, and return `{"states": [...], "period": p}`.

    `weights[i][j]` is the edge from `causes[i]` to `effects[j]`; both list the same nodes, in any
    order. A state maps each node to its value, and the first is `state`. `rule` is `kosko`,
    `modified-kosko` or `rescaled`. `transfer` is `sigmoid` or `tanh`, with a `steepness`, or
    `bivalent` or `trivalent`, with null. `period` is the least lag at which the last state repeats
    an earlier one (1 at a fixed point), or null if it does not.
    """
    M = fcm.CognitiveMap.from_matrix(weights, causes, effects)
    f, many = fcm.transfer_named(transfer, steepness), on_engine(engine, fcm.simulate_many)
    states = [M.state(state)]
    for _ in range(steps):
        states.append(many(M, states[-1:], rule, f, max_steps=1)[0].final)
    period = many(M, states[:1], rule, f, tolerance=0, max_steps=steps)[0].period
    return {"states": [dict(zip(M.nodes, s, strict=True)) for s in states], "period": period}


def same_run(case: Case, expected: Any, received: Any) -> str | None:
    """Values are right to within 1e-8, and the run may end early once a state has repeated.

    Under `bivalent` and `trivalent` the period must be exact. Under the smooth functions rounding
    decides whether a state repeats, so null is accepted, as is any lag at which it does to 1e-8.
    """
    states, period, wanted = list(received["states"]), received["period"], expected["states"]
    if not 1 <= len(states) <= len(wanted):
        return f"there are {len(states)} states, not {len(wanted)}"
    for t, (want, got) in enumerate(zip(wanted, states, strict=False)):
        if fault := mismatch(want, got, ACCURACY, f"states[{t}]"):
            return fault
    last = len(states) - 1
    lags = [
        lag
        for lag in range(1, last + 1)
        if not mismatch(wanted[last - lag], wanted[last], ACCURACY)
    ]
    if len(states) < len(wanted) and not lags:
        return f"the run ends after {last} updates, before any state has repeated"
    allowed = [None, *lags] if case["transfer"] in SMOOTH else [expected["period"]]
    return None if period in allowed else f"the period is {expected['period']}, not {period}"


def simulation_case(
    M: fcm.CognitiveMap,
    state: fcm.State,
    rule: fcm.Rule,
    transfer: str,
    steepness: float | None,
    steps: int,
    causes: Labels | None = None,
) -> Case:
    """Return the arguments of `simulate`, with the matrix's rows in the order of `causes`."""
    effects = [str(node) for node in M.nodes]
    rows = dict(zip(effects, M.weights, strict=True))
    return {
        "causes": causes or effects.copy(),
        "effects": effects,
        "weights": [list(rows[cause]) for cause in causes or effects],
        "state": dict(zip(effects, state, strict=True)),
        "rule": rule,
        "transfer": transfer,
        "steepness": steepness,
        "steps": steps,
    }


@st.composite
def _simulations(draw: st.DrawFn, transfers: Sequence[str], *, shuffled: bool = False) -> Case:
    rule, transfer = draw(strategies.rules()), draw(st.sampled_from(transfers))
    steepness = draw(strategies.STEEPNESSES) if transfer in SMOOTH else None
    # Each smooth step can magnify a rounding error 25-fold, so those runs are short.
    steps = draw(st.integers(1, 4 if transfer in SMOOTH else 20))
    # Whatever depends on the number of nodes comes last, where it cannot block their shrinking.
    M = draw(strategies.cognitive_maps(min_nodes=1 + shuffled, max_nodes=4))
    state = draw(strategies.states(4))[: len(M.nodes)]
    causes = draw(st.permutations(M.nodes)) if shuffled else None
    return simulation_case(M, state, rule, transfer, steepness, steps, causes)


def class_values(
    engine: Engine,
    model: fcm.Model,
    weights: Weights,
    steepness: float,
    start: list[float],
    inputs: list[float],
    steps: int,
) -> list[float]:
    """Return the n class nodes of a classifier after `steps` updates by Equations 2 to 4.

    `model` is `I`, with (m + n) × n `weights`, or `II`, with m × (m + n); attributes come before
    classes. The attribute nodes start at the m `inputs`, and the class nodes at `start`.
    """
    network = fcm.Network(model, tuple(map(tuple, weights)), steepness, tuple(start), steps=steps)
    m, n = network.m, network.n
    unscaled = fcm.Classifier(network, (*range(m),), (*range(n),), fcm.Scale((0,) * m, (1,) * m))
    return list(on_engine(engine, fcm.classify_many)(unscaled, [inputs])[0].final)


def close_values(case: Case, expected: Any, received: Any) -> str | None:
    """The same values are right in the same order, to within 1e-8."""
    return mismatch(expected, received, ACCURACY)


def leading_class(
    engine: Engine,
    model: fcm.Model,
    weights: Weights,
    steepness: float,
    start: list[float],
    inputs: list[float],
    steps: int,
) -> int:
    """Return the position, from 0, of the largest of the `class_values` for these arguments."""
    values = class_values(engine, model, weights, steepness, start, inputs, steps)
    return values.index(max(values))


def any_leader(case: Case, expected: Any, received: Any) -> str | None:
    """Any class within 1e-8 of the largest is right, as the paper breaks no ties."""
    values = class_values("reference", **case)
    leaders = [j for j, value in enumerate(values) if is_close(max(values), value, ACCURACY)]
    return None if received in leaders else f"class {received!r} is not the largest of {values}"


def network_case(network: fcm.Network, inputs: fcm.State, steps: int) -> Case:
    """Return the arguments of `class_values`."""
    return {
        "model": network.model,
        "weights": [list(row) for row in network.weights],
        "steepness": network.steepness,
        "start": list(network.start),
        "inputs": list(inputs),
        "steps": steps,
    }


_NETWORKS = strategies.networks().flatmap(
    lambda net: st.builds(network_case, st.just(net), strategies.states(net.m), st.integers(1, 4))
)


def crossover(engine: Engine, first: list[float], second: list[float]) -> list[float]:
    """Return a child of two parents, whose genes are weights from -1 to 1."""
    return genetic.crossover(first, second, [(-1, 1)] * len(first), Random(0))


def inherits(case: Case, expected: Any, received: Any) -> str | None:
    """Any child is right whose genes are from -1 to 1, and each near those of its parents.

    Near means no further outside their interval than its width, which allows one-point, uniform,
    arithmetic and blend crossover. So equal parents must have an equal child.
    """
    for i, (a, b, gene) in enumerate(zip(case["first"], case["second"], received, strict=True)):
        if not (abs(gene - (a + b) / 2) <= 1.5 * abs(a - b) + ACCURACY and -1 <= gene <= 1):
            return f"gene {i} is {gene:.10g}, but the parents have {a:g} and {b:g}"
    return None


_PARENTS = st.lists(st.tuples(strategies.WEIGHTS, strategies.WEIGHTS), min_size=1, max_size=9).map(
    lambda pairs: {"first": [a for a, _ in pairs], "second": [b for _, b in pairs]}
)


def mutations(engine: Engine, gene: float, count: int) -> list[float]:
    """Return `count` independent mutations of one weight, as made early in a search."""
    random = Random(0)
    return [genetic.mutate(gene, (-1, 1), 0, random) for _ in range(count)]


def moves_both_ways(case: Case, expected: Any, received: Any) -> str | None:
    """Any `count` values from -1 to 1 are right if some are above the gene and some below."""
    values = list(received)
    if len(values) != case["count"] or not all(-1 <= value <= 1 for value in values):
        return f"these are not {case['count']} values from -1 to 1"
    if min(values) >= case["gene"]:
        return "no mutation lowers the gene"
    return "no mutation raises the gene" if max(values) <= case["gene"] else None


_GENES = st.integers(-4, 4).map(lambda k: {"gene": k / 8, "count": 200})


def _show_run(answer: Any) -> str:
    return "\n".join([*map(repr, answer["states"]), f"period {answer['period']}"])


def _show_range(answer: Any) -> str:
    values = list(answer)
    return f"{len(values)} values from {min(values):.3g} to {max(values):.3g}"


_RUNS = (
    _simulations([name for name in TRANSFERS if name in SMOOTH]),
    _simulations(TRANSFERS, shuffled=True),
    _simulations([name for name in TRANSFERS if name not in SMOOTH]),
)

OPERATIONS = [
    Operation(simulate, "fcm/inference", _RUNS, same_run, _show_run),
    Operation(class_values, "fcm/equation-2", [_NETWORKS], close_values),
    Operation(leading_class, "fcm/decision", [_NETWORKS], any_leader),
    Operation(crossover, "fcm/genetic-algorithm", [_PARENTS], inherits),
    Operation(mutations, "fcm/genetic-algorithm", [_GENES], moves_both_ways, _show_range),
]
