"""An adapter for fca-algorithms."""

from fca.api_models import Context

conventions = ["refuses-empty-contexts", "omits-empty-bottom"]


def concepts(objects, attributes, rows):
    return [(c.hr_O(), c.hr_A()) for c in Context(objects, attributes, rows).get_concepts()]


def common_attributes(objects, attributes, rows, chosen):
    return Context(objects, attributes, rows).derivative(chosen, is_attr=False)


def common_objects(objects, attributes, rows, chosen):
    return Context(objects, attributes, rows).derivative(chosen, is_attr=True)
