"""Plausible wrong implementations, and right ones that differ from the oracle in what is free."""

from collections.abc import Callable
from types import SimpleNamespace
from typing import NamedTuple

from refcca import testing

oracle = testing.engine_adapter("reference")


class Implementation(NamedTuple):
    operation: str
    function: Callable
    is_right: bool
    vector: str | None = None
    errata: tuple[str, ...] = ()

    @property
    def adapter(self):
        return SimpleNamespace(**{self.operation: self.function})

    def __str__(self):
        return f"{self.operation}-{self.function.__name__}"


def wrong(operation, vector=None, *errata):
    """Mark a wrong implementation.

    `vector` names a vector that must catch it on its own, and `errata` the claims that it follows
    as printed.
    """
    return lambda function: Implementation(operation, function, False, vector, errata)


def right(operation):
    return lambda function: Implementation(operation, function, True)


def columns(objects, attributes, rows):
    return {
        m: {g for g, row in zip(objects, rows, strict=True) if row[j]}
        for j, m in enumerate(attributes)
    }
