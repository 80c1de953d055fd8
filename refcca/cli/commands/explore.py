"""`refcca explore`."""

import csv
from pathlib import Path
from typing import Any

import click

from refcca import InputError, fca, read_context, write_context
from refcca.cli import options
from refcca.cli.output import echo_json
from refcca.fca.basis import with_counterexample
from refcca.labels import in_stable_order
from refcca.limits import MAX_PREMISES
from refcca.text import counted


@click.command()
@options.file
@options.output("the context, such as OUT.cxt")
@options.reading
@options.limit(MAX_PREMISES, "Refuse a larger search.")
@options.as_json
def command(file: Path, output: Path | None, limit: int, as_json: bool, **reading: Any) -> None:
    """Find a domain's implications by answering questions.

    FILE has the attributes and any examples. --output is saved after each counterexample.
    """
    context = read_context(file, **reading)
    if output and output.exists():
        # It may hold the counterexamples of an earlier run, which were typed by hand.
        click.echo(f"{output} exists. To go on from it, give it as FILE.", err=True)
        click.confirm("Replace it?", abort=True, err=True)
    accepted: list[fca.Implication[str]] = []

    def save() -> None:
        if output:
            write_context(context, output)

    def expert(question: fca.Implication[str]) -> tuple[str, list[str]] | None:
        nonlocal context
        while not click.confirm(f"Does {question} always hold?", default=None, err=True):
            name = click.prompt("Counterexample", err=True).strip()
            line = click.prompt("Its attributes, with commas", "", show_default=False, err=True)
            answer = name, [m.strip() for m in next(csv.reader([line], skipinitialspace=True)) if m]
            try:
                context = with_counterexample(context, answer, question, accepted)
            except InputError as error:
                click.echo(error, err=True)  # A slip must not end the session.
            else:
                save()
                return answer
        accepted.append(question)
        return None

    save()  # Find out before the first question whether it can be saved.
    basis = fca.explore(context, expert, limit=limit).basis
    if as_json:
        records = (
            {"premise": in_stable_order(P), "conclusion": in_stable_order(C)} for P, C in basis
        )
        echo_json({"implications": records})
    else:
        click.echo("\n".join([counted(len(basis), "implication"), *map(str, basis)]))
