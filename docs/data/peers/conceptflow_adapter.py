"""An adapter for conceptflow, which works with the positions of labels."""

import numpy as np
from conceptflow import ConceptLattice, FormalContext
from conceptflow.algorithms.implications import compute_canonical_basis


def _context(objects, attributes, rows):
    incidence = np.array(rows, dtype=bool).reshape(len(objects), len(attributes))
    return FormalContext(tuple(objects), tuple(attributes), incidence)


def _lattice(*table):
    return ConceptLattice.from_context(_context(*table), algorithm="closebyone")


def _named(positions, labels):
    return [labels[i] for i in positions]


def concepts(objects, attributes, rows):
    found = _lattice(objects, attributes, rows).concepts
    return [(_named(c.extent, objects), _named(c.intent, attributes)) for c in found]


def covers(objects, attributes, rows):
    edges = _lattice(objects, attributes, rows).edges
    return [[_named(c.intent, attributes) for c in edge] for edge in edges]


def canonical_basis(objects, attributes, rows):
    K = _context(objects, attributes, rows)
    return [(i.premise_names(K), i.conclusion_names(K)) for i in compute_canonical_basis(K)]


def common_attributes(objects, attributes, rows, chosen):
    K = _context(objects, attributes, rows)
    return _named(K.object_derivation([objects.index(g) for g in chosen]), attributes)


def common_objects(objects, attributes, rows, chosen):
    K = _context(objects, attributes, rows)
    return _named(K.attribute_derivation([attributes.index(m) for m in chosen]), objects)
