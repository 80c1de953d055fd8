from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from sklearn.datasets import load_iris, load_wine, make_blobs
from sklearn.model_selection import train_test_split
from sklearn.utils.estimator_checks import check_estimator

from refcca import InputError, LimitError, fast, fcm
from refcca.estimators import FCMClassifier
from refcca.examples.fcm import RESTLESS, RIVALS
from refcca.testing.strategies.fcm import networks

MODELS = pytest.mark.parametrize("model", ["I", "II"])
IRIS = load_iris(return_X_y=True)


def unscaled(network):
    m = network.m
    return fcm.Classifier(network, range(m), range(network.n), fcm.Scale([0] * m, [1] * m))


@pytest.mark.parametrize("engine", [fcm, fast])
def test_the_hand_example(engine):
    (steep,) = engine.classify_many(unscaled(RIVALS), [[0.9, 0.1]])
    assert steep.final == pytest.approx((0.992811936, 0.007188064), abs=1e-7)
    assert steep.decisive
    for tolerance in (1e-6, 1e-12):
        flat = unscaled(replace(RIVALS, steepness=1, tolerance=tolerance))
        assert engine.classify_many(flat, [[0.9, 0.1]])[0].leaders == (0, 1)
    (restless,) = engine.classify_many(unscaled(RESTLESS), [[0]])
    assert (restless.settled, restless.steps) == (False, 300)


def test_standing_still_in_the_first_step_is_not_settling():
    network = fcm.Network("I", [[-1, -1], [0, 0], [0, 0]], 5, start=[0.5, 0.5])
    run = fcm.infer(network, [0.5])
    assert run.states[1] == run.states[0]
    assert run.final[0] > 0.99


@MODELS
@pytest.mark.parametrize("variant", [{}, {"hold_attributes": True}, {"steps": 1}, {"steps": 3}])
def test_fast_classifies_as_the_oracle(model, variant):
    random = np.random.default_rng(0)
    for steepness in (1, 5, 30):
        W = random.uniform(-1, 1, (5, 3) if model == "I" else (2, 5))
        np.fill_diagonal(W[2:] if model == "I" else W, 0)
        network = fcm.Network(model, W, steepness, random.random(3), max_steps=25, **variant)
        classifier = fcm.Classifier(network, [*"ab"], [*"xyz"], fcm.Scale([0, 1], [2, 2]))
        X = random.uniform(-1, 3, (12, 2))
        found, expected = fast.classify_many(classifier, X), fcm.classify_many(classifier, X)
        assert np.allclose(found.final, [d.final for d in expected], rtol=0, atol=1e-9)
        assert [replace(d, final=()) for d in found] == [replace(d, final=()) for d in expected]


@MODELS
@pytest.mark.parametrize("initial", ["linear", "random"])
def test_both_engines_learn_the_same_weights(model, initial):
    X, y = IRIS[0][::13], IRIS[1][::13]
    training = fcm.Training(model, population=5, generations=3, initial=initial)
    slow, quick = (engine.fit_classifier(X, y, training, seed=3) for engine in (fcm, fast))
    assert np.allclose(slow.network.weights, quick.network.weights, rtol=0, atol=1e-6)
    assert slow.history == pytest.approx(quick.history)


@settings(max_examples=30)
@given(networks())
def test_the_factor_agrees_with_numpy(network):
    M = np.eye(len(network.recurrent)) + network.recurrent
    bound = min(np.abs(np.linalg.eigvals(np.abs(M))).max(), np.linalg.norm(M, 2))
    assert fcm.certificate(network).factor == pytest.approx(network.steepness / 4 * bound, rel=1e-4)


def test_the_certificate_claims_nothing_beyond_the_theorem():
    network = fcm.Network("II", [[0, -0.5, 0]], 4.1)
    assert not fcm.certificate(network).constant
    assert fcm.certificate(replace(network, steepness=3.9)).constant
    assert not fcm.certificate(replace(RIVALS, steepness=1, hold_attributes=True)).constant


def test_scaling_survives_constant_and_huge_columns():
    scale = fcm.Scale([-1.7e308, 5], [1.7e308, 5])
    (decision,) = fast.classify_many(fcm.Classifier(RIVALS, [0, 1], [0, 1], scale), [[0, 9]])
    assert scale((0, 9)) == (0.5, 0)
    assert decision.final == pytest.approx(fcm.infer(RIVALS, [0.5, 0]).final)


@MODELS
@pytest.mark.parametrize(
    "table",
    [
        load_wine(return_X_y=True),
        make_blobs(200, 1, centers=[[0], [6]], random_state=1),
        make_blobs(200, 12, centers=[[-1] * 12, [1] * 12], random_state=1),
        make_blobs(300, 6, centers=10, random_state=1),
    ],
    ids=["wine", "one column", "no plane through the origin", "ten classes"],
)
def test_the_defaults_classify(model, table):
    X, X_test, y, y_test = train_test_split(*table, random_state=0)
    assert FCMClassifier(model).fit(X, y).score(X_test, y_test) > 0.88


@MODELS
@pytest.mark.parametrize(
    "options",
    [
        {"schedule": "rows", "generations": 5, "restarts": 1},
        {"hold_attributes": True},
        {"steps": 1},
        {"class_start": 0.5},
        {"initial": "random", "steepness": 6, "restarts": 1},
    ],
    ids=str,
)
def test_every_option_learns_two_species(model, options):
    X, y = IRIS[0][:100:4], IRIS[1][:100:4]
    fitted = FCMClassifier(model, **options).fit(X, y)
    assert fitted.score(X, y) == 1
    assert "class_start" not in options or fitted.model_.network.start == (0.5, 0.5)


def test_a_long_table_is_sampled_without_changing_the_scale(monkeypatch):
    monkeypatch.setattr("refcca.fcm.training.SAMPLE", 60)
    fitted = FCMClassifier().fit(*IRIS)
    assert fitted.model_.scale.high == tuple(IRIS[0].max(axis=0))
    assert fitted.score(*IRIS) > 0.9


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"steepness": 1}, "cannot classify: up to 1.33, FCM-I with 3 classes"),
        ({"steepness": 1, "model": "II"}, "up to 1, FCM-II with 4 attributes"),
        ({"model": "III"}, "model must be one of"),
        ({"population": 1}, "population must be a whole number, at least 2"),
        ({"class_start": 2}, "class_start must be from 0 to 1"),
        ({"random_state": "x"}, "seed must be a whole number"),
    ],
)
def test_bad_settings_are_refused(options, message):
    with pytest.raises(InputError, match=message):
        FCMClassifier(**options).fit(*IRIS)


@pytest.mark.parametrize(
    ("build", "error", "message"),
    [
        (lambda: fcm.fit_classifier([[0], [1]], [*"aa"]), InputError, "only one class"),
        (lambda: fcm.fit_classifier([[0]] * 400, range(400)), LimitError, "400 classes"),
        (lambda: fcm.Network("I", [[0, 1], [1, 0]], 5), InputError, r"\(m \+ n\) × n"),
        (lambda: fcm.fit_classifier([[0], [1]], [0, 1], "II"), InputError, "such as Training"),
        (lambda: fcm.Network("II", [[1, 0, 0]], 5), InputError, "attribute 0 to itself"),
    ],
)
def test_bad_models_are_refused(build, error, message):
    with pytest.raises(error, match=message):
        build()


@MODELS
def test_scikit_learns_checks(model):
    check_estimator(FCMClassifier(model, population=4, generations=1), on_skip=None)


def test_a_saved_model_is_the_same_model(tmp_path):
    frame = pd.DataFrame(IRIS[0], columns=[*"abcd"]).assign(colour=["red", "blue"] * 75)
    fitted = FCMClassifier("II", generations=2).fit(frame, IRIS[1])
    fitted.save(tmp_path / "model.json")
    loaded = FCMClassifier.load(tmp_path / "model.json")
    assert (loaded.model_, loaded.get_params()) == (fitted.model_, fitted.get_params())
    assert (loaded.predict(frame) == fitted.predict(frame)).all()
