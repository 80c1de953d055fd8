"""`refcca check`."""

import sys
from contextlib import redirect_stdout
from pathlib import Path
from pkgutil import resolve_name

import click

from refcca import InputError, testing
from refcca.cli import options
from refcca.cli.output import echo_json
from refcca.cli.scratch import use_scratch_folder


@click.command()
@click.argument("target", metavar="MODULE[:OBJECT]")
@click.option("--examples", type=click.IntRange(min=1), default=100, help="Inputs of each kind.")
@options.seed
@options.as_json
def command(target: str, examples: int, seed: int, as_json: bool) -> None:
    """Test another implementation against the oracle.

    MODULE is an adapter with functions such as concepts(objects, attributes, rows). Modules in
    the current folder are found. Try: refcca check refcca.fast
    """
    use_scratch_folder()
    # An adapter's own prints must not spoil the report.
    with redirect_stdout(sys.stderr):
        report = testing.check(_load(target), seed=seed, examples=examples, progress=True)
    if as_json:
        echo_json(report.to_json())
    else:
        click.echo(report)
    sys.exit(0 if report.ok else 1)


def _load(target: str) -> object:
    folder = Path.cwd()
    module, colon, name = target.partition(":")
    if module.endswith(".py"):
        folder, module = Path(module).resolve().parent, Path(module).stem
    sys.path.insert(0, str(folder))
    try:
        adapter = resolve_name(module + colon + name)
        return adapter() if isinstance(adapter, type) else adapter
    except Exception as error:
        raise InputError(f"cannot load {target}: {type(error).__name__}: {error}") from error
