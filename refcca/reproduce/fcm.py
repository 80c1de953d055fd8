"""The experiment of Peng et al., section 3: both models on Iris (Table 1 and Figure 7)."""

from collections.abc import Sequence
from statistics import fmean, pstdev
from typing import Any, NamedTuple

from refcca import fcm
from refcca.classifiers import accuracy, holdouts
from refcca.draw import Chart, Lines
from refcca.engines import Engine, on_engine
from refcca.errors import needs_extra
from refcca.examples.fcm import TABLE_1
from refcca.fcm.checks import whole
from refcca.progress import tracked
from refcca.reproduce.report import Report, ResultTable

_REPORTED = "steepness", "class_start", "population", "generations", "initial", "schedule"


class Trial(NamedTuple):
    """What one split measured."""

    accuracy: float
    training_error: float
    test_error: float
    indecisive: int
    history: Sequence[float]


def iris() -> tuple[list[list[float]], list[int]]:
    """Return Fisher's 150 flowers, from the copy that is installed with scikit-learn."""
    with needs_extra("sklearn"):
        from sklearn.datasets import load_iris
    X, y = load_iris(return_X_y=True)
    return X.tolist(), y.tolist()


def trials(
    training: fcm.Training, repeats: int, seed: int, engine: Engine, progress: bool = False
) -> list[Trial]:
    """Train on 120 random flowers and test on the other 30, again and again."""
    X, y = iris()
    fit, classify = on_engine(engine, fcm.fit_classifier), on_engine(engine, fcm.classify_many)
    splits = list(holdouts(len(y), repeats=whole("repeats", repeats, 1), test_share=0.2, seed=seed))
    results = []
    for k, split in enumerate(tracked(splits, f"FCM-{training.model}", progress)):
        (X_train, y_train), (X_test, y_test) = (
            ([X[i] for i in rows], [y[i] for i in rows]) for rows in split
        )
        model = fit(X_train, y_train, training, seed=seed * repeats + k)
        decisions = classify(model, X_test)
        results.append(
            Trial(
                100 * accuracy(y_test, [decision.label for decision in decisions]),
                fcm.model_error(model, classify(model, X_train), y_train),
                fcm.model_error(model, decisions, y_test),
                sum(not decision.decisive for decision in decisions),
                model.history[-1 - training.generations :],  # Row by row, the last search.
            )
        )
    return results


def run(
    *,
    repeats: int = 200,
    seed: int = 0,
    engine: Engine = "fast",
    progress: bool = False,
    **settings: Any,
) -> Report:
    """Run Table 1's protocol on the same splits for both models. `settings` go to `Training`."""
    rows, curves, spreads = [], {}, {}
    for model, (printed_error, printed_accuracy) in TABLE_1.items():
        training = fcm.Training(model, **settings)
        found = trials(training, repeats, whole("seed", seed), engine, progress)
        accuracies, training_errors, test_errors, indecisive, histories = zip(*found, strict=True)
        name = f"FCM-{model}"
        ours = round(fmean(accuracies), 2), round(pstdev(accuracies), 2)
        errors = round(fmean(training_errors), 4), round(fmean(test_errors), 4)
        rows.append((name, *ours, printed_accuracy, *errors, printed_error, sum(indecisive)))
        curves[name] = [fmean(losses) for losses in zip(*histories, strict=True)]
        spreads[name] = sorted(accuracies)

    columns = ["model", "accuracy %", "sd", "paper %", "training error", "test error"]
    table = ResultTable("Table 1: Iris, 120/30", [*columns, "paper's error", "undecided"], rows)
    chart = Chart(
        [
            Lines(
                "Learning", "generation", "mean best loss", range(training.generations + 1), curves
            ),
            Lines("Test accuracy", "splits, worst first", "%", range(1, repeats + 1), spreads),
        ]
    )
    notes = [
        "The paper gives no settings. Our accuracy depends on two additions: a warm start near a "
        "logistic fit (initial linear), and learned starts for the class nodes.",
        "The paper does not define its error. Ours is the mean squared distance of the final class "
        "nodes from 1 and 0.",
        f"Undecided counts the test rows, of {30 * repeats:,}, that were tied or did not settle.",
    ]
    chosen = {name: getattr(training, name) for name in _REPORTED} | settings
    if training.class_start is None:
        chosen["class_start"] = "learned"
    return Report(
        "fcm", {"repeats": repeats, "seed": seed, **chosen, "engine": engine}, [table], notes, chart
    )
