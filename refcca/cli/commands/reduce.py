"""`refcca reduce`."""

from pathlib import Path
from typing import Any, get_args

import click

from refcca import Context, linguistic, read_context, write_context
from refcca.cli import options, values
from refcca.cli.concepts import describe
from refcca.cli.output import echo_json, show_listing
from refcca.draw.linguistic import partial_order_diagram
from refcca.engines import Engine, on_engine
from refcca.errors import InputError
from refcca.io.cells import is_number
from refcca.io.contexts import holds_context
from refcca.io.cross_table import table_to_context
from refcca.io.files import naming
from refcca.io.linguistic import read_linguistic_context
from refcca.io.table import read_table
from refcca.linguistic import Algebra, Reduction, Rule
from refcca.progress import tracked
from refcca.text import braces, counted


@click.command()
@options.file
@click.option("--trust", metavar="VALUE", help="Cut linguistic values at this λ, such as h2c2.")
@click.option("--hedges", metavar="N|NAMES", help="How many (3), or their names, weakest first.")
@click.option("--truths", metavar="NAMES", help="Names of the truths, if not false,true.")
@click.option(
    "--numbers",
    "rule",
    type=click.Choice(get_args(Rule)),
    help="The cells are numbers: grade each column by this rule.",
)
@options.ignore
@click.option("--transpose", is_flag=True, help="Reduce the rows instead of the columns.")
@click.option("--scan-root/--no-scan-root", default=True, help="Whether LLAR scans the root.")
@click.option("--first", multiple=True, metavar="NAME", help="Try to delete this one first.")
@click.option("--as-printed", is_flag=True, help="Stop after the scan; the result may be larger.")
@click.option("--steps", "show_steps", is_flag=True, help="Print each attempt.")
@click.option("--reducts", "every_reduct", is_flag=True, help="List every reduct too.")
@options.output("the reduced cross table")
@options.draw
@click.option(
    "--draw-steps",
    type=values.OUTPUT,
    help="For OUT.svg, save the first diagram as OUT-0.svg and each attempt's as OUT-1.svg, ...",
)
@options.show_all
@options.reading
@options.limit(linguistic.MAX_REDUCTS, "Refuse more reducts than this.")
@options.engine
@options.as_json
def command(
    file: Path,
    transpose: bool,
    scan_root: bool,
    first: tuple[str, ...],
    as_printed: bool,
    show_steps: bool,
    every_reduct: bool,
    limit: int,
    output: Path | None,
    picture: Path | None,
    draw_steps: Path | None,
    show_all: bool,
    engine: Engine,
    as_json: bool,
    **source: Any,
) -> None:
    """Find a reduct of the attributes, and the core.

    A reduct tells the objects apart as well as all attributes do.

    FILE is a context, as for `refcca lattice`. With --trust it is a table of linguistic values
    or, with --numbers too, of numbers. --draw saves the reduced diagram.
    """
    K = _read(file, **source)
    K = K.transposed() if transpose else K
    result = on_engine(engine, linguistic.llar)(
        K, scan_root=scan_root, first=_named(first, K), as_printed=as_printed
    )
    by_column = {m: j for j, m in enumerate(K.attributes)}.__getitem__

    def listed(attributes: frozenset[Any]) -> list[Any]:
        return sorted(attributes, key=by_column)

    reduct, core = listed(result.reduct), listed(on_engine(engine, linguistic.core)(K))
    classes = linguistic.partition(K)
    found = on_engine(engine, linguistic.reducts)(K, limit=limit) if every_reduct else ()
    if draw_steps:
        _draw_steps(result, draw_steps, file, engine)
    if picture:
        partial_order_diagram(result.diagram).save(picture)
    if output:
        write_context(K.restricted_to(reduct), output)

    if as_json:
        by_row = {g: i for i, g in enumerate(K.objects)}.__getitem__
        steps = [
            {"attribute": m, "deleted": deleted, "at": None if at is None else listed(at)}
            for m, deleted, at in result.steps
        ]
        partition = [sorted(objects, key=by_row) for objects in classes]
        data = {"reduct": reduct, "core": core, "partition": partition, "steps": steps}
        echo_json({**data, "reducts": map(listed, found)} if every_reduct else data)
        return
    click.echo(f"{describe(K)}: {counted(len(classes), 'class')}")
    for number, step in enumerate(result.steps if show_steps else (), start=1):
        click.echo(f"{number}. {step}")
    click.echo(f"{'kept by the scan' if as_printed else 'reduct'}: {braces(reduct)}")
    click.echo(f"core: {braces(core)}")
    if every_reduct:
        lines = (f"  {braces(listed(D))}" for D in found)
        show_listing(counted(len(found), "reduct"), len(found), lambda: lines, show_all)


def _read(
    file: Path,
    trust: str | None,
    hedges: str | None,
    truths: str | None,
    rule: Rule | None,
    ignore: tuple[str, ...],
    **reading: Any,
) -> Context[Any, Any]:
    if trust is not None:
        algebra = _algebra((hedges or "3").strip(), truths)
        level = algebra.parse(trust)
        words = read_linguistic_context(file, algebra, rule=rule, ignore=ignore, **reading)
        return words.cut(level)
    if hedges or truths or rule:
        raise click.UsageError(
            "--hedges, --truths and --numbers need --trust, such as --trust h1c2"
        )
    if holds_context(file):
        context = read_context(file, **reading)
        return context.restricted_to(context.all_attributes - {*_named(ignore, context)})
    with naming(file):
        table = read_table(file, **reading).without(ignore)
        try:
            return table_to_context(table)
        except InputError as error:
            advice = "for a table of words add --trust, and for one of numbers --numbers too"
            raise InputError(f"{error}; {advice}") from None


def _algebra(hedges: str, truths: str | None) -> Algebra:
    def names(text: str) -> list[str]:
        return text.replace("，", ",").split(",")

    named = Algebra.truths if truths is None else names(truths)
    if not hedges.isdecimal() and ("," in hedges or not is_number(hedges)):
        return Algebra(len(names(hedges)), names(hedges), named)
    if not hedges.isdecimal() or len(hedges) > 4:
        raise InputError(f"--hedges takes names, or a whole number of at most 9999, not {hedges}")
    return Algebra(int(hedges), truths=named)


def _named(names: tuple[str, ...], context: Context[Any, Any]) -> list[Any]:
    """Find attributes by their text, since a JSON file's labels may be numbers."""
    by_text = {str(m): m for m in context.attributes}
    for name in names:
        if name not in by_text:
            raise InputError(f"unknown attribute {name!r}")
    return [by_text[name] for name in names]


def _draw_steps(result: Reduction[Any, Any], pattern: Path, file: Path, engine: Engine) -> None:
    last = len(result.steps)
    paths = [
        pattern.parent / f"{pattern.stem}-{i:0{len(str(last))}}{pattern.suffix}"
        for i in range(last + 1)
    ]
    for path in paths:
        values.protect_input(path, file)
    partial_order_diagram(on_engine(engine, linguistic.diagram)(result.context)).save(paths[0])
    for i in tracked(range(last), "drawing", show=True):
        partial_order_diagram(result.step_diagram(i)).save(paths[i + 1])
