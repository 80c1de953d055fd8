"""`refcca check`."""

import signal
import sys
from contextlib import redirect_stdout
from operator import attrgetter
from pathlib import Path
from pkgutil import resolve_name
from textwrap import indent
from types import ModuleType

import click

from refcca import InputError, testing
from refcca.cli import options
from refcca.cli.output import echo_json
from refcca.cli.scratch import use_scratch_folder
from refcca.testing.operations import choose_operations
from refcca.testing.program import TIMEOUT
from refcca.testing.runner import EXAMPLES


@click.command()
@click.argument("target", metavar="[MODULE[:OBJECT]]", required=False)
@click.option("--command", "program", help='Test a program, such as "node adapter.js".')
@click.option("--timeout", default=TIMEOUT, help="Seconds that the program has for each reply.")
@click.option("--only", multiple=True, help="Test just this operation or paper. Repeatable.")
@click.option("--examples", type=click.IntRange(1), default=EXAMPLES, help="Inputs of each kind.")
@click.option("--list", "listing", is_flag=True, help="Describe the operations, and test nothing.")
@options.seed
@options.as_json
def command(
    target: str | None,
    program: str | None,
    timeout: float,
    only: tuple[str, ...],
    examples: int,
    listing: bool,
    seed: int,
    as_json: bool,
) -> None:
    """Test another implementation against the oracle.

    MODULE is an adapter with functions such as concepts(objects, attributes, rows): a Python
    file, or a module, which may be in the current folder. Try: refcca check refcca.fast --only fca
    """
    if (target is not None) + (program is not None) + listing != 1:
        raise click.UsageError("give exactly one of MODULE, --command and --list")
    use_scratch_folder()
    names = [name.strip() for given in only for name in given.split(",")]
    if listing:
        _list(names, as_json)
        return
    # An adapter's own prints must not spoil the report.
    with redirect_stdout(sys.stderr):
        adapter = _load(target or "") if program is None else _program(program, timeout)
        report = testing.check(adapter, only=names, seed=seed, examples=examples, progress=True)
    if as_json:
        echo_json(report.to_json())
    else:
        click.echo(report)
    sys.exit(0 if report.ok else 1)


def _list(names: list[str], as_json: bool) -> None:
    operations = choose_operations(testing.all_operations(), names)
    if as_json:
        fields = "name", "claim", "parameters", "specification", "comparison"
        echo_json([{field: getattr(op, field) for field in fields} for op in operations])
        return
    for op in operations:
        click.echo(f"{op.name}({', '.join(op.parameters)})  [{op.claim}]")
        click.echo(indent(f"{op.specification}\n{op.comparison}", "    ") + "\n")


def _program(line: str, timeout: float) -> testing.Program:
    # By default SIGTERM would end this process at once, and leave the child running.
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    click.get_current_context().call_on_close(lambda: signal.signal(signal.SIGTERM, before))
    return testing.Program(line, timeout=timeout)


def _load(target: str) -> object:
    source, _, name = target.rpartition(":") if ".py:" in target else (target, "", "")
    try:
        if source.endswith(".py"):
            adapter = _run_file(Path(source))
            return attrgetter(name)(adapter) if name else adapter
        sys.path.insert(0, str(Path.cwd()))
        return resolve_name(target)
    except (Exception, SystemExit) as error:
        raise InputError(f"cannot load {target}: {type(error).__name__}: {error}") from error


def _run_file(path: Path) -> object:
    """Load this very file. An import would miss `my-adapter.py`, and mistake `random.py`."""
    module = ModuleType(path.stem)
    module.__file__ = str(path.resolve())
    code = compile(path.read_bytes(), module.__file__, "exec")
    sys.path.insert(0, str(path.resolve().parent))
    sys.modules.setdefault(path.stem, module)
    exec(code, vars(module))
    return module
