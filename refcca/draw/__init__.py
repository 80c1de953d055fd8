"""Pictures. DOT needs no extra; everything else needs `draw`."""

from refcca.draw.charts import Chart, Lines
from refcca.draw.diagram import Diagram, Edge, Node
from refcca.draw.fca import hasse

__all__ = [
    "Chart",
    "Diagram",
    "Edge",
    "Lines",
    "Node",
    "hasse",
]
