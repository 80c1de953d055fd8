"""The seeded search for a smallest failing input."""

from collections.abc import Callable
from contextlib import suppress
from random import Random
from typing import TypeVar

from hypothesis import HealthCheck, Phase, find, settings
from hypothesis.errors import Flaky, NoSuchExample
from hypothesis.strategies import SearchStrategy

Input = TypeVar("Input")
Fault = TypeVar("Fault")


def smallest_fault(
    inputs: SearchStrategy[Input],
    examine: Callable[[Input], Fault | None],
    *,
    examples: int,
    seed: int,
) -> Fault | None:
    """Return what `examine` reports on the smallest input found, or `None` if it never objects."""
    faults: list[Fault] = []

    def is_faulty(value: Input) -> bool:
        if (fault := examine(value)) is not None:
            faults.append(fault)
        return fault is not None

    options = settings(
        max_examples=examples,
        database=None,
        deadline=None,
        derandomize=False,
        phases=[Phase.generate, Phase.shrink],
        suppress_health_check=list(HealthCheck),
    )
    # The smallest input is replayed last. A fault that does not repeat is still a fault.
    with suppress(NoSuchExample, Flaky):
        find(inputs, is_faulty, settings=options, random=Random(seed))
    return faults[-1] if faults else None
