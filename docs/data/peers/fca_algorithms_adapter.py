"""An adapter for fca-algorithms."""

from fca.api_models import Context, IncLattice

conventions = ["refuses-empty-contexts"]


def concepts(objects, attributes, rows):
    return [(c.hr_O(), c.hr_A()) for c in Context(objects, attributes, rows).get_concepts()]


def covers(objects, attributes, rows):
    lattice = IncLattice(attributes)
    for g, row in zip(objects, rows):
        lattice.add_intent(g, [j for j, x in enumerate(row) if x])
    intents = [[attributes[j] for j in c.Y] for c in lattice.concepts]
    return [(intents[i], upper) for upper, below in zip(intents, lattice.hasse) for i in below]


def common_attributes(objects, attributes, rows, chosen):
    return Context(objects, attributes, rows).derivative(chosen, is_attr=False)


def common_objects(objects, attributes, rows, chosen):
    return Context(objects, attributes, rows).derivative(chosen, is_attr=True)


class SecondRound:
    """Decline the empty set, so that the kit looks further."""

    def common_objects(self, objects, attributes, rows, chosen):
        if not chosen:
            raise NotImplementedError
        return common_objects(objects, attributes, rows, chosen)
