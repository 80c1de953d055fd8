"""Hasse diagrams of concept lattices."""

from typing import Any

from refcca.draw.diagram import Diagram, Edge, Node
from refcca.fca import ConceptLattice


def hasse(lattice: ConceptLattice[Any, Any]) -> Diagram:
    """Return the Hasse diagram with reduced labels: attributes in bold, above objects."""
    nodes = [
        Node(", ".join(map(str, attributes)), ", ".join(map(str, objects)))
        for objects, attributes in lattice.reduced_labels
    ]
    return Diagram(nodes, [Edge(upper, lower) for lower, upper in lattice.cover_indices])
