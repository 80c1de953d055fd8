"""The command line. Each module in `commands` is one command."""

import sys
from typing import Any

import click

from refcca import RefccaError, __version__
from refcca.cli.group import ModuleGroup
from refcca.text import printable


class _Program(ModuleGroup):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except RefccaError as error:
            click.echo(f"Error: {printable(error)}", err=True)
            sys.exit(2)
        except KeyboardInterrupt:
            sys.exit(130)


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
