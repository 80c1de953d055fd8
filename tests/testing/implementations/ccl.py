"""MSA-CCL as people might write it with numpy, rightly and wrongly."""

import numpy as np

from refcca import ccl
from tests.testing.implementations import oracle, right, wrong


@wrong("ccl_concepts", "empty-extent")
def only_granular(degrees):
    return ccl.granular_concepts(ccl.FuzzyContext.from_matrix(degrees))


@wrong("ccl_degrees", "population-deviation")
def sample_deviation(values, scale):
    X = np.array(values, float)
    levels = (X - X.min(0)) // np.where(np.ptp(X, 0), X.std(0, ddof=len(X) > 1), 1)
    for column in levels.T:
        np.maximum(column, np.unique(column)[:scale][-1], out=column)
    return ((levels - levels.min(0)) / np.maximum(np.ptp(levels, 0), 1)).tolist()


@wrong("ccl_optimal_scale", "none-consistent")
def finest_by_default(values, labels):
    return oracle.ccl_optimal_scale(values, labels) or 1


def exponentials(degrees, labels):
    classes, B = sorted(set(labels)), np.array(degrees)
    D = np.array([[label == k for label in labels] for k in classes], float)
    lengths = np.outer(np.linalg.norm(D, axis=1), np.linalg.norm(B, axis=0))
    return classes, np.exp(D @ B / np.where(lengths, lengths, 1))


@right("ccl_attention")
def softmax_over_attributes(degrees, labels):
    classes, powers = exponentials(degrees, labels)
    return dict(zip(classes, (powers / powers.sum(1, keepdims=True)).tolist(), strict=True))


@wrong("ccl_attention", "example")
def softmax_over_classes(degrees, labels):
    classes, powers = exponentials(degrees, labels)
    return dict(zip(classes, (powers / powers.sum(0)).tolist(), strict=True))


@wrong("ccl_pseudo_concepts", "example")
def theta_reversed(degrees, labels, delta, lam):
    return oracle.ccl_pseudo_concepts(degrees, labels, delta, 0)


@wrong("ccl_pseudo_concepts", "row-of-zeros")
def line_14(degrees, labels, delta, lam):
    K = ccl.FuzzyContext.from_matrix(degrees)
    model = ccl.learn(K, labels, delta=delta, lam=lam, clusters="literal")
    return {k: [p[:2] for p in model.pseudo_concepts(k)] for k in model.classes}


@wrong("ccl_distances", "example")
def weights_outside_the_square(values, labels, queries, delta, lam):
    model = ccl.fit(values, labels, delta=delta, lam=lam)
    return [
        {
            k: float(np.sqrt(np.square(np.subtract(model.intents[k], A)) @ weights).min())
            for k, weights in model.weights.items()
        }
        for A in model.degrees(queries)
    ]


@wrong("ccl_predict", "thresholds")
def default_thresholds(values, labels, queries, delta, lam):
    return oracle.ccl_predict(values, labels, queries, 0, 0.8)


@right("ccl_predict")
def last_class_wins_ties(values, labels, queries, delta, lam):
    found = oracle.ccl_distances(values, labels, queries, delta, lam)
    return [min(reversed(distances), key=distances.get) for distances in found]
