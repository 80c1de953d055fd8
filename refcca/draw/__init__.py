"""Pictures. DOT needs no extra; everything else needs `draw`."""

from refcca.draw.bars import Bars
from refcca.draw.ccl import attention_chart, explanation_chart
from refcca.draw.charts import Chart, Lines
from refcca.draw.diagram import Diagram, Edge, Node
from refcca.draw.fca import hasse
from refcca.draw.fcm import causal_diagram, classifier_diagram, trajectory
from refcca.draw.graded import graded_hasse
from refcca.draw.linguistic import algebra_diagram, partial_order_diagram
from refcca.draw.tolerance import heat_maps, order_diagram

__all__ = [
    "Bars",
    "Chart",
    "Diagram",
    "Edge",
    "Lines",
    "Node",
    "algebra_diagram",
    "attention_chart",
    "causal_diagram",
    "classifier_diagram",
    "explanation_chart",
    "graded_hasse",
    "hasse",
    "heat_maps",
    "order_diagram",
    "partial_order_diagram",
    "trajectory",
]
