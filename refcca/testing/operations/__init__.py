"""The kit's operations. Each module here declares its own as `OPERATIONS`."""

from collections.abc import Collection, Iterable
from importlib import import_module

from refcca.discovery import module_names
from refcca.errors import InputError, require_choice
from refcca.testing.operation import Operation


def all_operations() -> dict[str, Operation]:
    """Return every operation by name."""
    modules = (import_module(f"{__name__}.{name}") for name in module_names(__name__))
    return {operation.name: operation for module in modules for operation in module.OPERATIONS}


def choose_operations(
    offered: Collection[str], only: str | Iterable[str] | None
) -> list[Operation]:
    """Return the operations on offer: all, or those with these names or of these papers."""
    operations = all_operations().values()
    found = [op for op in operations if op.name in offered]
    if not found:
        raise InputError(
            "the adapter has none of the operations, such as concepts(objects, attributes, rows); "
            "`refcca check --list` names them all"
        )
    wanted = [only] if isinstance(only, str) else list(only or ())
    choices = dict.fromkeys(name for op in operations for name in (op.group, op.name))
    for name in wanted:
        require_choice("an operation or paper", name, tuple(choices))
        if not any(name in (op.name, op.group) for op in found):
            raise InputError(f"the adapter has nothing to test under {name!r}")
    return [op for op in found if not wanted or op.name in wanted or op.group in wanted]
