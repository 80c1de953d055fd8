"""What the kit needs to know about an operation, and its arguments as plain data."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from inspect import getdoc, signature
from typing import Any

from hypothesis.strategies import SearchStrategy

from refcca.fca import Concept, Context
from refcca.text import braces

Case = dict[str, Any]
"""An operation's arguments, by name and in order, as plain data."""

Judge = Callable[[Case, Any, Any], str | None]
Labels = list[str]
Rows = list[list[bool]]


def context_case(context: Context[Any, Any]) -> Case:
    """Turn a context into the arguments `objects, attributes, rows`."""
    return {
        "objects": [*map(str, context.objects)],
        "attributes": [*map(str, context.attributes)],
        "rows": context.to_matrix(),
    }


def case_context(case: Case) -> Context[Any, Any]:
    """Return the context of a case's `objects, attributes, rows`."""
    return Context.from_matrix(case["rows"], case["objects"], case["attributes"])


def show_arguments(case: Case) -> str:
    """Write a case's context as a cross table, and each other argument on a line of its own."""
    table = "objects", "attributes", "rows"
    lines = [f"{name} = {value!r}" for name, value in case.items() if name not in table]
    if "rows" in case:
        K = case_context(case)
        labels = f"objects {braces(K.objects)}, attributes {braces(K.attributes)}"
        lines.insert(0, str(K) if K.objects and K.attributes else labels)
    return "\n".join(lines)


@dataclass(frozen=True)
class Operation:
    """One function that an adapter may offer.

    Attributes:
        solve: `solve(engine, *arguments)` gives one right answer, as plain data.
        claim: The id of the claim that defines it.
        cases: Strategies for its arguments, tried in turn: put small inputs first.
        judge: `judge(case, expected, received)` says what is wrong, or returns `None`. It may
            raise `TypeError`, `ValueError` or `LookupError` on an answer of the wrong shape.
        show_answer: Writes an answer of the right shape for people.
        show_case: Writes a case for people.
    """

    solve: Callable[..., Any]
    claim: str
    cases: Sequence[SearchStrategy[Case]]
    judge: Judge
    show_answer: Callable[[Any], str] = repr
    show_case: Callable[[Case], str] = show_arguments

    @property
    def name(self) -> str:
        """The name of the adapter's function, which is that of `solve`."""
        return self.solve.__name__

    @property
    def group(self) -> str:
        """The paper that defines it, or `fca`."""
        return self.claim.partition("/")[0]

    @property
    def specification(self) -> str:
        """What the arguments and the answer are: the docstring of `solve`."""
        return getdoc(self.solve) or ""

    @property
    def comparison(self) -> str:
        """Which answers are right: the docstring of `judge`."""
        return getdoc(self.judge) or ""

    @property
    def parameters(self) -> list[str]:
        """The names of the arguments, in order."""
        return list(signature(self.solve).parameters)[1:]


def plain(labels: frozenset[Hashable], order: Iterable[Hashable]) -> list[Hashable]:
    """List a set's members in the order given."""
    return [label for label in order if label in labels]


def plain_concepts(
    concepts: Iterable[Concept[Any, Any]], objects: Labels, attributes: Labels
) -> list[Any]:
    """List concepts as (extent, intent), with the labels in the order given."""
    return [[plain(A, objects), plain(B, attributes)] for A, B in concepts]
