"""Linguistic truth values, attribute partial order diagrams, and reduction layer by layer."""

from refcca.linguistic.algebra import Algebra, Value

__all__ = ["Algebra", "Value"]
