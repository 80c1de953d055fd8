"""`refcca stability`."""

from pathlib import Path
from typing import Any

import click

from refcca import fca, read_context
from refcca.cli import options
from refcca.cli.concepts import describe
from refcca.cli.output import SHOWN, echo_json
from refcca.limits import MAX_STABILITIES
from refcca.text import aligned, braces, counted


@click.command()
@options.file
@click.option("--top", type=click.IntRange(min=1), help="Keep only so many concepts.")
@options.show_all
@options.reading
@options.limit(MAX_STABILITIES)
@options.as_json
def command(
    file: Path, top: int | None, show_all: bool, limit: int, as_json: bool, **reading: Any
) -> None:
    """Rank a context's concepts by stability."""
    K = read_context(file, **reading)
    stability = fca.stability(K, limit=limit)
    if top is None and not (show_all or as_json):
        top = SHOWN
    ranked = [
        ([g for g in K.objects if g in A], [m for m in K.attributes if m in B], value)
        for (A, B), value in sorted(stability.items(), key=lambda item: -item[1])[:top]
    ]
    if as_json:
        records = ({"extent": A, "intent": B, "stability": float(s)} for A, B, s in ranked)
        echo_json({"concepts": records})
        return
    cut = f", of which the {len(ranked):,} most stable" if len(ranked) < len(stability) else ""
    click.echo(f"{describe(K)}: {counted(len(stability), 'concept')}{cut}")
    rows = ((f"{float(s):.6f}", len(A), braces(B)) for A, B, s in ranked)
    click.echo(aligned([("stability", "objects", "intent"), *rows]))
