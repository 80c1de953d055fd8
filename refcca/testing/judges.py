"""Judges that several operations share, and the ways to write their answers for people."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from math import isclose
from typing import Any

from refcca.labels import as_labels
from refcca.testing.operation import Case, Judge
from refcca.text import braces, counted, printable

TOLERANCE = 1e-9


def set_pairs(answer: Any) -> list[tuple[frozenset[Hashable], ...]]:
    """Read an answer that is a collection of pairs of sets of labels."""
    return [tuple(frozenset(as_labels(side, "label")) for side in (a, b)) for a, b in answer]


def same_set(case: Case, expected: Any, received: Any) -> str | None:
    """The same labels are right in any order, once each."""
    return differences(expected, as_labels(received, "label"), printable)


def show_set(answer: Any) -> str:
    """Write a collection of labels."""
    return braces(as_labels(answer, "label"))


def show_set_pairs(answer: Any) -> str:
    """Write pairs of sets, one to a line."""
    return "\n".join(sorted(map(_show_pair, set_pairs(answer)))) or "nothing"


def same_set_pairs(case: Case, expected: Any, received: Any) -> str | None:
    """The same pairs of sets are right in any order, once each."""
    return differences(set_pairs(expected), set_pairs(received), _show_pair)


def same_measures(*names: str) -> Judge:
    """Return a judge of entries that are two sets and then the numbers with these names."""

    def judge(case: Case, expected: Any, received: Any) -> str | None:
        """The same entries are right in any order, once each, with numbers to within 1e-9."""
        wanted, got = (set_pairs(entry[:2] for entry in answer) for answer in (expected, received))
        if fault := same_set_pairs(case, wanted, got):
            return fault
        entries = dict(zip(wanted, expected, strict=True))
        for pair, entry in zip(got, received, strict=True):
            for name, right, given in zip(names, entries[pair][2:], entry[2:], strict=True):
                if not is_close(right, given, TOLERANCE):
                    return f"{_show_pair(pair)} has {name} {right}, not {given}"
        return None

    return judge


def show_measures(answer: Any) -> str:
    """Write entries that are two sets and then numbers, one to a line."""
    lines = (f"{show_set_pairs([(A, B)])} {' '.join(map(str, x))}" for A, B, *x in answer)
    return "\n".join(sorted(lines)) or "nothing"


def same_items(read: Callable[[Any], Hashable], show: Callable[[Any], str] = str) -> Judge:
    """Return a judge of collections, in which two items are equal if they `read` alike."""

    def judge(case: Case, expected: Any, received: Any) -> str | None:
        """The same items are right in any order."""
        return differences(map(read, expected), map(read, received), show)

    return judge


def same_values(case: Case, expected: Any, received: Any) -> str | None:
    """Only the same values are right, in the same places."""
    return mismatch(expected, received, 0)


def mismatch(expected: Any, received: Any, tolerance: float, at: str = "the answer") -> str | None:
    """Name the first place at which nested lists and mappings of numbers differ."""
    if isinstance(expected, dict):
        if set(received) != set(expected):
            return f"{at} should have the keys {sorted(expected)}"
        parts = [(key, value, received[key]) for key, value in expected.items()]
    elif isinstance(expected, list):
        if len(received) != len(expected):
            return f"{at} has {counted(len(received), 'item')}, not {len(expected)}"
        parts = [(i, *pair) for i, pair in enumerate(zip(expected, received, strict=True))]
    else:
        right = is_close(expected, received, tolerance)
        return None if right else f"{at} should be {expected!r}, not {received!r}"
    faults = (mismatch(x, y, tolerance, f"{at}[{key!r}]") for key, x, y in parts)
    return next(filter(None, faults), None)


def is_close(expected: Any, received: Any, tolerance: float) -> bool:
    """Compare two numbers. Null is close only to null, and NaN to nothing."""
    if expected is None or received is None:
        return expected is received
    return isclose(expected, received, rel_tol=0, abs_tol=tolerance)


def differences(
    expected: Iterable[Any], received: Iterable[Any], show: Callable[[Any], str]
) -> str | None:
    """Name up to three items that are missing, repeated or out of place."""
    wanted, got = Counter(expected), Counter(received)
    faults = [f"{show(item)} is missing" for item in wanted - got]
    faults += [
        f"{show(item)} {'is repeated' if item in wanted else 'does not belong'}"
        for item in got - wanted
    ]
    return "; ".join(sorted(faults)[:3]) or None


def _show_pair(pair: Iterable[frozenset[Hashable]]) -> str:
    return f"({', '.join(map(braces, pair))})"
