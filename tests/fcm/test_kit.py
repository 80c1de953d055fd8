"""The kit accepts an independent implementation, and finds each fault that is put into it."""

from functools import partial
from types import SimpleNamespace

import numpy as np
import pytest

from refcca import testing
from refcca.testing.operations import all_operations
from refcca.testing.search import smallest_fault


def simulate(fault, causes, effects, weights, state, rule, transfer, steepness, steps):
    order = range(len(causes)) if fault == "row labels" else map(causes.index, effects)
    W, states = np.array([weights[i] for i in order]), [np.array([state[c] for c in effects])]
    f = {
        "sigmoid": lambda x: (1 + np.tanh(steepness * x / 2)) / 2,
        "tanh": lambda x: np.tanh(x if fault == "steepness" else steepness * x),
        "bivalent": lambda x: 1.0 * (x > 0),
        "trivalent": np.sign,
    }[transfer]
    period = None
    while period is None and len(states) <= steps:
        A = 2 * states[-1] - 1 if rule == "rescaled" else states[-1]
        new = f(A @ W + (rule != "kosko") * A)
        new = np.where(W.any(axis=0), new, states[0]) if fault == "frozen" else new
        earlier = states[-1:] if fault == "cycles" else states[::-1]
        period = next((k for k, old in enumerate(earlier, 1) if (old == new).all()), None)
        states.append(new)
    return {"states": [dict(zip(effects, s, strict=True)) for s in states], "period": period}


def test_a_right_implementation_passes():
    adapter = SimpleNamespace(
        simulate=partial(simulate, None),
        crossover=lambda first, second: first[:2] + second[2:],
        mutations=lambda gene, count: np.linspace(-1, 1, count).tolist(),
    )
    assert testing.check(adapter, examples=60).ok


@pytest.mark.parametrize("fault", ["row labels", "steepness", "frozen", "cycles"])
def test_generated_cases_alone_expose_each_fault(fault):
    operation = all_operations()["simulate"]

    def objection(case):
        expected = operation.solve("reference", **case)
        return operation.judge(case, expected, simulate(fault, **case))

    assert any(smallest_fault(cases, objection, examples=100, seed=0) for cases in operation.cases)


@pytest.mark.parametrize(
    "adapter",
    [
        SimpleNamespace(crossover=lambda first, second: first[1:] + second[:1]),
        SimpleNamespace(mutations=lambda gene, count: np.linspace(gene, 1, count).tolist()),
        SimpleNamespace(class_values=lambda model, W, steepness, start, *_: [np.nan] * len(start)),
    ],
)
def test_faulty_operators_fail(adapter):
    assert not testing.check(adapter, examples=20).ok
