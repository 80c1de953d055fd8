"""The association rules of a context, and their Luxenburger basis."""

from refcca.fca.concept import concepts
from refcca.fca.context import Context, G, M
from refcca.fca.order import ConceptLattice, lattice
from refcca.fca.rules import (
    MAX_RULES,
    AssociationRule,
    Share,
    exact_share,
    limited_pairs,
    rule_between,
    rules_among,
)
from refcca.fca.support import Support


def association_rules(
    context: Context[G, M],
    *,
    min_support: Support = 0,
    min_confidence: Share = 0,
    limit: int | None = MAX_RULES,
) -> tuple[AssociationRule[M], ...]:
    """Return B₂ → B₁ − B₂ for all concepts (A₁, B₁) < (A₂, B₂) that meet the thresholds.

    Any other rule that has a counterexample has the measures of the one between the closures
    of its sides. Rules are in lectic order of B₁, and then of B₂.

    Raises:
        LimitError: If there are more than `limit` rules or frequent concepts.
    """
    frequent = concepts(context, min_support=min_support, limit=limit)
    return rules_among(frequent, len(context.objects), min_confidence=min_confidence, limit=limit)


def luxenburger_basis(
    context: Context[G, M],
    *,
    min_support: Support = 0,
    min_confidence: Share = 0,
    limit: int | None = MAX_RULES,
) -> tuple[AssociationRule[M], ...]:
    """Return the `association_rules` of covers. Confidences multiply along a chain of them."""
    iceberg = lattice(context, min_support=min_support, limit=limit)
    return cover_rules(iceberg, min_confidence, limit)


def cover_rules(
    iceberg: ConceptLattice[G, M], min_confidence: Share, limit: int | None
) -> tuple[AssociationRule[M], ...]:
    """Return the rule of each cover that is confident enough."""
    least, found = exact_share(min_confidence, "min_confidence"), tuple(iceberg)
    sizes = [len(concept.extent) for concept in found]
    covers = ((i, j) for i, j in iceberg.cover_indices if sizes[i] >= least * sizes[j])
    objects = len(iceberg.context.objects)
    return tuple(
        rule_between(found[i], found[j], objects) for i, j in sorted(limited_pairs(covers, limit))
    )
