"""The whole method, from raw rows to a model."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, Literal

from refcca.ccl.attention import MAX_CLASS_CONCEPTS, attention_space, attention_weights
from refcca.ccl.context import FuzzyContext, attribute_labels
from refcca.ccl.membership import Ladder, Membership, MembershipKind
from refcca.ccl.model import Model
from refcca.ccl.pseudo import ClusterRule, pseudo_space
from refcca.ccl.scales import (
    Scale,
    is_consistent,
    multi_scale_context,
    optimal_scale,
    raw_columns,
    require_cells,
    scale_vector,
)
from refcca.ccl.settings import Settings
from refcca.samples import class_indices


def memberships_at(
    ladders: Sequence[Ladder], scale: Scale | None, kind: MembershipKind
) -> tuple[Membership, ...]:
    """Return each attribute's map from raw values to degrees."""
    K = scale_vector(scale or 1, len(ladders))
    return tuple(ladder.membership(k, kind) for ladder, k in zip(ladders, K, strict=True))


def learn(
    context: FuzzyContext,
    labels: Any,
    *,
    delta: float = 0,
    lam: float = 0.8,
    clusters: ClusterRule = "maximal",
    limit: int | None = MAX_CLASS_CONCEPTS,
) -> Model:
    """Run Algorithms 1 and 2 on a fuzzy context. The model then classifies rows of degrees."""
    require_cells(len(context.objects), len(context.attributes))
    weights = attention_weights(context, labels)
    concepts = attention_space(context, labels, delta, limit=limit)
    space = pseudo_space(concepts, weights, lam, clusters)
    return Model(
        context,
        memberships=(Membership(0.0, 1.0),) * len(context.attributes),
        scale=None,
        consistent=is_consistent(context, labels),
        weights=weights,
        intents={label: tuple(p.intent for p in space[label]) for label in space},
        sources={label: tuple(p.sources for p in space[label]) for label in space},
        settings=Settings(delta, lam, "minmax", clusters=clusters),
    )


def fit(
    X: Any,
    y: Any,
    *,
    delta: float = 0,
    lam: float = 0.8,
    membership: MembershipKind = "levels",
    scale: Scale | Literal["optimal"] = "optimal",
    clusters: ClusterRule = "maximal",
    attributes: Iterable[Hashable] | None = None,
    limit: int | None = MAX_CLASS_CONCEPTS,
) -> Model:
    """Learn to classify from raw rows: build the scales, choose one, and `learn` at it.

    Args:
        X: Rows of numbers. They become the objects 0, 1, 2, ...
        y: The class of each row.
        delta: δ, the least attention of a concept that is kept.
        lam: λ, the least similarity within a cluster.
        membership: What Equation 10 is applied to: the `levels` of Equations 11 and 12; the raw
            values (`minmax`), which uses no scales; or the raw values raised to the lower edge of
            the scale's lowest level (`clip`), which is refcca's own.
        scale: `optimal`, a number, or one number for each attribute. `optimal` gives 1 if no
            scale is consistent. An attribute with too few scales takes its coarsest.
        clusters: Which clusters are kept; see `concept_clusters`.
        attributes: The labels of the columns. A DataFrame has its own.
        limit: The most distinct rows in one class.

    Examples:
        >>> model = fit([[1, 9], [2, 8], [8, 1], [9, 3]], ["a", "a", "b", "b"])
        >>> model.predict([[0, 7], [7, 2]])
        ['a', 'b']
    """
    settings = Settings(delta, lam, membership, scale, clusters)
    (model,) = fit_each(X, y, [settings], attributes=attributes, limit=limit)
    return model


def fit_each(
    X: Any,
    y: Any,
    grid: Iterable[Settings],
    *,
    attributes: Iterable[Hashable] | None = None,
    limit: int | None = MAX_CLASS_CONCEPTS,
) -> Iterator[Model]:
    """Yield a model for each of several settings, doing their common work once.

    Examples:
        >>> grid = [Settings(), Settings(membership="minmax")]
        >>> [model.degrees([[3]]) for model in fit_each([[0], [8]], ["a", "b"], grid)]
        [[(0.0,)], [(0.375,)]]
    """
    names = attribute_labels(X, attributes)
    columns = raw_columns(X, names)
    classes, indices = class_indices(y, len(columns[0]))
    labels = [classes[k] for k in indices]
    ladders = [Ladder.of(column) for column in columns]
    optimal = optimal_scale(multi_scale_context(zip(*columns, strict=True)), labels)

    def context_of(memberships: Sequence[Membership]) -> FuzzyContext:
        degrees = (map(f, column) for f, column in zip(memberships, columns, strict=True))
        return FuzzyContext.from_matrix(zip(*degrees, strict=True), attributes=names)

    for s in grid:
        scale = s.scale_among(len(columns), optimal)
        memberships = memberships_at(ladders, scale, s.membership)
        context = context_of(memberships)
        model = learn(context, labels, delta=s.delta, lam=s.lam, clusters=s.clusters, limit=limit)
        if s.membership == "clip":
            levels = context_of(memberships_at(ladders, scale, "levels"))
            model = replace(model, consistent=is_consistent(levels, labels))
        yield replace(model, memberships=memberships, scale=scale, settings=s)
