"""An adapter for the `fcmpy` package."""

import numpy as np
import pandas as pd
from fcmpy import FcmSimulator
from fcmpy.ml.genetic.mutation import NonUniformMutation
from fcmpy.ml.genetic.recombination import OnePointCrossover

RULES = {"kosko": "kosko", "modified-kosko": "mKosko", "rescaled": "rescaled"}


def simulate(causes, effects, weights, state, rule, transfer, steepness, steps):
    matrix = pd.DataFrame(weights, index=causes, columns=effects, dtype=float)
    start = {node: float(value) for node, value in state.items()}
    run = FcmSimulator.simulate(
        start, matrix, transfer, RULES[rule], thresh=0.0, iterations=steps, l=steepness
    )
    states = run.to_dict("records")
    return {"states": states, "period": 1 if states[-1] == states[-2] else None}


def crossover(first, second):
    side = round(len(first) ** 0.5)
    if side**2 != len(first):
        raise NotImplementedError  # Its genes are the cells of a square matrix.
    one, two = ({"solution": np.reshape(genes, (side, side))} for genes in (first, second))
    np.random.seed(0)
    _, child = OnePointCrossover.recombine(parentOne=one, parentTwo=two)
    return child["solution"].ravel()


def mutations(gene, count):
    np.random.seed(0)
    settings = {"p_mutation": 1, "max_generations": 100, "nth_Iteration": 0, "b": 5}
    parents = ({"solution": np.array([[gene]])} for _ in range(count))
    return [NonUniformMutation.mutate(chromosome=p, **settings)["solution"][0, 0] for p in parents]


class SecondRound:
    """Each round declines the inputs behind the last difference, so that the kit looks further."""

    faults_known = 1

    def simulate(self, causes, effects, weights, state, rule, transfer, steepness, steps):
        known = [not np.any(weights, axis=0).all(), transfer == "tanh", causes != effects]
        if any(known[: self.faults_known]):
            raise NotImplementedError
        return simulate(causes, effects, weights, state, rule, transfer, steepness, steps)


class ThirdRound(SecondRound):
    faults_known = 2


class FourthRound(SecondRound):
    faults_known = 3
