"""Hasse diagrams of graded concept lattices."""

from typing import Any

from refcca.draw.diagram import Diagram, Edge, Node
from refcca.fca import GradedLattice
from refcca.fca.graded import degrees_text


def graded_hasse(lattice: GradedLattice[Any, Any, Any]) -> Diagram:
    """Return the Hasse diagram, with each intent in bold above its extent."""
    nodes = [Node(degrees_text(B), degrees_text(A)) for A, B in lattice.concepts]
    return Diagram(nodes, [Edge(upper, lower) for lower, upper in lattice.cover_indices])
