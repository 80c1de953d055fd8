"""`refcca graded`."""

from pathlib import Path
from typing import Any

import click

from refcca import fca
from refcca.cli import options
from refcca.cli.output import echo_json, show_listing
from refcca.draw.graded import graded_hasse
from refcca.engines import Engine, on_engine
from refcca.fca.residuated import CHAINS
from refcca.io.graded import read_graded
from refcca.limits import MAX_GRADED_CONCEPTS
from refcca.text import counted


@click.command()
@options.file
@click.option(
    "--logic", type=click.Choice([*CHAINS]), default="lukasiewicz", help="How degrees combine."
)
@click.option(
    "--values", "size", type=int, help="How many truth values; by default the fewest that fit."
)
@options.draw
@options.show_all
@options.reading
@options.limit(MAX_GRADED_CONCEPTS)
@options.engine
@options.as_json
def command(
    file: Path,
    logic: str,
    size: int | None,
    picture: Path | None,
    show_all: bool,
    limit: int,
    engine: Engine,
    as_json: bool,
    **reading: Any,
) -> None:
    """List the concepts of a table of degrees.

    FILE names the objects in its first column. Each cell is from 0 to 1, such as 0.5 or 1/3.
    """
    K = read_graded(file, logic, size, **reading)
    L = on_engine(engine, fca.graded_lattice)(K, limit=limit)
    if picture:
        graded_hasse(L).save(picture)
    if as_json:
        concepts = (
            {
                side: {x: float(d) for x, d in degrees.items()}
                for side, degrees in c._asdict().items()
            }
            for c in L.concepts
        )
        echo_json({"concepts": concepts, "covers": iter(L.cover_indices)})
        return
    sizes = counted(len(L.concepts), "concept"), counted(len(L.cover_indices), "cover")
    summary = f"{logic}, {len(K.algebra.values)} truth values: {', '.join(sizes)}"
    show_listing(summary, len(L.concepts), lambda: L.concepts, show_all)
