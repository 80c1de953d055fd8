"""Keep Hypothesis's caches out of the user's folder."""

from tempfile import TemporaryDirectory

import click
from hypothesis.configuration import set_hypothesis_home_dir


def use_scratch_folder() -> None:
    """Send the caches to a folder that is deleted when the command ends."""
    context = click.get_current_context()
    set_hypothesis_home_dir(context.with_resource(TemporaryDirectory()))
    context.call_on_close(lambda: set_hypothesis_home_dir(None))
