"""Compatible concepts, their rules and the sweep, on packed arrays."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cache
from itertools import starmap
from typing import Any

import numpy as np

from refcca.fast.bits import Indices
from refcca.fast.gaps import GapCounts, at_least
from refcca.fca.context import G, M
from refcca.fca.rules import MAX_RULES, Share, exact_share
from refcca.fca.support import Support
from refcca.limits import MAX_CONCEPTS
from refcca.sequences import LazySequence
from refcca.tolerance.association import CompatibleRule, RuleFilter
from refcca.tolerance.concepts import ALPHA, BETA, ApproximateConcept, CompatibleConcept
from refcca.tolerance.context import WINDOW, IncompleteContext, Window
from refcca.tolerance.measures import share
from refcca.tolerance.survival import GRID, Sweep, exact_grid

__all__ = ["approximate_concepts", "compatible_concepts", "compatible_rules", "sweep"]

_BATCH = 4096


def approximate_concepts(
    context: IncompleteContext[G, M],
    threshold: Share = 0,
    window: Window = WINDOW,
    *,
    limit: int | None = MAX_CONCEPTS,
) -> Sequence[ApproximateConcept[G, M]]:
    """Return what `refcca.tolerance.approximate_concepts` does, packed until it is read."""
    return _Concepts(GapCounts.of(context, threshold, window, 0, limit, "use fewer attributes"))


def compatible_concepts(
    context: IncompleteContext[G, M],
    alpha: Share = ALPHA,
    beta: Share = BETA,
    threshold: Share = 0,
    window: Window = WINDOW,
    *,
    min_support: Support = 0,
    limit: int | None = MAX_CONCEPTS,
) -> Sequence[CompatibleConcept[G, M]]:
    """Return what `refcca.tolerance.compatible_concepts` does, packed until it is read."""
    alpha, beta = exact_share(alpha, "alpha"), exact_share(beta, "beta")
    found = GapCounts.of(context, threshold, window, min_support, limit)
    (well_known,) = found.well_known([alpha])
    kept = at_least(well_known, beta, found.sizes)
    return _Concepts(found.only(kept), well_known[kept])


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
    """Return what `refcca.tolerance.compatible_rules` does, packed until it is read."""
    alpha, beta = exact_share(alpha, "alpha"), exact_share(beta, "beta")
    wanted = RuleFilter.of(min_confidence, max_reliance)
    found = GapCounts.of(context, threshold, window, min_support, limit)
    (well_known,) = found.well_known([alpha])
    found = found.only(at_least(well_known, beta, found.sizes))
    return _Rules(found, *found.rule_pairs(wanted, limit))


def sweep(
    context: IncompleteContext[G, M],
    alphas: Iterable[Share] = GRID,
    betas: Iterable[Share] = GRID,
    threshold: Share = 0,
    window: Window = WINDOW,
    *,
    min_support: Support = 0,
    min_confidence: Share = 0,
    max_reliance: Share = 1,
    limit: int | None = MAX_RULES,
) -> Sweep:
    """Return what `refcca.tolerance.sweep` does."""
    rows, columns = exact_grid(alphas, "alpha"), exact_grid(betas, "beta")
    wanted = RuleFilter.of(min_confidence, max_reliance)
    found = GapCounts.of(context, threshold, window, min_support, limit)
    lower, upper = found.rule_pairs(wanted, limit)
    concepts, rules = [], []
    for well_known in found.well_known(rows):
        kept = [at_least(well_known, beta, found.sizes) for beta in columns]
        concepts.append(tuple(int(survives.sum()) for survives in kept))
        rules.append(tuple(int((survives[lower] & survives[upper]).sum()) for survives in kept))
    return Sweep(rows, columns, tuple(concepts), tuple(rules))


class _Batched(LazySequence[Any]):
    """A sequence that makes a slice of its items at a time."""

    @abstractmethod
    def _read(self, rows: slice) -> Iterator[Any]:
        """Make the items of a slice."""

    def _item(self, index: int) -> Any:
        return next(self._read(slice(index, index + 1)))

    def __iter__(self) -> Iterator[Any]:
        for start in range(0, len(self), _BATCH):
            yield from self._read(slice(start, start + _BATCH))


class _Concepts(_Batched):
    """Concepts with every measure counted. Given |χ| + |φ|, they are compatible concepts."""

    def __init__(self, found: GapCounts[Any, Any], well_known: Indices | None = None) -> None:
        self._found, self._well_known = found, well_known
        self._sums, self._unit = found.membership_sums()
        self._missing = found.own_missing
        self._share = cache(share)

    def __len__(self) -> int:
        return len(self._missing)

    def _read(self, rows: slice) -> Iterator[Any]:
        counts = self._sums[rows].tolist(), self._missing[rows].tolist()
        measured = (
            (
                A,
                B,
                Fraction(total, self._unit * len(A)) if A else None,
                self._share(missing, len(A) * len(B)),
            )
            for (A, B), total, missing in zip(self._found.read(rows), *counts, strict=True)
        )
        if self._well_known is None:
            return starmap(ApproximateConcept, measured)
        # γ is 0/0 only for (∅, ∅), where it is defined as 1.
        sizes = self._found.sizes[rows]
        gammas = map(self._share, (self._well_known[rows] + (sizes == 0)).tolist(), sizes.tolist())
        return (CompatibleConcept(*parts, γ) for parts, γ in zip(measured, gammas, strict=True))


class _Rules(_Batched):
    def __init__(self, found: GapCounts[Any, Any], lower: Indices, upper: Indices) -> None:
        self._found, self._lower, self._upper = found, lower, upper
        self._filled, self._cells = found.reliance(lower, upper)

    def __len__(self) -> int:
        return len(self._lower)

    def _read(self, rows: slice) -> Iterator[Any]:
        both = np.stack([self._lower[rows], self._upper[rows]])
        used, places = np.unique(both, return_inverse=True)
        concepts, objects = list(self._found.read(used)), len(self._found.context.objects)
        reliances = map(share, self._filled[rows].tolist(), self._cells[rows].tolist())
        for i, j, reliance in zip(*places.reshape(2, -1).tolist(), reliances, strict=True):
            yield CompatibleRule.between(concepts[i], concepts[j], objects, reliance)
