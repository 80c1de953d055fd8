"""A group of commands that imports only the one that runs."""

from importlib import import_module
from typing import Any

import click

from refcca.discovery import module_names


class ModuleGroup(click.Group):
    """Offer the `command` of each module in a package, under the module's name."""

    def __init__(self, *args: Any, package: str, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._package = package

    def list_commands(self, ctx: click.Context) -> list[str]:
        """Name the commands."""
        return module_names(self._package)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        """Import one command."""
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = import_module(f"{self._package}.{cmd_name}").command
        return command
