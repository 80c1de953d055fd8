"""The kinds of value that arguments and options take."""

import os
from contextlib import suppress
from fractions import Fraction
from itertools import product
from pathlib import Path
from typing import Any

import click

from refcca.errors import InputError
from refcca.fca.support import Support


class _File(click.Path):
    """A file. One that a command writes must differ from all the others that it is given."""

    def __init__(self, *, written: bool) -> None:
        super().__init__(dir_okay=False, path_type=Path)
        self._written = written

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        path = Path(str(super().convert(value, param, ctx)))
        seen: dict[str, Any] = ctx.meta if ctx else {}
        inputs, outputs = seen.setdefault(__name__, ([], []))
        (outputs if self._written else inputs).append(path)
        for output, source in product(outputs, inputs):
            protect_input(output, source)
        # Before Python 3.13, `Path.resolve` raises on a loop of links.
        if len({*map(os.path.realpath, outputs)}) < len(outputs):
            raise InputError(f"{path} is named for two results, which need a file each")
        return path


INPUT, OUTPUT = _File(written=False), _File(written=True)


def protect_input(output: Path, source: Path) -> None:
    """Refuse to write a result over a file that it was made from."""
    if output.exists() and source.exists() and source.samefile(output):
        raise InputError(f"{output} is an input of this command; choose another name")


def share(text: str) -> Fraction:
    """Read `0.2`, `1/5` or `20%`."""
    with suppress(ValueError, ZeroDivisionError):
        value = Fraction(str(text).removesuffix("%")) / (100 if str(text).endswith("%") else 1)
        if 0 <= value <= 1:
            return value
    raise click.BadParameter(f"{text!r} is not a share such as 20% or 0.2")


def count_or_share(text: str) -> Support:
    """Read a whole number as a count, and anything else as a share."""
    return int(text) if str(text).isdecimal() else share(text)
