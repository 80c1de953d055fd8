"""From raw rows to a model."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import cache
from typing import Any, Literal

import numpy as np

from refcca.ccl import MAX_CLASS_CONCEPTS, FuzzyContext, Model, Settings, softmax
from refcca.ccl.attention import check_class_size
from refcca.ccl.context import attribute_labels
from refcca.ccl.learning import memberships_at
from refcca.ccl.membership import MembershipKind
from refcca.ccl.pseudo import ClusterRule
from refcca.ccl.scales import Scale, require_cells
from refcca.fast.ccl.clusters import ClassConcepts, pseudo_concepts
from refcca.fast.ccl.degrees import measure, normalized
from refcca.fast.ccl.exact import column_sums, row_sums
from refcca.fast.ccl.extents import Ranks, distinct_rows, extent_sizes, sub_concepts
from refcca.fast.ccl.nearest import predict
from refcca.fast.ccl.packed import Indices, PackedRows
from refcca.fast.samples import Matrix, numeric_matrix
from refcca.samples import Vector, class_indices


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
    """Return the model that `refcca.ccl.fit` returns."""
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
    """Yield the models of `refcca.ccl.fit_each`. Neighbours that differ in δ or λ share extents."""
    names = attribute_labels(X, attributes)
    raw = np.ascontiguousarray(numeric_matrix(X, names).T)
    width, height = raw.shape
    require_cells(height, width)
    classes, indices = class_indices(y, height)
    labels = np.array(indices)
    ladders, levels = measure(raw)

    @cache
    def level_rows(scale: Scale) -> tuple[Ranks, Indices]:
        lowest = [[f.low] for f in memberships_at(ladders, scale, "levels")]
        floor = np.array(lowest, levels.dtype)
        ranks = np.maximum(levels, floor) - floor
        return ranks, distinct_rows(ranks)

    def is_consistent(first_equal: Indices) -> bool:
        return bool((labels[first_equal] == labels).all())

    def by_class(values: Sequence[Any]) -> dict[Any, Any]:
        return dict(zip(classes, values, strict=True))

    # Coarsening only merges rows, so the consistent scales come first.
    optimal, scales = 0, max(len(ladder.seen) for ladder in ladders)
    while optimal < scales and is_consistent(level_rows(optimal + 1)[1]):
        optimal += 1

    current = None
    for settings in grid:
        scale, kind = settings.scale_among(width, optimal), settings.membership
        if current != (scale, kind):
            current = scale, kind
            memberships = memberships_at(ladders, scale, kind)
            degrees = normalized((levels if kind == "levels" else raw).T, memberships)
            ranks, first_equal = level_rows(scale) if kind == "levels" else _ranked(degrees.T)
            consistent = is_consistent(level_rows(scale)[1] if scale else first_equal)
            context = FuzzyContext(
                (*range(height),), names or (*range(width),), PackedRows(degrees)
            )
            weights, concepts = _attention_space(degrees, ranks, first_equal, labels, limit)
        intents, sources = zip(*(pseudo_concepts(c, settings) for c in concepts), strict=True)
        parts = by_class(weights), by_class(intents), by_class(sources)
        yield Model(context, memberships, scale, consistent, *parts, settings, predict)


def _ranked(degrees: Matrix) -> tuple[Ranks, Indices]:
    ranks = np.array([np.unique(row, return_inverse=True)[1] for row in degrees], np.uint32)
    return ranks, distinct_rows(ranks)


def _attention_space(
    rows: Matrix, ranks: Ranks, first_equal: Indices, labels: Indices, limit: int | None
) -> tuple[Sequence[Vector], Sequence[ClassConcepts]]:
    """Return each class's weights, and all of its granular concepts."""
    _, sources, copies = np.unique(
        labels * len(rows) + first_equal, return_index=True, return_counts=True
    )
    per_class = np.bincount(labels[sources])
    check_class_size(int(per_class.max()), limit)
    intents, counts = rows[sources], copies.astype(np.float64)
    lengths = np.sqrt(column_sums(intents, counts, squared=True))
    sizes = extent_sizes(ranks.take(sources, axis=1), ranks)

    weights, concepts = [], []
    for own in np.split(np.arange(len(sources)), np.cumsum(per_class)[:-1]):
        own = own[np.lexsort((sources[own], sizes[own]))]
        A, norms = intents[own], lengths * np.sqrt(counts[own].sum())
        cosines = np.divide(column_sums(A, counts[own]), norms, 0 * norms, where=norms > 0)
        weights.append(softmax(cosines.tolist()))
        below = sub_concepts(ranks.take(sources[own], axis=1))
        concepts.append(
            ClassConcepts(sources[own], A, sizes[own], row_sums(A, np.array(weights[-1])), below)
        )
    return weights, concepts
