"""Fixed inputs, each chosen to catch a mistake. Each module here declares its own as `VECTORS`."""

from dataclasses import dataclass
from importlib import import_module

from refcca.discovery import module_names
from refcca.testing.operation import Case


@dataclass(frozen=True)
class Vector:
    """A paper's example, an erratum's witness, or an edge case.

    Attributes:
        operation: The operation that it tests.
        name: Its name among that operation's vectors.
        case: The arguments, as plain data.
        catches: The mistake that it catches.
    """

    operation: str
    name: str
    case: Case
    catches: str

    @property
    def id(self) -> str:
        """Such as `concepts/no-objects`."""
        return f"{self.operation}/{self.name}"


def all_vectors(operation: str | None = None) -> list[Vector]:
    """Return every vector, or those of one operation."""
    modules = (import_module(f"{__name__}.{name}") for name in module_names(__name__))
    return [v for module in modules for v in module.VECTORS if operation in (None, v.operation)]
