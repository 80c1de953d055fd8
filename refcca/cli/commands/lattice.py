"""`refcca lattice`."""

from pathlib import Path
from typing import Any

import click

from refcca import fca, read_context
from refcca.cli import options
from refcca.cli.concepts import show_lattice
from refcca.engines import Engine, on_engine
from refcca.fca.support import Support


@click.command()
@options.file
@options.min_support
@options.draw
@options.show_all
@options.reading
@options.limit()
@options.engine
@options.as_json
def command(
    file: Path,
    min_support: Support,
    picture: Path | None,
    show_all: bool,
    limit: int,
    engine: Engine,
    as_json: bool,
    **reading: Any,
) -> None:
    """List the concepts and covers of a context.

    FILE is a Burmeister .cxt file or a CSV cross table.
    """
    context = read_context(file, **reading)
    lattice = on_engine(engine, fca.lattice)(context, min_support=min_support, limit=limit)
    show_lattice(lattice, picture, show_all, as_json)
