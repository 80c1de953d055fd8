"""Deliberate departures from the definitions, which an adapter may declare."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from refcca.testing.judges import set_pairs
from refcca.testing.operation import Case, case_context

Pair = tuple[frozenset[Hashable], ...]


@dataclass(frozen=True)
class Convention:
    """One departure, and exactly what it excuses.

    Attributes:
        name: What an adapter lists in its `conventions`.
        meaning: What it allows.
        refuses: Tells whether an input must be kept from the adapter.
        may_omit: For each operation, tells whether a pair may be left out of the answer.
    """

    name: str
    meaning: str
    refuses: Callable[[Case], bool] = lambda case: False
    may_omit: Mapping[str, Callable[[Case, Pair], bool]] = field(default_factory=dict)


def _of_concepts(test: Callable[[Case, Pair], bool]) -> dict[str, Callable[[Case, Pair], bool]]:
    """Let a concept that passes the test be left out, and with it the covers that it is in."""

    def in_cover(case: Case, cover: Pair) -> bool:
        K = case_context(case)
        return any(test(case, (K.extent(intent), intent)) for intent in cover)

    listings = "concepts", "frequent_concepts", "update_concepts"
    return {**dict.fromkeys(listings, test), "covers": in_cover}


CONVENTIONS = {
    convention.name: convention
    for convention in [
        Convention(
            "refuses-empty-contexts",
            "Inputs with no objects or no attributes are not sent.",
            refuses=lambda case: [] in (case.get("objects"), case.get("attributes")),
        ),
        Convention(
            "omits-empty-bottom",
            "A concept with no objects may be left out, with its covers.",
            may_omit=_of_concepts(lambda case, concept: not concept[0]),
        ),
        Convention(
            "omits-empty-top",
            "A concept with no attributes may be left out, with its covers.",
            may_omit=_of_concepts(lambda case, concept: not concept[1]),
        ),
        Convention(
            "omits-top",
            "The concept that has every object may be left out, with its covers.",
            may_omit=_of_concepts(lambda case, concept: concept[0] == {*case["objects"]}),
        ),
    ]
}


def excuse_omissions(
    conventions: Sequence[Convention], operation: str, case: Case, expected: Any, received: Any
) -> tuple[Any, set[str]]:
    """Return `expected` less the allowed omissions, and the conventions that allow them."""
    rules = {c.name: c.may_omit[operation] for c in conventions if operation in c.may_omit}
    if not rules:
        return expected, set()
    got, kept, used = set(set_pairs(received)), [], set()
    for item, pair in zip(expected, set_pairs(expected), strict=True):
        if pair not in got and (names := [n for n, allows in rules.items() if allows(case, pair)]):
            used.update(names)
        else:
            kept.append(item)
    return kept, used
