"""Print, save and draw contexts and their lattices."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from refcca.cli.output import echo_json, show_listing
from refcca.fca import ConceptLattice, Context
from refcca.io import write_context
from refcca.text import braces, counted, printable


def describe(context: Context[Any, Any]) -> str:
    """Give a context's size."""
    sizes = counted(len(context.objects), "object"), counted(len(context.attributes), "attribute")
    return ", ".join(sizes)


def show_context(
    context: Context[str, str], output: Path | None, show_all: bool, as_json: bool
) -> None:
    """Save the context or list it."""
    if output:
        write_context(context, output)
    if as_json:
        rows = context.to_matrix()
        echo_json({"objects": context.objects, "attributes": context.attributes, "rows": rows})
    elif output:
        click.echo(f"{describe(context)}: saved as {printable(output)}")
    else:
        size = max(len(context.objects), len(context.attributes))
        show_listing(describe(context), size, lambda: [context], show_all)


def show_lattice(
    lattice: ConceptLattice[str, str], picture: Path | None, show_all: bool, as_json: bool
) -> None:
    """Save the picture if one is wanted, and print the lattice or its summary."""
    if picture:
        from refcca.draw import hasse  # Most runs draw nothing.

        hasse(lattice).save(picture)
    K = lattice.context
    by_row = {g: i for i, g in enumerate(K.objects)}.__getitem__
    by_column = {m: j for j, m in enumerate(K.attributes)}.__getitem__
    pairs = ((sorted(A, key=by_row), sorted(B, key=by_column)) for A, B in lattice)
    if as_json:
        concepts = ({"extent": A, "intent": B} for A, B in pairs)
        echo_json({"concepts": concepts, "covers": iter(lattice.cover_indices)})
        return

    def lines() -> Iterator[str]:
        above: list[list[int]] = [[] for _ in range(len(lattice))]
        for lower, upper in lattice.cover_indices:
            above[lower].append(upper)
        for i, (A, B) in enumerate(pairs):
            below = f"  below {', '.join(map(str, above[i]))}" if above[i] else ""
            yield f"{i:>{len(str(len(lattice)))}}  ({braces(A)}, {braces(B)}){below}"

    sizes = counted(len(lattice), "concept"), counted(len(lattice.cover_indices), "cover")
    show_listing(f"{describe(K)}: {', '.join(sizes)}", len(lattice), lines, show_all)
