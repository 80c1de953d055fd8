"""The warm start and the two schedules, on tables small enough to follow by hand."""

from math import log
from random import Random

import numpy as np
import pytest

from refcca import InputError, LimitError, fcm
from refcca.examples.fcm import RESTLESS, RIVALS
from refcca.fcm import training, warm_start
from refcca.fcm.batch import Batch, Score

CORNERS = Batch([(1, 0), (0, 1)], [0, 1])


def blank(model, m, n, steepness):
    return fcm.Network(model, np.zeros((m + n, n) if model == "I" else (m, m + n)), steepness)


def genes_of(network):
    return [*np.ravel(network.weights), *network.start]


def test_a_miss_is_a_wrong_tied_or_unsettled_row():
    batch = Batch([(1, 0), (1, 0), (0, 0)], [0, 1, 0])
    assert batch.scores(RIVALS, [genes_of(RIVALS)])[0].misses == 2
    assert batch.subset([2, 0]).inputs == [(0, 0), (1, 0)]
    assert Batch([(0,)], [0]).scores(RESTLESS, [genes_of(RESTLESS)])[0].misses == 1


def test_residuals_by_hand():
    # At λ = ln 3 the values are 3/4 and 1/2, and the targets 1 and 0.
    (gradient,), (error,) = CORNERS.residuals([(1, 0, 0)], [0], log(3))
    assert (*gradient, error) == pytest.approx((-1 / 8, 1 / 4, 1 / 8, 5 / 16))


@pytest.mark.parametrize("total", [None, -0.5])
@pytest.mark.parametrize("steepness", [0.5, 4])
def test_the_descent_agrees_with_its_matrix_form(monkeypatch, steepness, total):
    monkeypatch.setattr(warm_start, "DESCENT_STEPS", 4)
    X, y = np.array([[1, 0], [0.75, 0.25], [0, 0.5]]), np.array([0, 0, 1])
    rate, now = 2 / steepness, np.array([[0, 0, 0.25]] * 2)
    ahead = now
    for t in range(4):
        r = 1 / (1 + np.exp(-steepness * (ahead[:, :2] @ X.T + ahead[:, 2:]))) - (y == [[0], [1]])
        W = ahead[:, :2] - rate / (X**2).sum(axis=1).mean() * r @ X / 3
        W += 0 if total is None else (total - W.sum(axis=1, keepdims=True)) / 2
        starts = ahead[:, 2] - rate / 9 * r.mean(axis=1)
        before, now = now, np.column_stack([W.clip(-1, 1), starts.clip(0.25, 0.375)])
        ahead = now + t / (t + 3) * (now - before)
    network, batch = blank("I", 2, 2, steepness), Batch(X.tolist(), y.tolist())
    assert np.allclose(
        warm_start._descend(network, batch, [0, 1], (0.25, 0.375), list, 3, total), now
    )


@pytest.mark.parametrize(
    ("n", "strengths"), [(2, [1]), (3, [1]), (4, [0.75, 1]), (10, [0.25, 0.5, 1])]
)
def test_fcm_i_starts_with_classes_that_inhibit_each_other(monkeypatch, n, strengths):
    calls = []

    def descend(network, batch, classes, starts, bias, gain):
        calls.append((starts, np.array([bias(row) for row in np.eye(n).tolist()]), gain))
        return [[0.5, 0.25]] * n

    monkeypatch.setattr(warm_start, "_descend", descend)
    found = warm_start.first_candidates(blank("I", 1, n, 30), CORNERS, None)
    for genes, b, (starts, bias, gain) in zip(found, strengths, calls, strict=True):
        inhibition = b * (np.eye(n) - 1)
        assert genes == pytest.approx([*[0.5] * n, *inhibition.ravel(), *[0.25] * n])
        assert np.allclose(bias, np.eye(n) + inhibition)
        assert (starts, gain) == ((0, 1), pytest.approx(np.linalg.norm(bias, 2)))


@pytest.mark.parametrize(("steepness", "margin"), [(30, 0.3), (10, 0.5)])
def test_fcm_ii_starts_with_ranked_classes(monkeypatch, steepness, margin):
    monkeypatch.setattr(warm_start, "DESCENT_STEPS", 20)
    # Only class 2 can be cut off from the others by a plane, so it ranks first.
    batch = Batch([(1, 0), (1, 0), (1, 0), (0, 1)], [0, 1, 1, 2])
    found = warm_start.first_candidates(blank("II", 2, 3, steepness), batch, None)
    first, second, third = (margin - 1 - log(rank) / steepness for rank in (1, 2, 3))
    off = 1.5 / steepness - margin
    for genes, last in zip(found, (third, off, off, third), strict=True):
        W = np.reshape(genes[:-3], (2, 5))
        assert W[:, :2].tolist() == [[0, 1], [1, 0]]
        assert W[:, 2:].sum(axis=0) == pytest.approx([last, second, first])
    assert [genes[-3] for genes in found[1:]] == [0, 0, 1]


class Counting(Batch):
    """A batch on which every network misses the rows of class 1."""

    def scores(self, template, population):
        return [Score(self.targets.count(1), 0.5)] * len(population)


def searches(monkeypatch, targets, **settings):
    """Train, and return the result and each search's loss and first candidates."""
    calls = []

    def evolve(losses, bounds, search, start):
        assert not search.progress
        calls.append((losses([[]])[0], start))
        return fcm.Optimum((len(calls),), (len(calls) % 3,))

    monkeypatch.setattr(training, "evolve", evolve)
    trainer = training.Trainer(fcm.Training(**settings), RIVALS, Random(0), False)
    schedule = trainer.row_by_row if "schedule" in settings else trainer.all_rows
    return schedule(Counting([(0, 0)] * len(targets), targets)), calls


def test_the_best_restart_is_kept(monkeypatch):
    best, calls = searches(monkeypatch, [0, 0, 0, 1], initial="random", restarts=3, error_weight=3)
    assert (best.genes, calls) == ((3,), [(1 / 4 + 3 / 2, [])] * 4)


def test_rows_are_learned_only_when_they_bring_a_new_miss(monkeypatch):
    settings = {"initial": "random", "schedule": "rows", "restarts": 1, "error_weight": 0}
    best, calls = searches(monkeypatch, [0, 0, 1, 0, 1], **settings)
    assert calls == [(0, []), (1 / 3, [(1,)]), (1 / 3, []), (2 / 5, [(3,)]), (2 / 5, [])]
    assert best == fcm.Optimum((4,), (1, 0, 1))
    # A first row that is missed uses up the restarts too.
    assert len(searches(monkeypatch, [1], **settings)[1]) == 2


def test_the_first_population_is_the_warm_start_and_copies_near_it(monkeypatch):
    ends = iter([min, max])
    monkeypatch.setattr(training, "first_candidates", lambda *_: [[0.5]])
    monkeypatch.setattr(Random, "uniform", lambda _, *bounds: next(ends)(bounds))
    monkeypatch.setattr(Random, "gauss", lambda _, mean, spread: mean + spread)
    _, [(_, start)] = searches(monkeypatch, [0, 1], population=3)
    spreads = np.array([0, 0.001**0.5, 10**0.5]) / RIVALS.steepness
    assert np.ravel(start) == pytest.approx(0.5 + spreads)


def test_self_loops_and_a_given_start_are_fixed():
    free, fixed = (-1, 1), (0, 0)
    assert training._bounds(blank("I", 1, 2, 5), None) == [
        *(free, free, fixed, free, free, fixed),
        *[(0, 1)] * 2,
    ]
    assert training._bounds(blank("II", 1, 2, 5), 0.5) == [fixed, free, free, *[(0.5, 0.5)] * 2]


@pytest.mark.parametrize(("model", "weights"), [("I", 6), ("II", 3)])
def test_the_limit_on_weights(monkeypatch, model, weights):
    settings = fcm.Training(model, population=2, generations=0, initial="random")
    monkeypatch.setattr(training, "MAX_WEIGHTS", weights)
    assert fcm.fit_classifier([[2], [5]], [0, 1], settings).scale == fcm.Scale([2], [5])
    monkeypatch.setattr(training, "MAX_WEIGHTS", weights - 1)
    with pytest.raises(LimitError):
        fcm.fit_classifier([[2], [5]], [0, 1], settings)


def test_a_table_needs_an_attribute():
    with pytest.raises(InputError, match="no attributes"):
        fcm.fit_classifier([[], []], [0, 1])


def test_fcm_ii_ranks_classes_by_their_error_for_each_row(monkeypatch):
    calls = []

    def descend(network, batch, classes, starts, bias, gain, total):
        calls.append((batch.targets, classes, gain, total))
        return [[0, 0]] * len(classes)

    class Fitted(Batch):
        def residuals(self, planes, classes, steepness):
            return [], [(2.75, 1, 9, 9)[j] for j in classes]

    monkeypatch.setattr(warm_start, "_descend", descend)
    # Class 0 leads, as 2.75 / 3 < 1 / 1. The others have no rows yet, so one row stands in.
    warm_start.first_candidates(blank("II", 1, 4, 30), Fitted([(0,), (1,)], [0, 0]), None)
    totals = [pytest.approx(-0.7 - log(rank) / 30) for rank in (1, 2, 3)]
    assert calls == [
        ([0, 0], [0, 1, 2, 3], 1, totals[0]),
        ([0], [1, 2, 3], 1, totals[1]),
        ([0], [2, 3], 1, totals[2]),
    ]


@pytest.mark.parametrize(("schedule", "rows"), [("all", [0, 0, 1]), ("rows", [0])])
def test_what_the_first_search_sees(monkeypatch, schedule, rows):
    seen = []

    class Watched(Counting):
        def scores(self, template, population):
            seen.append((self.targets, template.max_steps))
            return super().scores(template, population)

    monkeypatch.setattr(training, "SAMPLE", 3)
    settings = fcm.Training(population=2, generations=0, initial="random", schedule=schedule)
    training.fit_classifier_with(Watched, [[0], [1], [2]], [0, 0, 1], settings, None, 5, False)
    assert (list(seen[0][0]), seen[0][1]) == (rows, 50)
