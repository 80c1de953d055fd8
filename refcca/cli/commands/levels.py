"""`refcca levels`."""

from itertools import pairwise
from pathlib import Path
from typing import Any

import click

from refcca import Context, fca, multilevel, read_context, write_context
from refcca.cli import options, values
from refcca.cli.concepts import show_lattice
from refcca.cli.output import echo_json
from refcca.engines import Engine, on_engine
from refcca.io import read_hierarchy
from refcca.limits import advising
from refcca.text import aligned


@click.command()
@options.file
@click.argument("hierarchy_file", metavar="HIERARCHY", type=values.INPUT)
@click.option("--level", type=int, help="Show this level's lattice; 0 is the coarsest.")
@click.option("--refine", multiple=True, metavar="NAME", help="Also refine this attribute.")
@options.output("the chosen context as .csv or .cxt")
@options.draw
@options.show_all
@options.reading
@options.limit()
@options.engine
@options.as_json
def command(
    file: Path,
    hierarchy_file: Path,
    level: int | None,
    refine: tuple[str, ...],
    output: Path | None,
    picture: Path | None,
    show_all: bool,
    limit: int,
    engine: Engine,
    as_json: bool,
    **reading: Any,
) -> None:
    """View a context at the levels of a hierarchy.

    FILE has the finest attributes. HIERARCHY is a TOML file with lines such as
    talent = ["singing", "sport"]. Without --level or --refine, all levels are compared.
    """
    finest = read_context(file, **reading)
    hierarchy = read_hierarchy(hierarchy_file)
    if level is None and not refine:
        if output or picture:
            raise click.UsageError("--output and --draw need --level or --refine")
        _compare([hierarchy.context(finest, n) for n in hierarchy.levels], limit, engine, as_json)
        return
    context = hierarchy.context(finest, level or 0, refine=refine)
    if output:
        write_context(context, output)
    show_lattice(on_engine(engine, fca.lattice)(context, limit=limit), picture, show_all, as_json)


def _compare(contexts: list[Context[str, str]], limit: int, engine: Engine, as_json: bool) -> None:
    with advising("use fewer attributes"):
        concepts = on_engine(engine, fca.concepts)(contexts[0], limit=limit)
    counts = [len(concepts)]
    for old, new in pairwise(contexts):
        concepts = on_engine(engine, multilevel.update_concepts)(concepts, old, new, limit=limit)
        counts.append(len(concepts))
    levels = [(n, count, contexts[n].attributes) for n, count in enumerate(counts)]
    header = ("level", "concepts", "attributes")
    if as_json:
        echo_json({"levels": [dict(zip(header, level, strict=True)) for level in levels]})
    else:
        click.echo(aligned([header, *((n, c, ", ".join(names)) for n, c, names in levels)]))
