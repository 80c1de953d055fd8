"""The operators of the searches, worked by hand on scripted random numbers."""

from random import Random

import pytest

from refcca import InputError, fcm
from refcca.fcm import fitting, genetic
from refcca.fcm.inference import Dynamics


class Scripted(Random):
    """Gives these numbers from 0 to 1, and picks the items at these positions."""

    def __init__(self, draws, picks=()):
        self.draws, self.picks = iter(draws), iter(picks)

    def random(self):
        return next(self.draws)

    def choice(self, items):
        return items[next(self.picks)]


def recording(seen):
    def losses(population):
        seen.append([genes[0] for genes in population])
        return [abs(genes[0]) for genes in population]

    return losses


def test_crossover_widens_the_parents_interval_by_half():
    child = genetic.crossover([2, 2, 2], [6, 6, 6], [(-9, 7)] * 3, Scripted([0, 0.375, 1]))
    assert child == [0, 3, 7]


@pytest.mark.parametrize(
    ("draws", "picks", "expected"),
    [
        ([0.25], [0], 4),
        ([2.0**-32], [1, 0], 3),
        ([2.0**-64], [1, 1], 8.5),
        ([0, 1 / 16, 0.06, *[0.5] * 12, 0], [2, 0], 3 - 0.8 * 2**-15),
        ([0.5, 0, *[0.5] * 14], [2, 1], 4.4),
    ],
    ids=["random", "half way down", "three quarters up", "three bits down", "one bit up"],
)
def test_mutation_by_hand(draws, picks, expected):
    moved = genetic.mutate(4, (2, 10), 0.5, Scripted(draws, picks))
    assert moved == pytest.approx(expected, abs=1e-12)


def test_a_generation_by_hand(monkeypatch):
    # Each child wins a tournament of the first, last and last; only the first child is crossed.
    draws = [0.89, 0, 0.9, 0.9, 0.4, 0.4, 0.4, 1, 0.9, 0, 0.9, 0.9]
    monkeypatch.setattr(genetic, "Random", lambda _: Scripted(draws, [0, 0]))
    monkeypatch.setattr(genetic, "mutate", lambda gene, *_: gene - 1)
    seen = []
    start = [[5], [3], [4], [0]]
    best = fcm.evolve(recording(seen), [(-9, 9)], fcm.Search(3, 1), start=start)
    assert seen == [[5, 3, 4], [1.5, 3]]
    assert (best.genes, best.history, best.loss) == ((1.5,), (3, 1.5), 1.5)


def test_mutation_knows_the_age_of_the_search(monkeypatch):
    ages = []
    monkeypatch.setattr(genetic, "mutate", lambda gene, _, age, __: ages.append(age) or gene)
    fcm.evolve(recording([]), [(0, 1)], fcm.Search(2, 4))
    assert ages == [0, 0.25, 0.5, 0.75]


@pytest.mark.parametrize("search", [fcm.evolve, fcm.swarm])
def test_a_search_stops_on_reaching_its_goal(search):
    assert search(recording([]), [(0, 1)], fcm.Search(2, 3), goal=1).history[1:] == ()
    assert search(lambda _: [1, 1], [(0, 1)], fcm.Search(2, 3), goal=1).history == (1,)
    levels = iter([3, 2, 1, 0])

    def falling(population):
        return [next(levels)] * len(population)

    assert search(falling, [(0, 1)], fcm.Search(2, 3), goal=1).history == (3, 2, 1)


def test_fixed_genes_leave_nothing_to_evolve():
    assert fcm.evolve(recording([]), [(2, 2)]) == fcm.Optimum((2,), (2,))


def test_a_swarm_by_hand(monkeypatch):
    monkeypatch.setattr("refcca.fcm.particles.Random", lambda _: Scripted([0.5, 0.6, *[1] * 8]))
    seen = []
    best = fcm.swarm(recording(seen), [(-10, 10)], fcm.Search(2, 2))
    first = 0.729 * 2.05 * -2
    second = 0.729 * (first + 2.05 * -(2 + first))
    assert [leader for leader, _ in seen] == [0, 0, 0]
    assert [other for _, other in seen] == pytest.approx([2, 2 + first, 2 + first + second])
    assert best == fcm.Optimum((0,), (0, 0, 0))


@pytest.mark.parametrize(("name", "least"), [("population", 2), ("generations", 0), ("seed", 0)])
def test_the_least_search(name, least):
    assert getattr(fcm.Search(**{name: least}), name) == least
    with pytest.raises(InputError, match=f"{name} must be a whole number, at least {least},"):
        fcm.Search(**{name: least - 1})


def test_the_error_of_a_series_by_hand():
    losses = fitting.series_losses([(1, 0), (0.25, 0.5)], Dynamics("kosko", fcm.Bivalent()))
    assert losses([[0, 1, 0, 0]]) == [(1 / 16 + 1 / 4) / 2]
    assert fitting.excess((0.25, 0.5, 1), dict.fromkeys(range(3), (0.375, 0.75))) == 0.375


def test_a_run_that_never_settles_is_no_success():
    flip = fcm.CognitiveMap.from_matrix([[-1]])
    settings = {"rule": "kosko", "transfer": fcm.Trivalent()}
    learned = fcm.fit_ranges(flip, [1], {0: (-1, 1)}, fcm.Search(2, 0), **settings)
    assert learned.history == (1,)


@pytest.mark.parametrize(
    ("ranges", "message"),
    [
        ({}, "ranges must map some nodes"),
        ([(0, 1)], "ranges must map some nodes"),
        ({0: (0,)}, "length 2"),
        ({0: (-2, 0)}, "least value of node 0 must be from -1 to 1,"),
        ({0: (0.5, 0)}, "greatest value of node 0 must be from 0.5 to 1,"),
    ],
)
def test_bad_ranges_are_refused(ranges, message):
    with pytest.raises(InputError, match=message):
        fcm.fit_ranges(fcm.CognitiveMap.from_matrix([[1]]), [0], ranges)


def test_a_particle_that_overshoots_is_pulled_back_to_its_own_best(monkeypatch):
    draws = [0.5, 0.6, *[1] * 4, 0, 0, 1, 0]
    monkeypatch.setattr("refcca.fcm.particles.Random", lambda _: Scripted(draws))
    seen = []
    losses = iter([[0, 1], [0, 2], [0, 2]])
    fcm.swarm(lambda all: seen.append(all[1][0]) or next(losses), [(-10, 10)], fcm.Search(2, 2))
    first = 0.729 * 2.05 * -2
    assert seen[2] == pytest.approx(2 + first + 0.729 * (first - 2.05 * first))


def test_a_series_is_fitted_without_self_loops_until_it_is_exact(monkeypatch):
    def evolve(losses, bounds, search, goal):
        assert (bounds, goal) == ([(0, 0), (-1, 1), (-1, 1), (0, 0)], 0)
        return fcm.Optimum((0, 0.5, -1, 0), (0,))

    monkeypatch.setattr(fitting, "evolve", evolve)
    assert fcm.fit_series([[0, 1], [1, 0]]).map.weights == ((0, 0.5), (-1, 0))
