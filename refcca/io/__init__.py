"""Read and write files."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from refcca.io.contexts import read_context, write_context
from refcca.io.cross_table import format_latex
from refcca.io.graded import read_graded
from refcca.io.hierarchy import read_hierarchy
from refcca.io.scaling import read_scaled
from refcca.io.table import Table, read_table

# Each of these loads a paper's package, which `import refcca` should not pay for.
_LAZY = {
    "read_incomplete_context": "tolerance",
    "read_linguistic_context": "linguistic",
    "read_map": "fcm",
    "read_queries": "samples",
    "read_samples": "samples",
    "write_map": "fcm",
}

if TYPE_CHECKING:
    from refcca.io.fcm import read_map, write_map
    from refcca.io.linguistic import read_linguistic_context
    from refcca.io.samples import read_queries, read_samples
    from refcca.io.tolerance import read_incomplete_context
else:

    def __getattr__(name: str) -> Any:
        if name not in _LAZY:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_LAZY[name]}"), name)


__all__ = [
    "Table",
    "format_latex",
    "read_context",
    "read_graded",
    "read_hierarchy",
    "read_incomplete_context",
    "read_linguistic_context",
    "read_map",
    "read_queries",
    "read_samples",
    "read_scaled",
    "read_table",
    "write_context",
    "write_map",
]
