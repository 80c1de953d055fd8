"""LLAR, the layer-by-layer attribute reduction (逐层属性约简)."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, NamedTuple, Protocol

from refcca.errors import InputError
from refcca.fca.context import Context, G, M
from refcca.labels import as_labels, known
from refcca.linguistic.features import Node
from refcca.linguistic.reduction import partition
from refcca.linguistic.tree import Diagram, Split, diagram, layer_by_layer, split
from refcca.text import braces, counted, printable


class Step(NamedTuple, Generic[M]):
    """One attempt to delete an attribute.

    Attributes:
        attribute: The attribute.
        deleted: Whether the classes survived without it, so that it went.
        at: The attributes B of the first scanned node with a child that adds it, or `None` if
            the scan did not offer it.
    """

    attribute: M
    deleted: bool
    at: frozenset[M] | None

    def __str__(self) -> str:
        where = "outside the scan" if self.at is None else f"at {braces(self.at)}"
        return f"{'delete' if self.deleted else 'keep'} {printable(self.attribute)}, {where}"


@dataclass(frozen=True, repr=False)
class Reduction(Generic[G, M]):
    """A run of LLAR. Its diagrams are built when they are asked for.

    Attributes:
        context: The context that was reduced.
        steps: Every attempt, in order.
    """

    context: Context[G, M]
    steps: tuple[Step[M], ...]
    _build: Callable[[Context[G, M]], Diagram[G, M]] = field(compare=False)

    @property
    def reduct(self) -> frozenset[M]:
        """D, the attributes that were not deleted."""
        return self._left_by(self.steps)

    @cached_property
    def diagram(self) -> Diagram[G, M]:
        """The reduced diagram (约简图), that of D."""
        return self._build(self.context.restricted_to(self.reduct))

    def step_diagram(self, index: int) -> Diagram[G, M]:
        """Return the diagram that `steps[index]` tried: without its attribute, kept or not."""
        tried = self._left_by(self.steps[:index]) - {self.steps[index].attribute}
        return self._build(self.context.restricted_to(tried))

    def _left_by(self, steps: Iterable[Step[M]]) -> frozenset[M]:
        return self.context.all_attributes - {step.attribute for step in steps if step.deleted}

    def __repr__(self) -> str:
        return f"<Reduction to {braces(self.reduct)} in {counted(len(self.steps), 'step')}>"


class Workspace(Protocol[M]):
    """A context that loses attributes, and whose nodes are an engine's own."""

    root: Any

    def split(self, node: Any) -> Split[M, Any]:
        """Split a node of the present diagram."""

    def attributes(self, node: Any) -> frozenset[M]:
        """Return a node's attributes."""

    def delete(self, attribute: M) -> bool:
        """Delete an attribute if the classes stay the same, and tell whether they do."""


class _Sets(Generic[G, M]):
    def __init__(self, context: Context[G, M]) -> None:
        self.classes, self.context = partition(context), context
        self.root: Node[G, M] = Node(frozenset(), context.all_objects)

    def split(self, node: Node[G, M]) -> Split[M, Node[G, M]]:
        return split(self.context, node)

    def attributes(self, node: Node[G, M]) -> frozenset[M]:
        return node.attributes

    def delete(self, attribute: M) -> bool:
        others = self.context.all_attributes - {attribute}
        if partition(self.context, others) != self.classes:
            return False
        self.context = self.context.restricted_to(others)
        return True


def llar(
    context: Context[G, M],
    *,
    scan_root: bool = True,
    first: Iterable[M] = (),
    as_printed: bool = False,
) -> Reduction[G, M]:
    """Find one reduct by scanning the diagram.

    The scan visits the nodes with no link to the bottom, and tries to delete the attribute that
    each of their children adds. After a deletion it starts again on the new diagram. Last, the
    attributes that it never offered are tried in column order.

    Args:
        context: A classical context, or a linguistic context's cut.
        scan_root: Whether the root is scanned. `False` is the paper's second variant, which
            tends to keep the attributes of the first layer.
        first: Attributes to try, in this order, before the scan makes its own choices.
        as_printed: Stop when the scan ends, as Algorithm 1 does. The result is then consistent,
            but not always a reduct.

    Examples:
        >>> result = llar(Context.from_rows({1: ["a", "b"], 2: ["a"]}))
        >>> for step in result.steps:
        ...     print(step)
        delete a, at {}
        keep b, outside the scan
        >>> result.reduct
        frozenset({'b'})

    References:
        Pang et al. (2022), Algorithm 1.
    """
    steps = attempts(_Sets(context), context.attributes, scan_root, first, as_printed)
    return Reduction(context, steps, diagram)


def attempts(
    work: Workspace[M],
    attributes: tuple[M, ...],
    scan_root: bool,
    first: Iterable[M],
    as_printed: bool,
) -> tuple[Step[M], ...]:
    """Run LLAR on a workspace.

    An attribute that is needed once stays needed when others go, so the scan tries none twice.
    """
    first = as_labels(first, "attribute")
    known(first, {*attributes}, "attribute")
    steps: list[Step[M]] = []
    untried = dict.fromkeys(attributes)

    def scan() -> Iterator[tuple[M, Any]]:
        for node, (children, linked) in layer_by_layer(work.root, work.split):
            if not linked and (scan_root or node is not work.root):
                yield from ((attribute, node) for attribute, _ in children)

    def attempt(attribute: M, node: Any) -> bool:
        at = None if node is None else work.attributes(node)
        steps.append(Step(attribute, work.delete(attribute), at))
        untried.pop(attribute, None)
        return steps[-1].deleted

    for wanted in first:
        if any(step.attribute == wanted and step.deleted for step in steps):
            raise InputError(f"attribute {wanted!r} is to be tried again, but it has been deleted")
        attempt(wanted, next((node for a, node in scan() if a == wanted), None))
    offers = scan()
    while untried and (offer := next(offers, None)):
        if offer[0] in untried and attempt(*offer):
            offers = scan()
    if not as_printed:
        for attribute in [*untried]:
            attempt(attribute, None)
    return tuple(steps)
