"""`refcca vectors`."""

from pathlib import Path

import click

from refcca import testing
from refcca.cli import options
from refcca.cli.output import echo_json
from refcca.text import counted


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@options.as_json
def command(folder: Path, as_json: bool) -> None:
    """Write JSON test vectors, for implementations in any language.

    FOLDER gets OPERATION.json for each operation, and schema.json. They hold the papers' examples,
    the errata's witnesses and edge cases. Files of those names are replaced.
    """
    paths, count = testing.write_vectors(folder), len(testing.all_vectors())
    if as_json:
        echo_json({"vectors": count, "files": [str(path) for path in paths]})
    else:
        click.echo(f"Wrote {counted(count, 'vector')} and their schema to {folder}.")
