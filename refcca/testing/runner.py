"""Run an adapter's operations against the oracle."""

from collections import Counter
from collections.abc import Callable, Iterator
from copy import deepcopy
from functools import partial
from types import ModuleType, SimpleNamespace
from typing import Any

from refcca.engines import Engine
from refcca.errors import InputError
from refcca.progress import tracked
from refcca.testing.operation import Case, Operation
from refcca.testing.operations import all_operations
from refcca.testing.report import Failure, Report, Result
from refcca.testing.search import smallest_fault

_WRONG_SHAPE = TypeError, ValueError, LookupError


def check(adapter: object, *, seed: int = 0, examples: int = 100, progress: bool = False) -> Report:
    """Compare each operation that an adapter has with the oracle, on generated inputs.

    Args:
        adapter: A module or object with some of the kit's operations, or `refcca.fast`.
        seed: Fixes the inputs.
        examples: How many inputs of each kind, such as small and large, to try.
        progress: Whether to show a progress bar on a terminal.

    Raises:
        InputError: If the adapter has no operations.
    """
    if examples < 1:
        raise InputError(f"examples must be at least 1, not {examples}")
    if isinstance(adapter, ModuleType) and adapter.__name__ == "refcca.fast":
        adapter = engine_adapter("fast")
    operations = all_operations()
    offered = [name for name in operations if callable(getattr(adapter, name, None))]
    if not offered:
        raise InputError(f"the adapter has none of the operations {', '.join(operations)}")
    results = [
        _run(operations[name], getattr(adapter, name), seed, examples)
        for name in tracked(offered, "checking", progress)
    ]
    return Report(seed, tuple(results), tuple(name for name in operations if name not in offered))


def engine_adapter(engine: Engine) -> SimpleNamespace:
    """Return an adapter that answers every operation with one of refcca's own engines."""
    operations = all_operations().values()
    return SimpleNamespace(**{op.name: partial(op.solve, engine) for op in operations})


def _run(operation: Operation, function: Callable[..., Any], seed: int, examples: int) -> Result:
    tally: Counter[str] = Counter()

    def examine(case: Case) -> Failure | None:
        try:
            failure = _examine(operation, function, case)
        except NotImplementedError:
            tally["declined"] += 1
            return None
        tally["answered"] += 1
        return failure

    faults = (smallest_fault(s, examine, examples=examples, seed=seed) for s in operation.cases)
    failure = next(filter(None, faults), None)
    return Result(operation.name, operation.claim, tally["answered"], tally["declined"], failure)


def _examine(operation: Operation, function: Callable[..., Any], case: Case) -> Failure | None:
    expected = operation.solve("reference", *case.values())

    def failure(reason: str, received: str) -> Failure:
        shown = operation.show_case(case), operation.show_answer(expected)
        return Failure(reason, case, *shown, received)

    try:
        received = _settled(function(*deepcopy(list(case.values()))))
    except NotImplementedError:
        raise
    except (Exception, SystemExit) as error:
        return failure("it raised an exception", repr(error))
    try:
        reason = operation.judge(case, expected, received)
        return None if reason is None else failure(reason, operation.show_answer(received))
    except _WRONG_SHAPE as error:
        return failure(f"the answer has the wrong shape ({error})", repr(received))


def _settled(answer: Any) -> Any:
    """Run any generators in an answer, so that it can be read twice."""
    if isinstance(answer, Iterator | list | tuple):
        return [_settled(part) for part in answer]
    return answer
