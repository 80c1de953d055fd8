"""The kit's operations. Each module here declares its own as `OPERATIONS`."""

from importlib import import_module

from refcca.discovery import module_names
from refcca.testing.operation import Operation


def all_operations() -> dict[str, Operation]:
    """Return every operation by name."""
    modules = (import_module(f"{__name__}.{name}") for name in module_names(__name__))
    return {operation.name: operation for module in modules for operation in module.OPERATIONS}
