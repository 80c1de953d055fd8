from random import Random

import numpy as np
import pandas as pd
import pytest

from refcca import InputError, fast, fcm
from refcca.fcm import genetic

EXPERT = fcm.CognitiveMap.from_matrix([[0, -0.4, 0.25], [0.36, 0, 0], [0.45, -0.9, 0]], [*"abc"])
START = [0.4, 0.7, 0.6]
OUT_OF_REACH = {"a": (0, 0.01)}


def bowl(population):
    return [sum((x - 0.3) ** 2 for x in genes) for genes in population]


@pytest.mark.parametrize("search", [fcm.evolve, fcm.swarm])
def test_a_search_finds_the_bottom_of_a_bowl_within_its_bounds(search):
    bounds = [(-1, 1), (0.5, 1), (-0.2, -0.2)]
    best = search(bowl, bounds, fcm.Search(30, 80))
    assert best.genes == pytest.approx([0.3, 0.5, -0.2], abs=1e-3)
    assert best == search(bowl, bounds, fcm.Search(30, 80))
    assert best != search(bowl, bounds, fcm.Search(30, 80, seed=1))
    assert len(search(bowl, bounds, goal=1).history) == 1


@pytest.mark.parametrize("search", [fcm.evolve, fcm.swarm])
@pytest.mark.parametrize(
    ("losses", "bounds", "message"),
    [
        (bowl, [(1, 0)], "upper bound of gene 0"),
        (lambda population: [0], [(0, 1)], "100 candidates but 1 losses"),
        (lambda population: [np.nan] * len(population), [(0, 1)], "a loss: NaN"),
    ],
)
def test_a_bad_problem_is_refused(search, losses, bounds, message):
    with pytest.raises(InputError, match=message):
        search(losses, bounds)


def test_mutation_favours_neither_direction():
    random = Random(0)
    assert abs(np.mean([genetic.mutate(0, (-1, 1), 0, random) for _ in range(4000)])) < 0.03


def test_a_series_gives_its_map_back():
    series = fcm.simulate(EXPERT, [1, 0, 0], "kosko", fcm.Tanh(2), max_steps=10).states
    frame = pd.DataFrame(series, columns=EXPERT.nodes)
    learned = fast.fit_series(frame, rule="kosko", transfer=fcm.Tanh(2))
    assert learned.map.nodes == EXPERT.nodes
    assert np.allclose(learned.map.weights, EXPERT.weights, atol=0.02)


def test_both_engines_fit_the_same_map():
    series, search = fcm.simulate(EXPERT, START, "rescaled").states[:6], fcm.Search(10, 10)
    slow, quick = (e.fit_series(series, rule="rescaled", search=search) for e in (fcm, fast))
    assert slow.map == quick.map
    assert slow.history == pytest.approx(quick.history)


@pytest.mark.parametrize(
    ("series", "message"),
    [
        ([[0, 1]], "at least 2 states"),
        ([[0, 1], [0, 7]], "at time 1: the value of node 1"),
        ([{"a": 0, "b": 1}, {"a": 1}], "at time 1: node 'b' has no value"),
    ],
)
def test_a_bad_series_is_refused(series, message):
    with pytest.raises(InputError, match=message):
        fcm.dhl(series)


def test_dhl_by_hand():
    # Node 1 stands still in the second change, so its weight stays; node 0's decays.
    learned = fcm.dhl([[0, 0], [0.5, 1], [1, 1]])
    assert learned.weight(1, 0) == pytest.approx(0.05)
    assert learned.weight(0, 1) == pytest.approx(0.05 * (1 - 0.1 * (1 - 1 / 2.2)))


def test_nhl_agrees_with_a_run_of_fcmpy():
    learned = fcm.nhl(EXPERT, START, OUT_OF_REACH, rate=0.05, decay=0.02, max_rounds=10)
    theirs = [0, -0.211461853, 0.3739870774], [0.3494775634, 0, 0], [0.4890577143, -0.669173035, 0]
    assert np.allclose(learned.map.weights, theirs, rtol=0, atol=1e-9)
    assert learned.error > 0


def test_ahl_agrees_with_a_run_of_fcmpy():
    learned = fcm.ahl(EXPERT, START, OUT_OF_REACH, [["a"], ["c"], ["b"]], rate=0.05, max_rounds=10)
    theirs = [
        [0, -0.0682177325, 0.3488296439],
        [0.3915414454, 0, 0.1463528701],
        [0.4729704808, -0.363402048, 0],
    ]
    assert np.allclose(learned.map.weights, theirs, rtol=0, atol=1e-9)


def test_ahl_stops_learning_as_it_fades():
    one, many = (
        fcm.ahl(EXPERT, START, OUT_OF_REACH, [[*"abc"]], fading=50, max_rounds=n) for n in (1, 9)
    )
    assert one.map != EXPERT
    assert np.allclose(one.map.weights, many.map.weights)


def test_hebbian_learning_stops_in_the_ranges():
    learned = fcm.nhl(EXPERT, START, {"b": (0.4, 0.5)})
    assert learned.error == 0
    assert len(learned.history) < 100
    assert 0.4 <= fcm.simulate(learned.map, START).values["b"] <= 0.5


def test_a_swarm_keeps_the_experts_signs():
    learned = fcm.fit_ranges(EXPERT, START, {"a": (0.7, 0.72), "b": (0.5, 0.52)}, fcm.Search(15))
    a, b, _ = fcm.simulate(learned.map, START).final
    assert (learned.error, 0.7 <= a <= 0.72, 0.5 <= b <= 0.52) == (0, True, True)
    assert all(EXPERT.weight(i, j) * w > 0 for i, j, w in learned.map.edges)
