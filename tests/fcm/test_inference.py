import math
import warnings

import networkx as nx
import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from refcca import InputError, fast, fcm
from refcca.examples import fcm as known
from refcca.fcm import CognitiveMap
from refcca.testing.strategies.fcm import cognitive_maps, rules, states, transfers

CHAIN = CognitiveMap.from_edges([("a", "b", 0.5), ("b", "c", -1)])
ENGINES = pytest.mark.parametrize("engine", [fcm, fast], ids=["reference", "fast"])


def ring(size):
    return CognitiveMap.from_edges([(i, (i + 1) % size, 1) for i in range(size)])


def same_endings(found, expected):
    assert [(e.steps, e.period) for e in found] == [(e.steps, e.period) for e in expected]
    assert np.allclose([e.final for e in found], [e.final for e in expected], rtol=0, atol=1e-7)


def test_rows_and_columns_are_matched_by_label():
    frame = pd.DataFrame(CHAIN.weights, index=[*"abc"], columns=[*"abc"]).loc[[*"cab"], [*"bca"]]
    assert set(CognitiveMap.from_matrix(frame).edges) == set(CHAIN.edges)
    assert CHAIN.state(pd.Series({"c": 1, "a": 0.5})) == (0.5, 0, 1)


@pytest.mark.parametrize(
    ("build", "message"),
    [
        (lambda: CognitiveMap.from_matrix([[0, 1.5], [0, 0]]), "from 0 to 1 must be from -1 to 1"),
        (lambda: CognitiveMap.from_matrix([[0, 0], [math.nan, 0]]), "from 1 to 0: NaN"),
        (lambda: CognitiveMap.from_matrix([[0, 1, 0], [0, 0, 0]]), "not square"),
        (lambda: CognitiveMap.from_matrix([[0]], ["a"], ["b"]), "'a' has a row but no column"),
        (lambda: CognitiveMap.from_matrix([]), "at least one node"),
        (lambda: CognitiveMap.from_edges([("a", "b", 1)], ["a"]), "unknown node 'b'"),
        (lambda: CognitiveMap.from_edges([(0, 1, 1), (0, 1, -1)]), r"\(0, 1\) is repeated"),
        (lambda: CognitiveMap.from_edges([(0, 1)]), "cause, effect, weight"),
        (lambda: CognitiveMap.from_networkx(nx.Graph([(0, 1)])), "must be directed"),
        (lambda: CognitiveMap.from_networkx(nx.DiGraph([(0, 1)])), "weight from 0 to 1: None"),
        (lambda: fcm.simulate([[0]], [0]), "expected a CognitiveMap, not a list"),
        (lambda: fcm.Sigmoid(0), "steepness must be above 0"),
        (lambda: fcm.transfer_named("bivalent", 2), "no steepness"),
    ],
)
def test_bad_maps_are_refused(build, message):
    with pytest.raises(InputError, match=message):
        build()


@ENGINES
@pytest.mark.parametrize(
    ("state", "options", "message"),
    [
        ({"z": 1}, {}, "unknown node 'z'"),
        ([0, 0], {}, "length 3, not 2"),
        ([0, 2, 0], {}, "node 'b' must be from -1 to 1"),
        ([0, math.nan, 0], {}, "node 'b': NaN"),
        ({}, {"hold": {"z": 1}}, "unknown node 'z'"),
        ({}, {"rule": "mKosko"}, "rule must be one of"),
        ({}, {"transfer": "sigmoid"}, "transfer must be"),
        ({}, {"max_steps": 1.5}, "max_steps must be a whole number"),
        ({}, {"tolerance": -1}, "tolerance must be"),
    ],
)
def test_bad_runs_are_refused(engine, state, options, message):
    with pytest.raises(InputError, match=message):
        engine.simulate_many(CHAIN, [state], **options)


@ENGINES
@pytest.mark.parametrize(
    ("rule", "steepness", "steps", "published"),
    [("kosko", 1, 5, known.VIGNETTE_KOSKO), ("rescaled", 2, 29, known.VIGNETTE_RESCALED)],
)
def test_published_vectors(engine, rule, steepness, steps, published):
    start, f = [known.VIGNETTE_START], fcm.Sigmoid(steepness)
    (ending,) = engine.simulate_many(known.VIGNETTE, start, rule, f, 0, steps)
    assert ending.final == pytest.approx(published, abs=5e-8)
    assert (ending.steps, ending.outcome) == (steps, "unsettled")


@ENGINES
@pytest.mark.parametrize(("size", "period"), [(1, 1), (2, 2), (7, 7), (100, 100), (101, None)])
def test_a_pulse_goes_round_a_ring(engine, size, period):
    (ending,) = engine.simulate_many(ring(size), [{0: 1}], "kosko", fcm.Bivalent(), max_steps=110)
    assert ending.period == period


@ENGINES
def test_only_a_lasting_oscillation_is_a_cycle(engine):
    flip = CognitiveMap.from_matrix([[-1]])
    (dying,) = engine.simulate_many(flip, [[1]], "kosko", fcm.Tanh(0.95))
    (lasting,) = engine.simulate_many(flip, [[1]], "kosko", fcm.Tanh(2))
    assert (dying.period, lasting.period) == (1, 2)
    assert abs(lasting.final[0]) == pytest.approx(0.957504, abs=1e-5)  # The root of a = tanh 2a.


@ENGINES
@pytest.mark.parametrize(("kind", "low"), [(fcm.Sigmoid, 0), (fcm.Tanh, -1)])
def test_a_huge_steepness_does_not_overflow(engine, kind, low):
    M = CognitiveMap.from_matrix([[1, -1], [1, -1]])
    with warnings.catch_warnings(action="error"):
        (ending,) = engine.simulate_many(M, [[1, 1]], "kosko", kind(1.7e308), max_steps=1)
    assert ending.final == (1, low)


@ENGINES
def test_weights_that_cancel_do_not_fire_a_node(engine):
    M = CognitiveMap.from_edges([(0, 3, 0.1), (1, 3, 0.2), (2, 3, -0.3)], range(4))
    (ending,) = engine.simulate_many(M, [[1, 1, 1, 0]], "kosko", fcm.Bivalent(), max_steps=1)
    assert ending.final[3] == 0


def test_a_scenario_compares_the_means_of_cycles():
    both = fcm.scenario(known.SWAP, [1, 0], {0: 1}, rule="kosko", transfer=fcm.Bivalent())
    assert both.change == {0: 0.5, 1: 0.5}
    assert fcm.scenario(known.SWAP, [1, 0], {0: 1}, max_steps=1).change is None


@settings(max_examples=60)
@given(cognitive_maps(), rules(), transfers(), st.booleans(), st.data())
def test_fast_agrees_on_small_maps(M, rule, transfer, held, data):
    starts = data.draw(st.lists(states(len(M.nodes)), max_size=4))
    # Smooth runs are short, since an unstable fixed point magnifies rounding errors.
    steps = 6 if isinstance(transfer, fcm.Sigmoid | fcm.Tanh) else 40
    arguments, hold = (M, starts, rule, transfer, 1e-3, steps), {"c0": 0.5} if held else None
    same_endings(*(engine.simulate_many(*arguments, hold=hold) for engine in (fast, fcm)))


def test_fast_agrees_across_blocks_and_on_slow_cycles(monkeypatch):
    monkeypatch.setattr("refcca.fast.fcm_maps.BLOCK", 1)
    random, periods = np.random.default_rng(0), set()
    for count in (130, *[3] * 12):
        M = CognitiveMap.from_matrix(random.uniform(-1, 1, (3, 3)))
        starts = random.random((count, 3))
        given = starts.copy()
        arguments = M, starts, "kosko", fcm.Tanh(2.5), 1e-6, 120
        expected = fcm.simulate_many(*arguments)
        same_endings(fast.simulate_many(*arguments), expected)
        periods |= {ending.period for ending in expected}
        assert (starts == given).all()
    assert {1, 2} < periods


def test_fast_reads_a_frame_of_states_by_label():
    frame = pd.DataFrame({"c": [1.0], "b": [0.5], "a": [0.0]})
    assert fast.simulate_many(CHAIN, frame, max_steps=0)[0].final == (0, 0.5, 1)
