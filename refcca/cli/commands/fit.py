"""`refcca fit`."""

from pathlib import Path
from typing import Any

import click

from refcca.classifiers import Trained, accuracy
from refcca.cli import options
from refcca.cli.learning import learning, prepare
from refcca.cli.output import echo_json
from refcca.text import braces, printable


@click.command()
@options.file
@learning
@options.output("the model as JSON", required=True)
@options.draw
@options.reading
@options.engine
@options.as_json
def command(file: Path, output: Path, picture: Path | None, as_json: bool, **given: Any) -> None:
    """Train a classifier, and save it.

    FILE is a table with a header, one row for each object, and a class column.
    """
    task = prepare(file, **given)
    (X, y, coding), method = task.samples, task.method
    model = task.fit(range(len(X)), progress=True)
    Trained(method.name, model, coding, {**task.options, "seed": task.seed}).save(output)
    score = accuracy(y, method.predict(model, X, task.engine))
    if as_json:
        echo_json(
            {
                "method": method.name,
                "rows": len(X),
                "attributes": coding.attributes,
                "categories": coding.categories,
                "classes": model.classes,
                "summary": method.describe(model),
                "training_accuracy": score,
            }
        )
    else:
        click.echo(task)
        for column, texts in coding.categories.items():
            codes = "one-hot" if coding.is_spread(column) else f"0 to {len(texts) - 1}"
            click.echo(f"{printable(column)} is coded {codes}: {braces(texts)}")
        click.echo(method.describe(model))
        click.echo(f"Accuracy on the training rows: {score:.1%}. Saved {printable(output)}.")
    if picture:
        method.draw(model).save(picture)
