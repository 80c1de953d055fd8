"""`refcca evaluate`."""

from collections import Counter
from fractions import Fraction
from pathlib import Path
from statistics import fmean, pstdev
from typing import Any

import click

from refcca.classifiers import accuracy, holdouts, macro_f1
from refcca.cli import options
from refcca.cli.learning import learning, prepare
from refcca.cli.output import echo_json
from refcca.progress import tracked
from refcca.text import aligned, counted

_MOST_CLASSES_SHOWN = 20


@click.command()
@options.file
@click.option("--repeats", type=click.IntRange(min=1), default=10, help="How many random splits.")
@options.share_of("--test-share", 0.2, "The share of rows held out of each fit.")
@learning
@options.reading
@options.engine
@options.as_json
def command(file: Path, repeats: int, test_share: Fraction, as_json: bool, **given: Any) -> None:
    """Measure a classifier on rows that it was not trained on.

    FILE is a table with a header, one row for each object, and a class column.
    """
    task = prepare(file, **given)
    X, y, _ = task.samples
    splits = list(holdouts(len(X), repeats=repeats, test_share=float(test_share), seed=task.seed))
    scores: dict[str, list[float]] = {"accuracy": [], "f1": []}
    confusion: Counter[tuple[str, str]] = Counter()
    for training, test in tracked(splits, "evaluating", True):
        model = task.fit(training, progress=False)
        truth = [y[i] for i in test]
        predicted = task.method.predict(model, [X[i] for i in test], task.engine)
        scores["accuracy"].append(accuracy(truth, predicted))
        scores["f1"].append(macro_f1(truth, predicted))
        confusion.update(zip(truth, predicted, strict=True))
    classes = sorted(set(y))
    counts = [[confusion[true, guess] for guess in classes] for true in classes]
    majority = max(map(sum, counts)) / confusion.total()
    if as_json:
        summary = {k: {"mean": fmean(v), "sd": pstdev(v), "splits": v} for k, v in scores.items()}
        table = {"majority": majority, "classes": classes, "confusion": counts}
        echo_json({"method": task.method.name, **summary, **table})
        return
    click.echo(f"{task}; {counted(repeats, 'split')} with {counted(len(splits[0][1]), 'test row')}")
    for name, values in zip(("Accuracy", "Macro F1"), scores.values(), strict=True):
        click.echo(f"{name}  {fmean(values):.1%} ± {pstdev(values):.1%}")
    click.echo(f"Always naming the commonest class would score {majority:.1%}.")
    if len(classes) <= _MOST_CLASSES_SHOWN:
        rows = ([true, *row] for true, row in zip(classes, counts, strict=True))
        click.echo("\n" + aligned([["true \\ predicted", *classes], *rows]))
