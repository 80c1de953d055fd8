"""Read what an adapter offers and declares, whether it is Python or a program."""

import pickle
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from types import ModuleType, SimpleNamespace
from typing import Any

from refcca.engines import Engine
from refcca.errors import InputError, require_choice
from refcca.testing.conventions import CONVENTIONS, Convention
from refcca.testing.operation import Case
from refcca.testing.operations import all_operations
from refcca.testing.program import Program


@dataclass(frozen=True)
class Adapter:
    """An implementation, as the runner sees it."""

    operations: Sequence[str]
    conventions: Sequence[Convention]
    expected_failures: Mapping[str, str]
    call: Callable[[str, Case], Any]
    snippet: Callable[[str, Case], str]
    stop: Callable[[], None]


def engine_adapter(engine: Engine) -> SimpleNamespace:
    """Return an adapter that answers every operation with one of refcca's own engines."""
    operations = all_operations().values()
    return SimpleNamespace(**{op.name: partial(op.solve, engine) for op in operations})


def read_adapter(source: object) -> Adapter:
    """Find the operations and declarations of a module, a class, an object or a `Program`."""
    if isinstance(source, Program):
        described = source.describe()
        for name in described["operations"]:
            require_choice("an operation", name, tuple(all_operations()))
        declared = _declarations(described.get, described["operations"])
        return Adapter(described["operations"], *declared, source.call, source.snippet, source.stop)
    if isinstance(source, ModuleType) and source.__name__ == "refcca.fast":
        source = engine_adapter("fast")
    subject = _instance(source) if isinstance(source, type) else source
    offered = [name for name in all_operations() if callable(getattr(subject, name, None))]
    declared = _declarations(partial(getattr, subject), offered)
    call, snippet = partial(_call, subject), partial(_snippet, source)
    return Adapter(offered, *declared, call, snippet, lambda: None)


def _instance(cls: type) -> object:
    try:
        return cls()
    except Exception as error:
        raise InputError(f"cannot make {cls.__name__}(): {error!r}") from error


def _declarations(
    get: Callable[[str, Any], Any], offered: Sequence[str]
) -> tuple[list[Convention], dict[str, str]]:
    names, failures = get("conventions", ()), get("expected_failures", {})
    if not isinstance(names, list | tuple | set | frozenset):
        raise InputError(f"conventions must be a list of names, not {names!r}")
    for name in names:
        require_choice("a convention", name, tuple(CONVENTIONS))
    if not isinstance(failures, Mapping):
        raise InputError(f"expected_failures must map operations to reasons, not {failures!r}")
    for name, reason in failures.items():
        require_choice("an expected failure", name, tuple(offered))
        if not isinstance(reason, str) or not reason.strip():
            raise InputError(f"the expected failure of {name} needs a reason")
    return [c for name, c in CONVENTIONS.items() if name in names], dict(failures)


def _call(source: object, operation: str, case: Case) -> Any:
    # The adapter may spoil its arguments. Pickling copies them much faster than `deepcopy`.
    arguments = pickle.loads(pickle.dumps(list(case.values())))
    return _settled(getattr(source, operation)(*arguments))


def _settled(answer: Any) -> Any:
    """Run any generators in an answer, so that it can be read twice, and unwrap any arrays."""
    if isinstance(answer, str):
        return answer
    if isinstance(answer, Iterator | list | tuple):
        return [_settled(part) for part in answer]
    if isinstance(answer, Mapping):
        return {key: _settled(value) for key, value in answer.items()}
    return answer.tolist() if hasattr(answer, "tolist") else answer


def _snippet(source: object, operation: str, case: Case) -> str:
    call = f"{operation}({', '.join(map(repr, case.values()))})"
    if isinstance(source, ModuleType) and _is_importable(source.__name__):
        return f"from {source.__name__} import {operation}\n{call}"
    if isinstance(source, type) and _is_importable(source.__module__, source.__qualname__):
        return f"from {source.__module__} import {source.__name__}\n{source.__name__}().{call}"
    return f"adapter.{call}"


def _is_importable(module: str, *members: str) -> bool:
    return all(map(str.isidentifier, [*module.split("."), *members]))
