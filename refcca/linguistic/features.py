"""Approximate concepts, and the three kinds of attribute from which a diagram is built."""

from collections.abc import Iterable
from typing import Generic, NamedTuple

from refcca.fca import Concept
from refcca.fca.context import Context, G, M
from refcca.labels import as_labels
from refcca.linguistic.context import require_cut
from refcca.text import braces, set_repr


class Node(NamedTuple, Generic[G, M]):
    """An approximate concept (近似概念), written (B, X) as in the paper's diagrams."""

    attributes: frozenset[M]
    objects: frozenset[G]

    def __str__(self) -> str:
        return f"({braces(self.attributes)}, {braces(self.objects)})"

    def __repr__(self) -> str:
        return f"Node(attributes={set_repr(self.attributes)}, objects={set_repr(self.objects)})"


def approximates(node: Node[G, M], concept: Concept[G, M]) -> bool:
    """Tell whether a pair lies within the concept's extent, or within its intent (Definition 3)."""
    return node.objects <= concept.extent or node.attributes <= concept.intent


def is_subconcept(lower: Node[G, M], upper: Node[G, M]) -> bool:
    """Tell whether the first pair's objects all belong to the second (Definition 4)."""
    return lower.objects <= upper.objects


def maximal_common_attributes(context: Context[G, M]) -> frozenset[M]:
    """Return the attributes that every object has (最大共有属性, Definition 5)."""
    require_cut(context)
    return frozenset(a for a in context.attributes if context.extent([a]) == context.all_objects)


def is_common_attribute(context: Context[G, M], attribute: M, others: Iterable[M]) -> bool:
    """Tell whether an attribute's extent holds those of two or more (共有属性, Definition 6)."""
    require_cut(context)
    whole = context.extent([attribute])
    parts = [context.extent([a]) for a in {*as_labels(others, "attribute")}]
    return len(parts) >= 2 and all(part <= whole for part in parts)


def unique_attributes(context: Context[G, M]) -> frozenset[M]:
    """Return the attributes that exactly one object has (独有属性, Definition 7)."""
    require_cut(context)
    return frozenset(a for a in context.attributes if len(context.extent([a])) == 1)
