"""Pictures of compatible concepts, and of the sweep."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from refcca.draw.charts import Chart
from refcca.draw.diagram import Diagram, Edge, Node
from refcca.fca.rules import share_text
from refcca.text import braces, counted
from refcca.tolerance import ApproximateConcept, ConceptOrder, IncompleteContext, Sweep

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_MOST_NAMED = 8
_MOST_WRITTEN = 12


def order_diagram(context: IncompleteContext[Any, Any], order: ConceptOrder[Any, Any]) -> Diagram:
    """Return the Hasse diagram, with rough concepts shaded and dashed.

    Each node has its whole intent, in bold, and its extent. Reduced labels would lose whatever
    belongs to a concept that was dropped.
    """
    nodes = [_node(context, concept) for concept in order.concepts]
    return Diagram(nodes, [Edge(upper, lower) for lower, upper in order.cover_indices])


def _node(context: IncompleteContext[Any, Any], concept: ApproximateConcept[Any, Any]) -> Node:
    A, B = concept.extent, concept.intent
    named = len(A) <= _MOST_NAMED
    extent = braces([g for g in context.objects if g in A]) if named else counted(len(A), "object")
    rough = (
        f"; roughness\N{NO-BREAK SPACE}{share_text(concept.roughness)}" if concept.is_rough else ""
    )
    return Node(braces([m for m in context.attributes if m in B]), extent + rough, concept.is_rough)


@dataclass(frozen=True)
class HeatMap:
    """A panel of counts, with a row for each α and a column for each β."""

    title: str
    alphas: Sequence[str]
    betas: Sequence[str]
    counts: Sequence[Sequence[int]]

    def plot(self, axes: Axes) -> None:
        """Draw on the axes."""
        most = max(1, *map(max, self.counts))
        image = axes.imshow(self.counts, cmap="Blues", vmin=0, vmax=most, aspect="auto")
        axes.set(title=self.title, xlabel="β", ylabel="α")
        for axis, labels in (axes.xaxis, self.betas), (axes.yaxis, self.alphas):
            step = -(-len(labels) // _MOST_WRITTEN)
            axis.set_ticks(range(0, len(labels), step), labels[::step], fontsize=8)
        if max(len(self.alphas), len(self.betas)) > _MOST_WRITTEN:
            axes.figure.colorbar(image, ax=axes)
            return
        size = min(9, 380 / len(self.betas) / len(f"{most:,}"))
        for i, row in enumerate(self.counts):
            for j, count in enumerate(row):
                colour = "white" if count > 0.55 * most else "black"
                axes.text(j, i, f"{count:,}", ha="center", va="center", color=colour, size=size)


def heat_maps(sweep: Sweep) -> Chart:
    """Return a sweep's counts of concepts and of rules, side by side."""
    alphas, betas = ([f"{float(x):g}" for x in grid] for grid in (sweep.alphas, sweep.betas))
    return Chart(
        [HeatMap(name.capitalize(), alphas, betas, table) for name, table in sweep.counts.items()]
    )
