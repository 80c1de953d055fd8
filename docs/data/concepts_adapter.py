"""An adapter for the `concepts` package."""

from concepts import Context


def _lattice(objects, attributes, rows):
    if not objects or not attributes:
        raise NotImplementedError  # The package refuses empty contexts.
    return Context(objects, attributes, rows).lattice


def concepts(objects, attributes, rows):
    return [(c.extent, c.intent) for c in _lattice(objects, attributes, rows)]


def covers(objects, attributes, rows):
    lattice = _lattice(objects, attributes, rows)
    return [(c.intent, upper.intent) for c in lattice for upper in c.upper_neighbors]
