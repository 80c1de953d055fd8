"""The canonical basis beside odis and conceptflow, which needs Python 3.12."""

import os
from pathlib import Path

import conceptflow
import numpy as np
import odis
from conceptflow.algorithms import compute_canonical_basis

from refcca import Context, fast, read_context
from tests.benchmarks.harness import race, random_rows


def main():
    folder = Path(os.environ["REFCCA_DATA"], "contexts")
    compare("random 100×30", random_rows(100, 30))
    for name in ("bob-ross.cxt", "segments.cxt", "tealady.cxt"):
        compare(name, read_context(folder / name).to_matrix())


def compare(title, rows):
    """Each library starts from its own context, built beforehand."""
    objects, attributes = [f"g{i}" for i in range(len(rows))], [*map(str, range(len(rows[0])))]
    ours = Context.from_matrix(rows, objects, attributes)
    for_odis = odis.FormalContext.from_dict({g: {*row} for g, row in ours.rows.items()})
    for m in attributes:
        if not ours.columns[m]:
            for_odis.add_attribute(m)
    for_conceptflow = conceptflow.FormalContext((*objects,), (*attributes,), np.array(rows))
    contestants = {
        "odis": for_odis.canonical_basis_optimised,
        "conceptflow": lambda: compute_canonical_basis(for_conceptflow),
        "fast": lambda: fast.canonical_basis(ours),
    }
    answers = {frozenset(map(comparable, job())) for job in contestants.values()}
    assert len(answers) == 1
    race(f"Canonical basis, {title}", contestants)


def comparable(implication):
    premise = frozenset(map(str, implication.premise))
    return premise, premise.union(map(str, implication.conclusion))


if __name__ == "__main__":
    main()
