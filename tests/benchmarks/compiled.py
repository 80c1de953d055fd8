"""Mushroom and covers beside fca-algorithms-cpp, which needs Python 3.11."""

from functools import partial

from fca.api_models import Context as TheirContext
from fca.api_models import IncLattice
from fca_algorithms_cpp import inclose

from refcca import fast
from tests.benchmarks.harness import data_file, peak_memory, race, random_rows
from tests.benchmarks.inputs import names, ours, public_rows, pyfim, same_intents


def main():
    rows = public_rows("mushroom.cxt")
    found = ours(fast.concepts, rows)
    assert same_intents(found, pyfim(rows))
    assert len(inclose(*names(rows), rows)) == len(found) - 1  # It omits an empty bottom.
    contestants = {
        "fca-algorithms-cpp": partial(inclose, *names(rows), rows),
        "pyfim": partial(pyfim, rows),
        "fast": partial(ours, fast.concepts, rows),
        "fast, with covers": partial(ours, fast.lattice, rows),
    }
    race(f"Mushroom, 8,124×119: {len(found):,} concepts", contestants)

    path = str(data_file("contexts/mushroom.cxt"))
    start = f"from refcca import fast, read_context; K = read_context({path!r}); "
    programs = {"fast": start + "fast.concepts(K)", "fast, with covers": start + "fast.lattice(K)"}
    peak_memory("Mushroom", programs)

    rows, built = random_rows(200, 50), []
    contestants = {
        "fca-algorithms-cpp": lambda: built.append(IncLattice(TheirContext(*names(rows), rows))),
        "fast": partial(ours, fast.lattice, rows),
    }
    race("Random 200×50: covers", contestants, repeats=1)
    assert sum(len(c.children) for c in built[0].concepts) == len(ours(fast.lattice, rows).covers)


if __name__ == "__main__":
    main()
