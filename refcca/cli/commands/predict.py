"""`refcca predict`."""

from pathlib import Path
from typing import Any

import click

from refcca.classifiers import load, read_queries
from refcca.classifiers.method import method_named
from refcca.cli import options, values
from refcca.cli.output import echo_json
from refcca.engines import Engine
from refcca.io.table import write_table
from refcca.progress import tracked
from refcca.text import printable


@click.command()
@click.argument("model_file", metavar="MODEL", type=values.INPUT)
@options.file
@click.option("--explain", is_flag=True, help="Say why each row gets its class.")
@options.output("the classes as a CSV column")
@options.reading
@options.engine
@options.as_json
def command(
    model_file: Path,
    file: Path,
    output: Path | None,
    explain: bool,
    engine: Engine,
    as_json: bool,
    **reading: Any,
) -> None:
    """Classify the rows of a table, one class to a line.

    MODEL comes from `refcca fit`. FILE has the model's columns, by name, in any order.
    """
    trained = load(model_file)
    method = method_named(trained.method)
    if explain and not method.explain:
        raise click.UsageError(f"a model of {method.name} has no --explain")
    rows = read_queries(file, trained.coding, **reading)
    labels = list(method.predict(trained.model, rows, engine))
    reasons = []
    if explain and method.explain:
        reasons = [method.explain(trained.model, x) for x in tracked(rows, "explaining", True)]
    if output:
        write_table(output, [["prediction"], *zip(labels)])
    if as_json:
        extra = {"explanations": [reason.to_json() for reason in reasons]} if explain else {}
        echo_json({"predictions": labels, **extra})
    elif explain:
        click.echo("\n\n".join(f"Row {i}: {reason}" for i, reason in enumerate(reasons)))
    elif not output:
        click.echo("".join(f"{printable(label)}\n" for label in labels), nl=False)
