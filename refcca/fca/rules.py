"""Association rules, read off pairs of comparable concepts."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, fields
from decimal import Decimal
from fractions import Fraction
from typing import Any, Generic

from refcca.errors import InputError
from refcca.fca.concept import Concept
from refcca.fca.context import G, M
from refcca.fca.subsets import SubsetIndex
from refcca.limits import check_limit
from refcca.text import braces, printable, set_repr

MAX_RULES = 1_000_000
"""The most rules that a search finds before it refuses."""

Share = float | Fraction | Decimal
"""A number from 0 to 1, as a user gives it."""


@dataclass(frozen=True, repr=False)
class AssociationRule(Generic[M]):
    """A rule premise → conclusion, with exact measures. A subclass may add more measures.

    Attributes:
        premise: What the rule asks of an object.
        conclusion: What it then expects. It shares no attribute with the premise.
        support: The share of all objects that have both.
        confidence: The share of the objects with the premise that have the conclusion too.

    Examples:
        >>> print(AssociationRule(frozenset("a"), frozenset("bc"), Fraction(1, 4), Fraction(1, 3)))
        {a} → {b, c} (support 0.25, confidence 0.333)
    """

    premise: frozenset[M]
    conclusion: frozenset[M]
    support: Fraction
    confidence: Fraction

    @classmethod
    def measures(cls) -> tuple[str, ...]:
        """Name the fields that follow the premise and the conclusion."""
        return tuple(field.name for field in fields(cls)[2:])

    def __str__(self) -> str:
        measures = ", ".join(
            f"{name} {share_text(getattr(self, name))}" for name in self.measures()
        )
        return f"{braces(self.premise)} → {braces(self.conclusion)} ({measures})"

    def __repr__(self) -> str:
        sides = f"premise={set_repr(self.premise)}, conclusion={set_repr(self.conclusion)}"
        measures = ", ".join(f"{name}={getattr(self, name)!r}" for name in self.measures())
        return f"{type(self).__name__}({sides}, {measures})"


def exact_number(value: Any) -> Fraction | None:
    """Return a finite number exactly, or else `None`. A float is the decimal that it prints as."""
    if isinstance(value, Fraction):
        return value
    try:
        # Booleans, numpy's included, print as words.
        text = str(int(value) if value in (0, 1) else value)
        return None if isinstance(value, str) else Fraction(text)
    except (TypeError, ValueError, ArithmeticError):
        return None


def exact_share(value: Share, name: str) -> Fraction:
    """Return a number from 0 to 1 exactly, reading a float as the decimal that was typed.

    Examples:
        >>> 0.28 * 25 <= 7, exact_share(0.28, "alpha") * 25 <= 7
        (False, True)
    """
    number = exact_number(value)
    if number is None or not 0 <= number <= 1:
        shown = repr(value) if isinstance(value, str) else value
        raise InputError(f"{name} must be a number from 0 to 1, not {shown}")
    return number


def share_text(share: Share) -> str:
    """Write a share to three places, or to more if it would otherwise look like 0 or 1.

    Examples:
        >>> [share_text(share) for share in (1, Fraction(2, 3), Fraction(9999, 10000))]
        ['1', '0.667', '0.9999']
    """
    value, places = float(share), 3
    while 0 < value < 1 and round(value, places) in (0, 1):
        places += 1
    return f"{value:.{places}f}".rstrip("0").rstrip(".")


def rule_between(lower: Concept[G, M], upper: Concept[G, M], objects: int) -> AssociationRule[M]:
    """Return B₂ → B₁ − B₂ for concepts (A₁, B₁) < (A₂, B₂) of a context with so many objects."""
    (A1, B1), (A2, B2) = lower, upper
    return AssociationRule(B2, B1 - B2, Fraction(len(A1), objects), Fraction(len(A1), len(A2)))


def comparable_pairs(
    concepts: Sequence[Concept[G, M]], min_confidence: Share = 0
) -> Iterator[tuple[int, int]]:
    """Yield the (lower, upper) positions of comparable concepts whose rule is confident enough.

    The concepts are some or all of those of one context. The pairs come sorted by the lower
    position and then the upper.
    """
    p, q = exact_share(min_confidence, "min_confidence").as_integer_ratio()
    sizes = [len(concept.extent) for concept in concepts]
    intents = SubsetIndex(concept.intent for concept in concepts)
    for lower, (A1, B1) in enumerate(concepts):
        for upper in intents.subsets_of(B1):
            if len(A1) < sizes[upper] and len(A1) * q >= p * sizes[upper]:
                yield lower, upper


def rules_among(
    concepts: Iterable[Concept[G, M]],
    objects: int,
    *,
    min_confidence: Share = 0,
    limit: int | None = MAX_RULES,
) -> tuple[AssociationRule[M], ...]:
    """Return the rule of each of the `comparable_pairs`, in their order.

    Raises:
        LimitError: If there are more than `limit` rules.
    """
    found = tuple(concepts)
    pairs = limited_pairs(comparable_pairs(found, min_confidence), limit)
    return tuple(rule_between(found[lower], found[upper], objects) for lower, upper in pairs)


def limited_pairs(pairs: Iterable[tuple[int, int]], limit: int | None) -> list[tuple[int, int]]:
    """List the pairs, and refuse too many before any rule is built."""
    listed = []
    for pair in pairs:
        listed.append(pair)
        check_rules(len(listed), limit)
    return listed


def check_rules(count: int, limit: int | None) -> None:
    """Refuse a count of rules above the limit."""
    advice = (
        "ask for more support or confidence "
        "(min_support=, min_confidence=; --min-support, --min-confidence)"
    )
    check_limit(count, limit, "rules", advice)


def strength(rule: AssociationRule[Any]) -> tuple[float, float]:
    """Return the sort key that puts the highest confidence first, and then the highest support."""
    # Floats sort far faster, and keep ratios of counts below 2**26 apart.
    return -float(rule.confidence), -float(rule.support)


def rule_records(
    rules: Iterable[AssociationRule[M]], attributes: Sequence[M]
) -> Iterator[dict[str, Any]]:
    """Yield each rule as plain data, for JSON or a data frame. Sides follow `attributes`."""
    position = {m: j for j, m in enumerate(attributes)}.__getitem__
    for rule in rules:
        yield {
            "premise": sorted(rule.premise, key=position),
            "conclusion": sorted(rule.conclusion, key=position),
            **{name: float(getattr(rule, name)) for name in rule.measures()},
        }


def rule_table(
    rules: Iterable[AssociationRule[M]],
    attributes: Sequence[M],
    kind: type[AssociationRule[Any]] = AssociationRule,
    *,
    rounded: bool = False,
) -> list[list[str | float]]:
    """Return a header and a row for each rule of one kind, to print or to save as CSV.

    A label that holds a comma, a brace or a quotation mark is quoted, so that no side is ambiguous.

    Examples:
        >>> rule = AssociationRule(frozenset(), frozenset("ab"), Fraction(1, 4), Fraction(1, 4))
        >>> rule_table([rule], ["b", "a"])
        [['premise', 'conclusion', 'support', 'confidence'], ['{}', '{b, a}', 0.25, 0.25]]
    """
    table: list[list[str | float]] = [["premise", "conclusion", *kind.measures()]]
    for record in rule_records(rules, attributes):
        sides = [braces([*map(_quoted, record[side])]) for side in ("premise", "conclusion")]
        measures = [record[name] for name in kind.measures()]
        table.append([*sides, *(map(share_text, measures) if rounded else measures)])
    return table


def _quoted(label: object) -> str:
    text = printable(label)
    return '"' + text.replace('"', '""') + '"' if {*text} & {*',{}"'} else text
