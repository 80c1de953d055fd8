"""Implications between attributes: when one holds, and what follows from several."""

from collections.abc import Iterable
from typing import Generic, NamedTuple, TypeAlias

from refcca.errors import InputError
from refcca.fca.context import Context, G, M
from refcca.labels import as_labels
from refcca.text import braces, set_repr

Pair: TypeAlias = tuple[Iterable[M], Iterable[M]]
"""An implication, or any pair of a premise and a conclusion."""


class Implication(NamedTuple, Generic[M]):
    """P → C: whatever has all of the premise has all of the conclusion.

    The conclusions that refcca returns leave out the premise.
    """

    premise: frozenset[M]
    conclusion: frozenset[M]

    def __str__(self) -> str:
        return f"{braces(self.premise)} → {braces(self.conclusion)}"

    def __repr__(self) -> str:
        return (
            f"Implication(premise={set_repr(self.premise)}, conclusion={set_repr(self.conclusion)})"
        )


def counterexamples(context: Context[G, M], implication: Pair[M]) -> frozenset[G]:
    """Return P′ − C′, the objects that have the premise but not the whole conclusion."""
    premise, conclusion = _implication(implication)
    return context.extent(premise) - context.extent(conclusion)


def holds(context: Context[G, M], implication: Pair[M]) -> bool:
    """Tell whether the implication has no counterexample in the context."""
    return not counterexamples(context, implication)


def close_under(implications: Iterable[Pair[M]], attributes: Iterable[M]) -> frozenset[M]:
    """Return the least set that contains the attributes and respects every implication.

    Examples:
        >>> sorted(close_under([({"b"}, {"c"}), ({"a"}, {"b"})], {"a"}))
        ['a', 'b', 'c']
    """
    rules = [*map(_implication, implications)]
    closed = frozenset(as_labels(attributes, "attribute"))
    while gained := {m for P, C in rules if P <= closed for m in C - closed}:
        closed |= gained
    return closed


def entails(implications: Iterable[Pair[M]], implication: Pair[M]) -> bool:
    """Tell whether the implication holds in every context in which the others do."""
    premise, conclusion = _implication(implication)
    return conclusion <= close_under(implications, premise)


def _implication(pair: Pair[M]) -> Implication[M]:
    try:
        premise, conclusion = pair
    except (TypeError, ValueError):
        raise InputError(f"expected a pair (premise, conclusion), not {pair!r}") from None
    return Implication(*(frozenset(as_labels(side, "attribute")) for side in (premise, conclusion)))
