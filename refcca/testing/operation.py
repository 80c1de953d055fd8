"""What the kit needs to know about an operation, and the pieces that operations share."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from inspect import getdoc, signature
from typing import Any

from hypothesis.strategies import SearchStrategy

from refcca.fca import Concept, Context
from refcca.labels import as_labels
from refcca.text import braces, printable

Case = dict[str, Any]
"""An operation's arguments, by name and in order, as plain data."""

Labels = list[str]
Rows = list[list[bool]]


@dataclass(frozen=True)
class Operation:
    """One function that an adapter may offer.

    Attributes:
        name: The name of the adapter's function.
        claim: The id of the claim that defines it.
        cases: Strategies for its arguments, tried in turn: put small inputs first.
        solve: `solve(engine, *arguments)` gives one right answer, as plain data.
        judge: `judge(case, expected, received)` says what is wrong, or returns `None`. It may
            raise `TypeError`, `ValueError` or `LookupError` on an answer of the wrong shape.
        show_case: Writes a case for people.
        show_answer: Writes an answer of the right shape for people.
    """

    name: str
    claim: str
    cases: Sequence[SearchStrategy[Case]]
    solve: Callable[..., Any]
    judge: Callable[[Case, Any, Any], str | None]
    show_case: Callable[[Case], str]
    show_answer: Callable[[Any], str] = repr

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


def context_case(context: Context[Any, Any]) -> Case:
    """Turn a context into the arguments `objects, attributes, rows`."""
    return {
        "objects": list(context.objects),
        "attributes": list(context.attributes),
        "rows": context.to_matrix(),
    }


def case_context(case: Case) -> Context[Any, Any]:
    """Return the context of a case's `objects, attributes, rows`."""
    return Context.from_matrix(case["rows"], case["objects"], case["attributes"])


def show_context(case: Case) -> str:
    """Write a case's context as a cross table."""
    context = case_context(case)
    if context.objects and context.attributes:
        return str(context)
    return f"objects {braces(context.objects)}, attributes {braces(context.attributes)}"


def show_arguments(case: Case) -> str:
    """Write a case's context as a cross table, and each other argument on a line of its own."""
    table = "objects", "attributes", "rows"
    others = [f"{name} = {value!r}" for name, value in case.items() if name not in table]
    return "\n".join([show_context(case), *others] if "rows" in case else others)


def plain(labels: frozenset[Hashable], order: Iterable[Hashable]) -> list[Hashable]:
    """List a set's members in the order given."""
    return [label for label in order if label in labels]


def set_pairs(answer: Any) -> list[tuple[frozenset[Hashable], ...]]:
    """Read an answer that is a collection of pairs of sets of labels."""
    return [tuple(frozenset(as_labels(side, "label")) for side in (a, b)) for a, b in answer]


def plain_concepts(
    concepts: Iterable[Concept[Any, Any]], objects: Labels, attributes: Labels
) -> list[Any]:
    """List concepts as (extent, intent), with the labels in the order given."""
    return [[plain(A, objects), plain(B, attributes)] for A, B in concepts]


def same_set(case: Case, expected: Any, received: Any) -> str | None:
    """The same labels are right in any order, once each."""
    wanted, got = Counter(expected), Counter(as_labels(received, "label"))
    return differences(wanted, got, printable)


def show_set(answer: Any) -> str:
    """Write a collection of labels."""
    return braces(as_labels(answer, "label"))


def show_set_pairs(answer: Any) -> str:
    """Write pairs of sets, one to a line."""
    return "\n".join(sorted(map(_show_pair, set_pairs(answer)))) or "nothing"


def same_set_pairs(case: Case, expected: Any, received: Any) -> str | None:
    """The same pairs of sets are right in any order, once each."""
    return differences(Counter(set_pairs(expected)), Counter(set_pairs(received)), _show_pair)


def same_measures(*names: str) -> Callable[[Case, Any, Any], str | None]:
    """Return a judge of entries that are two sets and then the numbers with these names."""

    def judge(case: Case, expected: Any, received: Any) -> str | None:
        """The same entries are right in any order, once each, with numbers to within 1e-9."""
        wanted, got = (set_pairs(entry[:2] for entry in answer) for answer in (expected, received))
        if fault := same_set_pairs(case, wanted, got):
            return fault
        entries = dict(zip(wanted, expected, strict=True))
        for pair, entry in zip(got, received, strict=True):
            for name, right, given in zip(names, entries[pair][2:], entry[2:], strict=True):
                if not (right is given if None in (right, given) else abs(right - given) <= 1e-9):
                    return f"{_show_pair(pair)} has {name} {right}, not {given}"
        return None

    return judge


def show_measures(answer: Any) -> str:
    """Write entries that are two sets and then numbers, one to a line."""
    lines = (f"{show_set_pairs([(A, B)])} {' '.join(map(str, x))}" for A, B, *x in answer)
    return "\n".join(sorted(lines)) or "nothing"


def differences(wanted: Counter[Any], got: Counter[Any], show: Callable[[Any], str]) -> str | None:
    """Name up to three items that are missing, repeated or out of place."""
    faults = [f"{show(item)} is missing" for item in wanted - got]
    faults += [
        f"{show(item)} {'is repeated' if item in wanted else 'does not belong'}"
        for item in got - wanted
    ]
    return "; ".join(sorted(faults)[:3]) or None


def _show_pair(pair: Iterable[frozenset[Hashable]]) -> str:
    return f"({', '.join(map(braces, pair))})"
