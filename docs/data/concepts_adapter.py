"""An adapter for the `concepts` package."""

from concepts import Context

conventions = ["refuses-empty-contexts"]


def concepts(objects, attributes, rows):
    return [(c.extent, c.intent) for c in Context(objects, attributes, rows).lattice]


def covers(objects, attributes, rows):
    lattice = Context(objects, attributes, rows).lattice
    return [(c.intent, upper.intent) for c in lattice for upper in c.upper_neighbors]


def common_attributes(objects, attributes, rows, chosen):
    return Context(objects, attributes, rows).intension(chosen)


def common_objects(objects, attributes, rows, chosen):
    return Context(objects, attributes, rows).extension(chosen)
