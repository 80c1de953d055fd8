"""A readable, checked reference for five papers on formal concepts and cognition."""

from refcca.errors import InputError, LimitError, MissingExtraError, RefccaError
from refcca.fca import Concept, Context
from refcca.io import read_context, write_context

__version__ = "0.1.0"

__all__ = [
    "Concept",
    "Context",
    "InputError",
    "LimitError",
    "MissingExtraError",
    "RefccaError",
    "read_context",
    "write_context",
]
