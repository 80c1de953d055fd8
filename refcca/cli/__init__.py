"""The command line. Each module in `commands` is one command."""

import io
import sys
from typing import Any, NoReturn

import click

from refcca import RefccaError, __version__
from refcca.cli.group import ModuleGroup
from refcca.text import printable


class _Program(ModuleGroup):
    def invoke(self, ctx: click.Context) -> Any:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="backslashreplace")  # Not every terminal has Chinese.
        try:
            try:
                return super().invoke(ctx)
            finally:
                sys.stdout.flush()
        except RefccaError as error:
            _fail(error)
        except MemoryError:
            _fail("out of memory; use fewer attributes, or a lower --limit")
        except KeyboardInterrupt:
            sys.exit(130)
        except click.Abort as error:
            if isinstance(error.__context__, KeyboardInterrupt):  # Ctrl-C at a prompt.
                sys.exit(130)
            raise
        except OSError as error:
            # Python flushes once more as it exits, and would fail aloud.
            sys.stdout = io.StringIO()
            if isinstance(error, BrokenPipeError):
                sys.exit(141)
            _fail(error)


def _fail(problem: object) -> NoReturn:
    click.echo(f"Error: {printable(problem)}", err=True)
    sys.exit(2)


@click.group(
    cls=_Program,
    package="refcca.cli.commands",
    context_settings={"help_option_names": ["-h", "--help"], "show_default": True},
)
@click.version_option(__version__, prog_name="refcca")
def main() -> None:
    """A readable, checked reference for five papers on formal concepts and cognition.

    Exit status: 0 success, 1 a check failed, 2 bad input or usage.
    """
