"""Values at the edge of what is allowed, and the messages for those just past it."""

import re
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from refcca import InputError, fcm
from refcca.examples.fcm import RIVALS, SWAP
from refcca.fcm import CognitiveMap, Network, hebbian
from refcca.fcm.contraction import require_useful_steepness
from refcca.fcm.network import leaders
from refcca.fcm.transfer import ZERO

UNIT = fcm.Scale((0, 0), (1, 1))
MODEL = fcm.Classifier(RIVALS, ("x", "y"), ("a", "b"), UNIT)
ANY = {0: (-1, 1)}
FRAME = pd.DataFrame([[0]])


def rivals(**changes):
    return replace(RIVALS, **changes)


@pytest.mark.parametrize(
    ("message", "build"),
    [
        ("model must be one of", lambda: rivals(model="III")),
        ("hold_attributes must be one of", lambda: rivals(hold_attributes="no")),
        (
            "(m + n) × n matrix, with m and n at least 1, not 1 × 2",
            lambda: Network("I", [[0, 0]], 5),
        ),
        ("m × (m + n) matrix, with m and n at least 1, not 1 × 1", lambda: Network("II", [[0]], 5)),
        ("from class 0 to itself", lambda: Network("I", [[0], [1]], 5)),
        ("the weights have no rows", lambda: rivals(weights=[])),
        ("row 1, column 0 must be from -1 to 1,", lambda: rivals(weights=[[0], [2]])),
        ("row 1 of the weights must have length 1", lambda: rivals(weights=[[0], [0, 0]])),
        ("class node must be from 0 to 1,", lambda: rivals(start=(0, 2))),
        ("tolerance must be from 0 to 0.01,", lambda: rivals(tolerance=0.1)),
        ("max_steps must be a whole number, at least 2,", lambda: rivals(max_steps=1)),
        ("steps must be a whole number, at least 1,", lambda: rivals(steps=0)),
        ("an input must be from 0 to 1,", lambda: fcm.infer(RIVALS, [0, 2])),
        ("must be a sequence, not '01'", lambda: fcm.infer(RIVALS, "01")),
        ("must be a sequence, not 0", lambda: fcm.infer(RIVALS, 0)),
        ("a greatest value must be at least 2,", lambda: fcm.Scale([2], [1])),
        ("needs 2 attributes, 2 ranges and 2 classes", lambda: replace(MODEL, classes=["a"])),
        ("no rows to measure", lambda: fcm.model_error(MODEL, [], [])),
        ("steepness must be above 0", lambda: fcm.Tanh(0)),
        ("transfer must be one of", lambda: fcm.transfer_named("relu")),
        ("2 nodes but 1 row", lambda: CognitiveMap((0, 1), ((0, 0),))),
        ("'z' has a row but no column", lambda: CognitiveMap.from_matrix(FRAME, nodes=["z"])),
        ("unknown node 'z'", lambda: fcm.simulate(SWAP, {}).series("z")),
        ("expected a mapping", lambda: fcm.simulate(SWAP, {}, hold=[0])),
        ("tolerance must be from 0 to 0.5,", lambda: fcm.simulate(SWAP, {}, tolerance=1)),
        ("rate must be from 0 to 1,", lambda: fcm.nhl(SWAP, {}, ANY, rate=2)),
        ("decay must be from 0 to 1,", lambda: fcm.nhl(SWAP, {}, ANY, decay=2)),
        ("transfer must be", lambda: fcm.nhl(SWAP, {}, ANY, transfer="sigmoid")),
        ("rate must be from 0 to 1,", lambda: fcm.ahl(SWAP, {}, ANY, [[0]], rate=2)),
        ("decay must be from 0 to 1,", lambda: fcm.ahl(SWAP, {}, ANY, [[0]], decay=2)),
        ("fading must be at least 0,", lambda: fcm.ahl(SWAP, {}, ANY, [[0]], fading=-1)),
        ("at least one node", lambda: fcm.ahl(SWAP, {}, ANY, [])),
        ("model must be one of", lambda: fcm.Training("III")),
        ("initial must be one of", lambda: fcm.Training(initial="warm")),
        ("schedule must be one of", lambda: fcm.Training(schedule="each")),
        ("population must be", lambda: fcm.Training(population=1)),
        ("restarts must be", lambda: fcm.Training(restarts=-1)),
        ("error_weight must be at least 0,", lambda: fcm.Training(error_weight=-1)),
        ("class_start must be from 0 to 1,", lambda: fcm.Training(class_start=2)),
    ],
)
def test_refusals(message, build):
    with pytest.raises(InputError, match=re.escape(message)):
        build()


def test_the_smallest_networks():
    for network in (Network("I", [[1], [0]], 5), Network("II", [[0, 1]], 5)):
        assert (network.m, network.n, network.start) == (1, 1, (0,))


def test_lists_become_tuples():
    scale = fcm.Scale([0, 0], [1, 1])
    assert fcm.Classifier(RIVALS, ["x", "y"], ["a", "b"], scale) == MODEL


def test_a_decision_names_the_first_leader_and_is_decisive_only_alone():
    tied = MODEL.decision((0.5, 0.5), 3, True)
    assert (tied.label, tied.decisive) == ("a", False)
    assert MODEL.decision((0, 1), 3, True).decisive
    assert not MODEL.decision((0, 1), 3, False).decisive
    assert leaders((0, 20 / 64, -1 / 64), 1 / 64) == (0, 1)
    assert MODEL.predict([[1, 0], [0, 1]]) == ["a", "b"]


def test_model_error_by_hand():
    decisions = [MODEL.decision((0.5, 0.25), 3, True)] * 3
    assert fcm.model_error(MODEL, decisions, ["a", "b", "new"]) == (5 + 13 + 5) / 32 / 3


def test_a_network_at_rest_settles_at_its_second_step():
    network = Network("I", [[0], [0]], 5, start=[1], tolerance=0)
    assert fcm.infer(replace(network, steepness=1e3), [0]) == fcm.Inference(((1,),) * 3, True)
    assert not fcm.infer(replace(network, max_steps=2), [0]).settled
    assert len(fcm.infer(replace(network, steepness=1e3, steps=4), [0]).states) == 5


def test_the_useless_steepness_is_refused_and_no_more():
    assert [fcm.useless_steepness(model, 8, 2) for model in ("I", "II")] == [2, 0.5]
    with pytest.raises(InputError, match="up to 2, FCM-I with 2 classes"):
        require_useful_steepness(rivals(steepness=2))
    for changes in ({"steepness": 2.01}, {"hold_attributes": True}, {"steps": 1}):
        assert require_useful_steepness(rivals(**{"steepness": 2, **changes})) is None


def test_a_factor_of_1_certifies_nothing():
    assert fcm.certificate(Network("I", [[1], [0]], 4)) == fcm.Certificate(1, False)
    assert fcm.certificate(Network("II", [[0, 1]], 3)) == fcm.Certificate(0.75, True)


def test_transfers_by_name_and_at_their_thresholds():
    assert fcm.transfer_named("tanh") == fcm.Tanh(1)
    assert fcm.transfer_named("sigmoid", 3) == fcm.Sigmoid(3)
    inputs = -2 * ZERO, -ZERO, ZERO, 2 * ZERO
    assert [*map(fcm.transfer_named("bivalent"), inputs)] == [0, 0, 0, 1]
    assert [*map(fcm.transfer_named("trivalent"), inputs)] == [-1, 0, 0, 1]


def test_a_map_as_text():
    M = CognitiveMap.from_edges([("a", "b", 0.5)])
    assert repr(M) == "<CognitiveMap: 2 nodes, 1 edge>"
    assert str(M).split() == ["a", "b", "a", "0", "0.5", "b", "0", "0"]


def test_the_parts_of_a_run():
    run = fcm.simulate(SWAP, [1, 0], "kosko", fcm.Bivalent())
    assert (run.values, run.series(1), run.steps) == ({0: 1, 1: 0}, (0, 1, 0), 2)
    assert run.attractor == ((0, 1), (1, 0))
    assert fcm.simulate(SWAP, {}).outcome == "fixed point"
    assert fcm.simulate_many(SWAP, pd.DataFrame({1: [1], 0: [0]}), max_steps=0)[0].final == (0, 1)


def test_hebbian_weights_are_clipped():
    W = (0, 0.9), (-0.9, 0)
    assert hebbian.dhl_update(W, (2, 2), 1) == ((0, 1), (1, 0))
    assert hebbian.dhl_update(W, (2, -2), 1) == ((0, -1), (-1, 0))


def test_ahl_fades_by_hand():
    # Both nodes stay at 1, so each round takes w to w + rate (1 - w).
    M = CognitiveMap.from_matrix([[0, 0], [0, 0]])
    options = {"rate": 0.5, "decay": 0, "fading": np.log(2), "transfer": fcm.Bivalent()}
    learned = fcm.ahl(M, [1, 1], {0: (0, 0)}, [[0], []], max_rounds=3, **options)
    assert learned.map.weight(0, 1) == pytest.approx(1 - 1 / 2 * 3 / 4 * 7 / 8)
    assert fcm.nhl(M, [1, 1], ANY, transfer=fcm.Bivalent(), tolerance=0).history == (0, 0)


def test_a_fixed_point_is_within_the_tolerance_and_no_further():
    assert [fcm.period([(0,), (x,)], 0.25) for x in (0.25, 0.375)] == [1, None]


def test_a_scenario_may_cycle_or_stay_unsettled_alone():
    # Node 2 is idle, so holding it leaves the others swapping.
    M = CognitiveMap.from_edges([(0, 1, 1), (1, 0, 1)], range(3))
    settings = {"rule": "kosko", "transfer": fcm.Bivalent()}
    assert fcm.scenario(M, {0: 1}, {2: 1}, **settings).change == {0: 0, 1: 0, 2: 1}
    assert fcm.scenario(M, iter([1, 0, 0]), {0: 0}, max_steps=1, **settings).change is None


def test_only_unequal_sides_are_called_not_square():
    assert CognitiveMap([0], [[0]]).nodes == (0,)
    with pytest.raises(InputError, match=r"^node 'a' has a row"):
        CognitiveMap.from_matrix([[0]], ["a"], ["b"])


def test_hebbian_learning_stops_in_the_round_that_reaches_the_ranges():
    M, options = CognitiveMap.from_matrix([[0]]), {"transfer": fcm.Bivalent(), "tolerance": 0.5}
    assert fcm.nhl(M, [0.75], {0: (1, 1)}, **options).history == (0.25, 0)
