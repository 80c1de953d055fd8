"""`refcca reproduce`."""

import click

from refcca.cli.group import ModuleGroup


@click.group(cls=ModuleGroup, package="refcca.cli.experiments", subcommand_metavar="PAPER")
def command() -> None:
    """Run a paper's experiments."""
