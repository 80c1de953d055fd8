"""A chart panel of grouped bars."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from matplotlib.axes import Axes


@dataclass(frozen=True)
class Bars:
    """A panel with one bar of each named series in each group."""

    title: str
    y_label: str
    groups: Sequence[str]
    series: Mapping[str, Sequence[float]]

    def plot(self, axes: Axes) -> None:
        """Draw on the axes."""
        places, width = range(len(self.groups)), 0.8 / len(self.series)
        bars = [
            axes.bar([x - 0.4 + (k + 0.5) * width for x in places], heights, width)
            for k, heights in enumerate(self.series.values())
        ]
        axes.set(title=self.title, ylabel=self.y_label)
        axes.set_xticks(places, self.groups, rotation=45, ha="right", rotation_mode="anchor")
        axes.tick_params("x", labelsize=8)
        axes.legend(bars, list(self.series), fontsize=7, loc="upper left", bbox_to_anchor=(1, 1))
