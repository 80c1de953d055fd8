"""The picture of an MSA-CCL model."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from refcca.ccl import Explanation, Model
from refcca.draw.bars import Bars
from refcca.draw.charts import Chart
from refcca.text import printable

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_MOST_ATTRIBUTES = 20


@dataclass(frozen=True)
class _Weights:
    model: Model

    def plot(self, axes: Axes) -> None:
        model, width = self.model, len(self.model.attributes)
        columns = list(zip(*model.weights.values(), strict=True))
        shown = _largest([max(column) for column in columns])
        image = axes.imshow([[w[j] for j in shown] for w in model.weights.values()], aspect="auto")
        names = [printable(model.attributes[j]) for j in shown]
        axes.set_xticks(range(len(shown)), names, rotation=45, ha="right", rotation_mode="anchor")
        axes.set_yticks(range(len(model.classes)), [*map(printable, model.classes)])
        axes.tick_params(labelsize=8)
        axes.set(title="Attention weights" + _selection(width), ylabel="class")
        axes.figure.colorbar(image, label=f"weight (even: {1 / width:.3g})")


def attention_chart(model: Model) -> Chart:
    """Plot each class's attention weights. Of many attributes, the 20 heaviest are shown."""
    return Chart([_Weights(model)])


def explanation_chart(explanation: Explanation) -> Chart:
    """Plot a row beside its nearest pseudo-concept, and each attribute's share of the distance."""
    attributes, shares = [*explanation.shares], [*explanation.shares.values()]
    shown = _largest(shares)
    series = {
        "row": explanation.degrees,
        "pseudo-concept": explanation.concept.intent,
        "share of distance²": shares,
    }
    title = f"Class {printable(explanation.label)}" + _selection(len(shares))
    names = [printable(attributes[j]) for j in shown]
    heights = {name: [values[j] for j in shown] for name, values in series.items()}
    return Chart([Bars(title, "degree or share", names, heights)])


def _largest(values: list[float]) -> list[int]:
    return sorted(sorted(range(len(values)), key=lambda j: -values[j])[:_MOST_ATTRIBUTES])


def _selection(width: int) -> str:
    return f", top {_MOST_ATTRIBUTES} of {width}" if width > _MOST_ATTRIBUTES else ""
