"""What the shared commands, files and estimators need to know about a kind of classifier."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import Any, Protocol

from refcca.discovery import module_names
from refcca.errors import require_choice
from refcca.io.files import FilePath

_METHODS = "refcca.classifiers.methods"


class Picture(Protocol):
    """A chart or a diagram."""

    def save(self, path: FilePath) -> None:
        """Write it to a file."""


@dataclass(frozen=True)
class Option:
    """A keyword of a method's `fit`, which the command line offers as `--name`.

    Attributes:
        name: The keyword. No two methods share one.
        kind: The choices, or a function that reads the text or raises `ValueError`, such as
            `float`. `bool` makes a flag.
        help: One sentence, with the default.
    """

    name: str
    kind: Callable[[str], Any] | tuple[str, ...]
    help: str


@dataclass(frozen=True)
class Method:
    """A kind of classifier. Its models are any values with `classes`, a sorted tuple of labels.

    Attributes:
        name: The name of its module in `refcca.classifiers.methods`.
        options: The keywords that the command line offers.
        fit: `fit(X, y, *, attributes, engine, seed, progress, **options)` returns a model.
        predict: `predict(model, X, engine)` returns a label for each row.
        to_json: Turns a model into plain data.
        from_json: Undoes that. It may raise `TypeError`, `ValueError` or `LookupError`.
        describe: Sums a model up in a line or two.
        draw: Makes a model's picture.
        explain: `explain(model, x)` says why one row gets its class: a value with `__str__`
            and `to_json`.
        one_hot: Whether each category of a text column becomes an attribute, unless asked.
    """

    name: str
    options: Sequence[Option]
    fit: Callable[..., Any]
    predict: Callable[..., Sequence[Any]]
    to_json: Callable[[Any], Any]
    from_json: Callable[[Any], Any]
    describe: Callable[[Any], str]
    draw: Callable[[Any], Picture]
    explain: Callable[[Any, Any], Any] | None = None
    one_hot: bool = False


def method_names() -> list[str]:
    """Return the names of the methods."""
    return module_names(_METHODS)


def method_named(name: str) -> Method:
    """Return a method by its name."""
    require_choice("the method", name, tuple(method_names()))
    method: Method = import_module(f"{_METHODS}.{name}").METHOD
    return method
