"""Find the modules of a package, so that adding a paper or a command only adds files."""

from importlib import import_module
from pkgutil import iter_modules


def module_names(package: str) -> list[str]:
    """Return the names of a package's modules, sorted, without importing them."""
    return sorted(module.name for module in iter_modules(import_module(package).__path__))
