"""Read and write files."""

from refcca.io.contexts import read_context, write_context
from refcca.io.hierarchy import read_hierarchy

__all__ = [
    "read_context",
    "read_hierarchy",
    "write_context",
]
