"""The options that `refcca fit` and `refcca evaluate` share."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import click

from refcca.classifiers import Samples, read_samples
from refcca.classifiers.method import Method, Option, method_named, method_names
from refcca.cli import options
from refcca.cli.options import Function
from refcca.engines import Engine
from refcca.text import counted

_OPTIONS = [(name, option) for name in method_names() for option in method_named(name).options]


def _flag(option: Option) -> str:
    return "--" + option.name.replace("_", "-")


def _declared(method: str, option: Option) -> Callable[[Any], Any]:
    kind: dict[str, Any] = {"type": option.kind}
    if option.kind is bool:
        kind = {"is_flag": True}
    elif isinstance(option.kind, tuple):
        kind = {"type": click.Choice(option.kind)}
    return click.option(_flag(option), default=None, help=f"[{method}] {option.help}", **kind)


def learning(command: Function) -> Function:
    """Add the options that choose the data and the method. Pass them on to `prepare`."""
    declarations = [
        click.option("--target", default="class", metavar="COLUMN", help="The class column."),
        options.ignore,
        click.option("--text", multiple=True, metavar="COLUMN", help="Code this column as text."),
        click.option(
            "--one-hot/--no-one-hot",
            default=None,
            help="Whether each category becomes an attribute. By default it does for fcm only.",
        ),
        click.option(
            "--method", type=click.Choice(method_names()), default="ccl", help="The classifier."
        ),
        *(_declared(method, option) for method, option in _OPTIONS),
        options.seed,
    ]
    for declare in reversed(declarations):
        command = declare(command)
    return command


@dataclass(frozen=True)
class Task:
    """Labelled data, and a method with its settings."""

    samples: Samples
    method: Method
    options: dict[str, Any]
    engine: Engine
    seed: int

    def fit(self, rows: list[int] | range, *, progress: bool) -> Any:
        """Return the model of some of the rows."""
        X, y, coding = self.samples
        return self.method.fit(
            [X[i] for i in rows],
            [y[i] for i in rows],
            attributes=coding.attributes,
            engine=self.engine,
            seed=self.seed,
            progress=progress,
            **self.options,
        )

    def __str__(self) -> str:
        X, y, coding = self.samples
        sizes = counted(len(X), "row"), counted(len(coding.attributes), "attribute")
        return f"{', '.join(sizes)}, {counted(len(set(y)), 'class')}"


def prepare(file: Path, method: str, engine: Engine, seed: int, **given: Any) -> Task:
    """Read the data, and refuse an option of another method."""
    chosen = {}
    for owner, option in _OPTIONS:
        if (value := given.pop(option.name)) is not None:
            if owner != method:
                raise click.UsageError(f"{_flag(option)} needs --method {owner}")
            chosen[option.name] = value
    if given["one_hot"] is None:
        given["one_hot"] = method_named(method).one_hot
    return Task(read_samples(file, **given), method_named(method), chosen, engine, seed)
