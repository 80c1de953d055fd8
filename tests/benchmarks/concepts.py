"""Concepts and covers beside pyfim, odis and conceptflow, which needs Python 3.12."""

from functools import partial
from itertools import compress

import conceptflow
import numpy as np
import odis
from conceptflow.algorithms import enumerate_concepts

from refcca import Context, fast, fca
from tests.benchmarks.harness import race, random_rows
from tests.benchmarks.inputs import contranominal, names, ours, public_rows, pyfim, same_intents


def odis_context(rows):
    objects, attributes = names(rows)
    table = {g: {*compress(attributes, row)} for g, row in zip(objects, rows, strict=True)}
    context = odis.FormalContext.from_dict(table)
    for m in sorted({*attributes}.difference(*table.values())):
        context.add_attribute(m)
    return context


def odis_concepts(rows):
    return odis_context(rows).concepts()


def conceptflow_context(rows):
    return conceptflow.FormalContext(*map(tuple, names(rows)), np.array(rows))


def conceptflow_concepts(rows):
    return enumerate_concepts(conceptflow_context(rows), method="closebyone")


def conceptflow_covers(rows):
    context = conceptflow_context(rows)
    return conceptflow.ConceptLattice.from_context(context, algorithm="closebyone").edges


def read_out(context):
    return list(fast.concepts(context))


def computed(name, rows, *, with_odis=True):
    found = ours(fast.concepts, rows)
    assert same_intents(found, pyfim(rows))
    contestants = {"pyfim": partial(pyfim, rows), "fast": partial(ours, fast.concepts, rows)}
    if with_odis:
        assert len(odis_concepts(rows)) == len(found)
        contestants["odis"] = partial(odis_concepts, rows)
    race(f"{name}: {len(found):,} concepts", contestants)


def as_sets(name, rows):
    context = Context.from_matrix(rows)
    expected = {(c.extent, c.intent) for c in conceptflow_concepts(rows)}
    assert expected == {*fca.concepts(context)} == {*fast.concepts(context)}
    del expected
    contestants = {
        "conceptflow": partial(conceptflow_concepts, rows),
        "oracle": partial(ours, fca.concepts, rows),
        "fast, read out": partial(ours, read_out, rows),
    }
    race(f"{name}: concepts as Python sets", contestants, repeats=3)


def covers(name, rows, repeats):
    count = len(conceptflow_covers(rows))
    assert count == len(ours(fast.lattice, rows).covers)
    contestants = {
        "conceptflow": partial(conceptflow_covers, rows),
        "oracle": partial(ours, fca.lattice, rows),
        "fast": partial(ours, fast.lattice, rows),
    }
    race(f"{name}: {count:,} covers", contestants, repeats)


def main():
    standard = random_rows(200, 50)
    computed("Random 200×50, density 0.33", standard)
    computed("Contranominal 16", contranominal(16))
    computed("Dense 60×30, density 0.65", random_rows(60, 30, 0.65, seed=11))
    computed("Wide 40×400, density 0.3", random_rows(40, 400, 0.3, seed=12), with_odis=False)
    computed("Tall 5,000×24, density 0.25", random_rows(5000, 24, 0.25, seed=13), with_odis=False)
    computed("Sparse 1,500×300, density 0.04", random_rows(1500, 300, 0.04, 14), with_odis=False)
    computed("Segments, 143×56", public_rows("segments.cxt"))
    # These were first run after the kernels were tuned. Do not tune on them.
    computed("Unseen 700×40, density 0.3", random_rows(700, 40, 0.3, seed=21), with_odis=False)
    computed("Unseen 90×90, density 0.33", random_rows(90, 90, seed=22), with_odis=False)
    computed("Unseen 20,000×20, density 0.35", random_rows(20_000, 20, 0.35, 23), with_odis=False)
    as_sets("Random 200×50", standard)
    as_sets("Segments", public_rows("segments.cxt"))
    covers("Random 200×50", standard, repeats=3)
    covers("Bob Ross, 403×67", public_rows("bob-ross.cxt"), repeats=3)


if __name__ == "__main__":
    main()
