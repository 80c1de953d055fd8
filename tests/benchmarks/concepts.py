"""Concepts, covers and updates beside pyfim and conceptflow, which needs Python 3.12."""

import conceptflow
import fim
import numpy as np
from conceptflow.algorithms import enumerate_concepts

from refcca import Context, fast, fca, multilevel
from tests.benchmarks.harness import race, random_rows


def main():
    rows = random_rows(200, 50)

    def pyfim():
        transactions = [[m for m, cross in enumerate(row) if cross] for row in rows]
        return fim.fpgrowth(transactions, target="c", supp=-1, zmin=0)

    def their_context():
        return conceptflow.FormalContext(
            (*map(str, range(200)),), (*map(str, range(50)),), np.array(rows)
        )

    def their_concepts():
        return enumerate_concepts(their_context(), method="closebyone")

    def their_covers():
        return conceptflow.ConceptLattice.from_context(
            their_context(), algorithm="closebyone"
        ).edges

    def ours(function):
        return lambda: function(Context.from_matrix(rows))

    old = Context.from_matrix(rows)
    known = fca.concepts(old)
    assert fast.concepts(old) == known
    assert {(c.extent, c.intent) for c in their_concepts()} == {*known}
    # pyfim leaves out the top and the bottom.
    assert {frozenset(items) for items, _ in pyfim()} - {frozenset()} == {B for _, B in known[1:-1]}
    assert len(their_covers()) == len(fast.lattice(old).covers)
    del known

    race("Concepts", {"pyfim": pyfim, "fast": ours(fast.concepts)}, repeats=15)
    read_out = ours(lambda context: list(fast.concepts(context)))
    race(
        "Concepts as sets",
        {"conceptflow": their_concepts, "oracle": ours(fca.concepts), "fast": read_out},
    )
    covers = {"conceptflow": their_covers, "oracle": ours(fca.lattice), "fast": ours(fast.lattice)}
    race("Concepts and covers", covers, repeats=3)

    column = sorted(old.columns[0])
    new = multilevel.refine(old, 0, {"p": column[::2], "q": column[1::2]})
    for name, concepts, update in [
        ("oracle", fca.concepts, multilevel.update_concepts),
        ("fast", fast.concepts, fast.update_concepts),
    ]:
        time_update(name, concepts, update, old, new)


def time_update(name, concepts, update, old, new):
    known = concepts(old)
    assert update(known, old, new) == concepts(new)
    race(
        f"One split, {name}",
        {"rebuild": lambda: concepts(new), "update": lambda: update(known, old, new)},
    )


if __name__ == "__main__":
    main()
