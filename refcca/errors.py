"""The errors that refcca raises on purpose."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager


class RefccaError(Exception):
    """The base of every error that refcca raises on purpose."""


class InputError(RefccaError, ValueError):
    """The input is malformed or ambiguous. The message names the place."""


class LimitError(RefccaError):
    """The result would pass a limit. Its `args` say what is too large, and what to do about it."""

    def __str__(self) -> str:
        return "; ".join(self.args)


class MissingExtraError(RefccaError, ImportError):
    """An optional dependency is absent. The message says what to install."""


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Turn a failed import inside the block into advice on what to install."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtraError(
            f"this needs {error.name}, which comes with refcca's '{extra}' extra: "
            f'run pip install ".[{extra}]" in a clone of refcca'
        ) from error


def require_choice(name: str, value: object, choices: tuple[object, ...]) -> None:
    """Refuse an option that is not one of its choices."""
    if value not in choices:
        raise InputError(f"{name} must be one of {', '.join(map(repr, choices))}, not {value!r}")


def require_mapping(value: object, key: str, contents: str) -> None:
    """Refuse a value that is not a mapping."""
    if not isinstance(value, Mapping):
        raise InputError(
            f"expected a mapping from each {key} to its {contents}, not a {type(value).__name__}"
        )
