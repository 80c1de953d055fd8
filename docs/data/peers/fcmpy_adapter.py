"""An adapter for the `fcmpy` package."""

import pandas as pd
from fcmpy import FcmSimulator

RULES = {"kosko": "kosko", "modified-kosko": "mKosko", "rescaled": "rescaled"}


def simulate(causes, effects, weights, state, rule, transfer, steepness, steps):
    matrix = pd.DataFrame(weights, index=causes, columns=effects, dtype=float)
    start = {node: float(value) for node, value in state.items()}
    run = FcmSimulator.simulate(
        start, matrix, transfer, RULES[rule], thresh=0.0, iterations=steps, l=steepness
    )
    states = run.to_dict("records")
    return {"states": states, "period": 1 if states[-1] == states[-2] else None}
