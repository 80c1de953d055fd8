"""Print and draw a concept lattice."""

from pathlib import Path
from typing import Any

import click

from refcca.cli.output import SHOWN, echo_json
from refcca.fca import ConceptLattice, Context
from refcca.text import braces, counted


def describe(context: Context[Any, Any]) -> str:
    """Give a context's size."""
    sizes = counted(len(context.objects), "object"), counted(len(context.attributes), "attribute")
    return ", ".join(sizes)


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

    sizes = counted(len(lattice), "concept"), counted(len(lattice.cover_indices), "cover")
    click.echo(f"{describe(K)}: {', '.join(sizes)}")
    if len(lattice) > SHOWN and not show_all:
        click.echo("Add --all to list them, or --json to get them as data.")
        return
    above: list[list[int]] = [[] for _ in range(len(lattice))]
    for lower, upper in lattice.cover_indices:
        above[lower].append(upper)
    for i, (A, B) in enumerate(pairs):
        below = f"  below {', '.join(map(str, above[i]))}" if above[i] else ""
        click.echo(f"{i:>{len(str(len(lattice)))}}  ({braces(A)}, {braces(B)}){below}")
