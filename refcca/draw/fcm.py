"""Pictures of fuzzy cognitive maps, their runs and their classifiers."""

from collections.abc import Callable, Collection
from typing import TYPE_CHECKING, Any

from refcca.draw.charts import Chart, Lines
from refcca.draw.diagram import Diagram, Edge, Node
from refcca.errors import LimitError
from refcca.fcm import Classifier, CognitiveMap, Run, Scenario
from refcca.text import printable

if TYPE_CHECKING:
    from matplotlib.axes import Axes

MAX_EDGES = 1_000
"""The most edges that are drawn. The time to lay a dense map out grows steeply."""

MAX_LINES = 10
"""The most nodes in a chart of a trajectory."""


def causal_diagram(
    cognitive_map: CognitiveMap, run: Run | None = None, *, held: Collection[Any] = ()
) -> Diagram:
    """Draw a map, with a run's last values. Negative edges are dashed and held nodes shaded."""
    values = run.values if run else {}

    def node(label: Any) -> Node:
        return Node(str(label), f"{values[label]:.3f}" if values else "", label in held)

    return _diagram(cognitive_map, node, cognitive_map.edges)


def classifier_diagram(classifier: Classifier, most: int = 40) -> Diagram:
    """Draw a classifier's `most` strongest edges, as in Figures 4 and 5. Classes are shaded."""
    cognitive_map = classifier.as_map()
    # Edges from attributes to classes come first: they are weak, but they are what decides.
    edges = sorted(cognitive_map.edges, key=lambda e: (e[0][0] == e[1][0], -abs(e[2])))[:most]
    return _diagram(cognitive_map, lambda n: Node(str(n[1]), marked=n[0] == "class"), edges)


def _diagram(
    cognitive_map: CognitiveMap,
    node: Callable[[Any], Node],
    edges: Collection[tuple[Any, Any, float]],
) -> Diagram:
    if len(edges) > MAX_EDGES:
        raise LimitError(
            f"a picture of {len(edges):,} edges could not be read (the limit is {MAX_EDGES:,}); "
            "draw a part of the map, or pass map.to_networkx() to another tool"
        )
    place = cognitive_map.index
    arrows = [Edge(place(i), place(j), f" {w:+.2g} ", dashed=w < 0) for i, j, w in edges]
    return Diagram([node(label) for label in cognitive_map.nodes], arrows, arrows=True)


class _Trajectory(Lines):
    def plot(self, axes: "Axes") -> None:
        super().plot(axes)
        # Reaching up to 1 lets a scenario be compared with its baseline by eye.
        axes.update_datalim([(0, 1)], updatex=False)
        axes.autoscale_view()
        # Settled lines run across the whole panel, so a legend inside would hide some.
        axes.legend(
            axes.lines, list(self.series), loc="upper left", bbox_to_anchor=(1, 1), fontsize=8
        )


def trajectory(result: Run | Scenario) -> Chart:
    """Plot each node against time; of a large map, the ten that move most."""
    runs = (
        {"": result}
        if isinstance(result, Run)
        else {"Baseline: ": result.baseline, "Scenario: ": result.run}
    )
    nodes = next(iter(runs.values())).nodes

    def movement(node: Any) -> float:
        values = [value for run in runs.values() for value in run.series(node)]
        return max(values) - min(values)

    shown = sorted(sorted(nodes, key=movement, reverse=True)[:MAX_LINES], key=nodes.index)
    y_label = "value" if len(shown) == len(nodes) else f"value ({len(shown)} of {len(nodes)} nodes)"
    return Chart(
        [
            _Trajectory(
                title + run.outcome,
                "step",
                y_label,
                range(len(run.states)),
                {printable(node): run.series(node) for node in shown},
            )
            for title, run in runs.items()
        ]
    )
