"""Pick the oracle's function or its twin in `refcca.fast`, for callers that offer both."""

from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from typing import Any, Literal, TypeVar, cast, get_args

from refcca.errors import require_choice

Engine = Literal["reference", "fast"]
Function = TypeVar("Function", bound=Callable[..., Any])


def default_engine() -> Engine:
    """Return `fast` when numpy is installed."""
    return "fast" if find_spec("numpy") else "reference"


def on_engine(engine: Engine, function: Function) -> Function:
    """Return an oracle function itself, or the function of the same name in `refcca.fast`."""
    require_choice("engine", engine, get_args(Engine))
    if engine == "reference":
        return function
    return cast("Function", getattr(import_module("refcca.fast"), function.__name__))
