"""`refcca cite`."""

import click

from refcca.citations import WORKS, bibtex
from refcca.cli import options
from refcca.cli.output import echo_json


@click.command()
@click.argument("works", metavar="[WORK]...", nargs=-1, type=click.Choice(WORKS))
@options.as_json
def command(works: tuple[str, ...], as_json: bool) -> None:
    """Print BibTeX for the library and the papers.

    WORK is refcca or a paper's name, such as multilevel. By default all are printed.
    """
    entries = {work: bibtex(work) for work in works or WORKS}
    if as_json:
        echo_json(entries)
    else:
        click.echo("\n\n".join(entries.values()))
