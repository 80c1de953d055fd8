"""Inference and the genetic algorithm beside fcmpy 0.0.21. Run it where fcmpy is installed."""

import io
import warnings
from contextlib import redirect_stderr, redirect_stdout

import numpy as np
import pandas as pd
from fcmpy import FcmSimulator
from fcmpy.ml.genetic.generational_ga import GRCGA

from refcca import fast, fcm
from tests.benchmarks.harness import race

STATES, TOLERANCE, MAX_STEPS = 1_000, 0.001, 50
GENERATIONS, POPULATION = 5, 100


def quietly(job):
    with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return job()


def random_weights(random, nodes, scale=1.0):
    weights = random.uniform(-scale, scale, (nodes, nodes))
    np.fill_diagonal(weights, 0)
    return weights


def inference(nodes):
    random = np.random.default_rng(0)
    # So scaled that runs settle. Chaotic ones would magnify rounding, and no answers would agree.
    weights = random_weights(random, nodes, min(1, (20 / nodes) ** 0.5))
    names = [f"c{i}" for i in range(nodes)]
    frame, cognitive_map = pd.DataFrame(weights, names, names), fcm.CognitiveMap(names, weights)
    states = random.random((STATES, nodes))
    labelled = [dict(zip(names, state, strict=True)) for state in states.tolist()]
    runs = []

    def theirs():
        runs[:] = [
            FcmSimulator.simulate(state, frame, "sigmoid", "mKosko", TOLERANCE, MAX_STEPS, l=1)
            for state in labelled
        ]

    def ours():
        return fast.simulate_many(cognitive_map, states, tolerance=TOLERANCE, max_steps=MAX_STEPS)

    endings = ours()
    title = f"{STATES:,} initial states, {nodes} nodes, {endings.steps.mean():.1f} steps each"
    race(title, {"fcmpy": lambda: quietly(theirs), "fast": ours}, repeats=3)
    assert np.allclose(endings.final, [run.iloc[-1] for run in runs], rtol=0, atol=1e-9)
    assert endings.steps.tolist() == [len(run) - 1 for run in runs]


def genetic_algorithm(nodes):
    random = np.random.default_rng(0)
    truth = fcm.CognitiveMap.from_matrix(random_weights(random, nodes))
    series = fcm.simulate(truth, random.random(nodes), tolerance=0, max_steps=9).states
    data = pd.DataFrame(series, columns=[f"c{i}" for i in range(nodes)])
    # fcmpy's first population is scored here, off the clock. Ours is timed with the generations.
    peer = quietly(lambda: GRCGA(data, population_size=POPULATION))
    search = fcm.Search(POPULATION, GENERATIONS)
    race(
        f"{GENERATIONS} generations of {POPULATION}, {nodes} nodes, {len(series)} states",
        {
            "fcmpy": lambda: quietly(lambda: peer.run(n_iterations=GENERATIONS, threshold=1.0)),
            "fast": lambda: fast.fit_series(data, search=search),
        },
        repeats=2,
    )
    # The two searches are random in different ways, so fcmpy's inference checks our loss instead.
    learned = fast.fit_series(data, search=search)
    frame = pd.DataFrame(learned.map.weights, data.columns, data.columns)
    predicted = quietly(
        lambda: [
            FcmSimulator.simulate(state, frame, "sigmoid", "mKosko", iterations=1, l=1).iloc[-1]
            for state in data.to_dict("records")[:-1]
        ]
    )
    assert np.isclose(learned.error, np.mean((np.array(predicted) - series[1:]) ** 2))


def main():
    for nodes in (20, 200):
        inference(nodes)
    for nodes in (5, 20):
        genetic_algorithm(nodes)


if __name__ == "__main__":
    main()
