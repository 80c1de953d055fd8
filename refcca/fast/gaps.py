"""Count the missing cells and sum the degrees inside packed concepts, all in exact integers."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from math import lcm
from typing import Any, Generic, cast

import numpy as np
from numpy.typing import NDArray

from refcca.fast.bits import Indices, Words, membership, pack, sizes, unpack
from refcca.fast.fca import concepts
from refcca.fast.packed import PackedConcepts
from refcca.fast.sparse import label_sets
from refcca.fca import Concept
from refcca.fca.context import G, M
from refcca.fca.rules import Share, check_rules
from refcca.fca.support import Support
from refcca.limits import advising
from refcca.tolerance.association import RuleFilter
from refcca.tolerance.concepts import FEWER_CONCEPTS
from refcca.tolerance.context import FILL, IncompleteContext, Window, incidence

_CELLS_PER_BATCH = 2**20


def at_least(counts: Indices, share: Fraction, totals: Indices) -> NDArray[np.bool_]:
    """Tell where count ≥ share × total. Python's integers round each product up, exactly."""
    return counts >= _fewest(share, int(totals.max(initial=0)))[totals]


def _fewest(share: Fraction, largest: int) -> Indices:
    p, q = share.as_integer_ratio()
    return np.array([-(-p * total // q) for total in range(largest + 1)], np.intp)


@dataclass(frozen=True, eq=False)
class GapCounts(Generic[G, M]):
    """Approximate concepts in lectic order, with the missing cells packed in the same way.

    Attributes:
        context: The degrees. The bits of an intent follow its attributes.
        objects: The object for each bit of an extent.
        extents: The packed extents.
        intents: The packed intents.
        row_gaps: The missing attributes of each object.
        column_gaps: The missing objects of each attribute.
    """

    context: IncompleteContext[G, M]
    objects: Sequence[G]
    extents: Words
    intents: Words
    row_gaps: Words
    column_gaps: Words

    @staticmethod
    def of(
        context: IncompleteContext[G, M],
        threshold: Share,
        window: Window,
        min_support: Support,
        limit: int | None,
        advice: str = FEWER_CONCEPTS,
    ) -> GapCounts[G, M]:
        """Find the approximate concepts, or refuse too many with the advice."""
        K = incidence(context, threshold, window)
        with advising(advice):
            found = cast("PackedConcepts[G, M]", concepts(K, min_support=min_support, limit=limit))
        gaps = membership([context.missing[g] for g in found.objects], context.attributes)
        extents, intents = found.extents_at(found.order).dense(), found.intents[found.order]
        return GapCounts(context, found.objects, extents, intents, pack(gaps), pack(gaps.T))

    def only(self, kept: NDArray[np.bool_]) -> GapCounts[G, M]:
        """Drop some concepts."""
        return replace(self, extents=self.extents[kept], intents=self.intents[kept])

    def read(self, rows: slice | Indices) -> Iterator[Concept[G, M]]:
        """Unpack some concepts."""
        extents = label_sets(self.extents[rows], self.objects)
        return map(Concept, extents, label_sets(self.intents[rows], self.context.attributes))

    @cached_property
    def heights(self) -> Indices:
        """|A|."""
        return sizes(self.extents)

    @cached_property
    def widths(self) -> Indices:
        """|B|."""
        return sizes(self.intents)

    @cached_property
    def sizes(self) -> Indices:
        """|A| + |B|."""
        return self.heights + self.widths

    def well_known(self, alphas: Sequence[Fraction]) -> Indices:
        """Return |χ| + |φ| for each α and concept."""
        counts = np.zeros((len(alphas), len(self.extents)), np.intp)
        fewest = [_fewest(alpha, int(self.sizes.max(initial=0))) for alpha in alphas]
        for rows, concept, g in self._members(self.extents, len(self.objects)):
            width = self.widths[rows][concept]
            known = width - sizes(self.intents[rows].take(concept, 0) & self.row_gaps.take(g, 0))
            for count, enough in zip(counts[:, rows], fewest, strict=True):
                count += np.bincount(concept[known >= enough[width]], minlength=len(count))
        for concept, gaps in self._column_gaps(self.extents, self.intents):
            height = self.heights[concept]
            for count, enough in zip(counts, fewest, strict=True):
                count[concept] += height - gaps >= enough[height]
        return counts

    def missing(self, extents: Words, intents: Words) -> Indices:
        """Count the missing cells of each rectangle."""
        counts = np.zeros(len(extents), np.intp)
        for rectangle, gaps in self._column_gaps(extents, intents):
            counts[rectangle] += gaps
        return counts

    def membership_sums(self) -> tuple[NDArray[Any], int]:
        """Return each concept's sum of u_g as a multiple of 1/unit, and that unit."""
        values, unit, least = self._least_degrees()
        sums = np.zeros(len(self.extents), values.dtype)
        for rows, concept, g in self._members(self.extents, len(self.objects)):
            octets = self.intents[rows].view(np.uint8)
            rank = np.full(len(g), len(values) - 1, np.int32)
            for run, table in enumerate(least):
                subset = octets[:, run // 2] & 15 if run % 2 else octets[:, run // 2] >> 4
                np.minimum(rank, table.take(16 * g + subset.take(concept)), out=rank)
            heights = self.heights[rows]
            starts = (np.cumsum(heights) - heights)[heights > 0]
            sums[rows][heights > 0] = np.add.reduceat(values.take(rank), starts)
        return sums, unit

    def rule_pairs(self, wanted: RuleFilter, limit: int | None) -> tuple[Indices, Indices]:
        """Return the lower and the upper concept of each rule, as the oracle orders them."""
        lowers, uppers, count = [np.empty(0, np.intp)], [np.empty(0, np.intp)], 0
        for lower, upper in self._comparable(wanted):
            if wanted.max_reliance < 1:
                filled, cells = self.reliance(lower, upper)
                kept = at_least(cells - filled, 1 - wanted.max_reliance, cells)
                lower, upper = lower[kept], upper[kept]
            count += len(lower)
            check_rules(count, limit)
            lowers.append(lower)
            uppers.append(upper)
        lower, upper = np.concatenate(lowers), np.concatenate(uppers)
        order = np.lexsort((upper, lower))
        return lower[order], upper[order]

    def reliance(self, lower: Indices, upper: Indices) -> tuple[Indices, Indices]:
        """Count the missing cells, and all cells, of A₂ × B₂ together with A₁ × (B₁ − B₂)."""
        filled = np.empty(len(lower), np.intp)
        for rows in _batches(len(lower), self.extents.shape[1]):
            i, j = lower[rows], upper[rows]
            gained = self.intents[i] & ~self.intents[j]
            filled[rows] = self.own_missing[j] + self.missing(self.extents[i], gained)
        h, w = self.heights, self.widths
        return filled, h[upper] * w[upper] + h[lower] * (w[lower] - w[upper])

    @cached_property
    def own_missing(self) -> Indices:
        """The number of missing cells in each concept."""
        return self.missing(self.extents, self.intents)

    def _comparable(self, wanted: RuleFilter) -> Iterator[tuple[Indices, Indices]]:
        by_height = np.argsort(self.heights)
        heights, intents = self.heights[by_height], self.intents[by_height]
        objects, confidence = len(self.objects), wanted.min_confidence
        for height in np.unique(heights).tolist():
            tallest = min(objects, height // confidence) if confidence else objects
            first, above, end = np.searchsorted(heights, [height - 1, height, tallest], "right")
            for rows in _batches(above - first, intents[above:end].size):
                outside = intents[above:end] & ~intents[first:above][rows, None]
                lower, upper = np.nonzero(~outside.any(axis=2))
                yield by_height[first:above][rows][lower], by_height[above + upper]

    def _members(self, sets: Words, width: int) -> Iterator[tuple[slice, Indices, Indices]]:
        """Yield batches of sets, each with its (set, member) pairs in order."""
        for rows in _batches(len(sets), width):
            places = np.flatnonzero(unpack(sets[rows], width))
            owner = np.repeat(np.arange(len(sets[rows])), sizes(sets[rows]))
            yield rows, owner, places - owner * width

    def _column_gaps(self, extents: Words, intents: Words) -> Iterator[tuple[Indices, Indices]]:
        """For each attribute, yield the rectangles that have it and their missing cells in it."""
        has = unpack(intents, len(self.column_gaps))
        for m, gaps in enumerate(self.column_gaps):
            rectangles = np.flatnonzero(has[:, m])
            counts = np.zeros(len(rectangles), np.intp)
            for word in np.flatnonzero(gaps).tolist():
                counts += np.bitwise_count(extents[rectangles, word] & gaps[word])
            yield rectangles, counts

    def _least_degrees(self) -> tuple[NDArray[Any], int, NDArray[np.int32]]:
        """Rank the degrees, and tabulate each object's least over any part of four attributes.

        Returns:
            The degrees in increasing order as multiples of 1/unit, ending in 1; the unit; and for
            each run of four attributes, the least rank for each object and each of the 16 subsets.
        """
        rows = [self.context.rows[g].values() for g in self.objects]
        ratios = [(FILL if u is None else u).as_integer_ratio() for row in rows for u in row]
        unit = lcm(*{q for _, q in ratios})
        multiples = [p * (unit // q) for p, q in ratios]
        values = sorted({*multiples, unit})
        rank = {value: i for i, value in enumerate(values)}
        height, width = len(rows), len(self.context.attributes)
        runs = -(-width // 4)
        ranks = np.zeros((height, 4 * runs), np.int32)
        ranks[:, :width] = np.reshape([rank[value] for value in multiples], (height, width))
        least = np.full((runs, height, 16), rank[unit], np.int32)
        for bit in range(4):
            column = ranks[:, 3 - bit :: 4].T[:, :, None]
            least[:, :, 2**bit : 2 ** (bit + 1)] = np.minimum(least[:, :, : 2**bit], column)
        # Degrees with many digits need Python's integers.
        dtype = np.int64 if unit * (height + 1) < 2**63 else object
        return np.array(values, dtype), unit, least.reshape(runs, 16 * height)


def _batches(count: int, cells_each: int) -> Iterator[slice]:
    step = 1 + _CELLS_PER_BATCH // max(1, cells_each)
    return (slice(start, start + step) for start in range(0, count, step))
