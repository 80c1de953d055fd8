"""Association rules between compatible concepts. They are ours: we have not seen the paper's."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from refcca.fca import Concept
from refcca.fca.context import G, M
from refcca.fca.rules import (
    MAX_RULES,
    AssociationRule,
    Share,
    comparable_pairs,
    exact_share,
    limited_pairs,
    rule_between,
)
from refcca.fca.support import Support
from refcca.tolerance.concepts import ALPHA, BETA, frequent_concepts
from refcca.tolerance.context import WINDOW, IncompleteContext, Window, incidence
from refcca.tolerance.measures import Pair, gamma, share


@dataclass(frozen=True, repr=False)
class CompatibleRule(AssociationRule[M]):
    """An association rule of the completed context.

    Attributes:
        reliance: The share of filled cells among the crosses that its support and confidence count.
    """

    reliance: Fraction

    @staticmethod
    def between(
        lower: Concept[G, M], upper: Concept[G, M], objects: int, reliance: Fraction
    ) -> "CompatibleRule[M]":
        """Return `rule_between` the two concepts, with its reliance."""
        return CompatibleRule(**vars(rule_between(lower, upper, objects)), reliance=reliance)


class RuleFilter(NamedTuple):
    """The thresholds that a rule between frequent concepts must still meet, exactly."""

    min_confidence: Fraction
    max_reliance: Fraction

    @classmethod
    def of(cls, *thresholds: Share) -> "RuleFilter":
        """Check the thresholds, before any long search begins."""
        return cls(*map(exact_share, thresholds, cls._fields))


def reliance(context: IncompleteContext[G, M], lower: Pair[G, M], upper: Pair[G, M]) -> Fraction:
    """Return the share of the cells of (A₁ × B₁) ∪ (A₂ × B₂) that are missing."""
    A1, B1, A2, B2 = lower.extent, lower.intent, upper.extent, upper.intent
    missing = context.missing
    filled = sum(len(B1 & missing[g]) for g in A1) + sum(len(B2 & missing[g]) for g in A2 - A1)
    return share(filled, len(A1) * len(B1) + len(A2 - A1) * len(B2))


def rule_pairs(
    context: IncompleteContext[G, M],
    concepts: Sequence[Concept[G, M]],
    wanted: RuleFilter,
    limit: int | None,
) -> list[tuple[int, int]]:
    """Return the (lower, upper) positions of the concepts whose rule meets the thresholds."""
    pairs = comparable_pairs(concepts, wanted.min_confidence)
    if (most := wanted.max_reliance) < 1:
        pairs = ((i, j) for i, j in pairs if reliance(context, concepts[i], concepts[j]) <= most)
    return limited_pairs(pairs, limit)


def compatible_rules(
    context: IncompleteContext[G, M],
    alpha: Share = ALPHA,
    beta: Share = BETA,
    threshold: Share = 0,
    window: Window = WINDOW,
    *,
    min_support: Support = 0,
    min_confidence: Share = 0,
    max_reliance: Share = 1,
    limit: int | None = MAX_RULES,
) -> Sequence[CompatibleRule[M]]:
    """Return B₂ → B₁ − B₂ for all compatible (A₁, B₁) < (A₂, B₂) that meet the three thresholds.

    The support is |A₁| / |G|, and the confidence is |A₁| / |A₂|, which is always below 1. Rules
    come in the lectic order of the lower concept, and then of the upper. The first six arguments
    are those of `compatible_concepts`.

    Raises:
        LimitError: If there are more than `limit` approximate concepts, or rules.

    Examples:
        >>> F = IncompleteContext.from_matrix([[0.9, None], [0.2, 0.6]], ["g", "h"], ["a", "b"])
        >>> print(*compatible_rules(F, alpha=0.5))
        {b} → {a} (support 0.5, confidence 0.5, reliance 0.333)
    """
    alpha, beta = exact_share(alpha, "alpha"), exact_share(beta, "beta")
    wanted = RuleFilter.of(min_confidence, max_reliance)
    approximate = frequent_concepts(incidence(context, threshold, window), min_support, limit)
    found = [concept for concept in approximate if gamma(context, concept, alpha) >= beta]
    pairs = ((found[i], found[j]) for i, j in rule_pairs(context, found, wanted, limit))
    return tuple(
        CompatibleRule.between(lower, upper, len(context.objects), reliance(context, lower, upper))
        for lower, upper in pairs
    )
