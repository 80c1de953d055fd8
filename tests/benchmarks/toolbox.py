"""The canonical basis beside odis and conceptflow, which needs Python 3.12."""

from conceptflow.algorithms import compute_canonical_basis

from refcca import Context, fast, fca
from tests.benchmarks.concepts import conceptflow_context, odis_context
from tests.benchmarks.harness import race, random_rows
from tests.benchmarks.inputs import names, public_rows


def main():
    compare("Random 100×30", random_rows(100, 30))
    compare("Bob Ross, 403×67", public_rows("bob-ross.cxt"))
    compare("Segments, 143×56", public_rows("segments.cxt"))
    compare("Tea ladies, 18×14", public_rows("tealady.cxt"))
    compare("Unseen 300×25, density 0.25", random_rows(300, 25, 0.25, seed=24))


def compare(title, rows):
    contestants = {
        "odis": lambda: odis_context(rows).canonical_basis_optimised(),
        "conceptflow": lambda: compute_canonical_basis(conceptflow_context(rows)),
        "oracle": lambda: fca.canonical_basis(Context.from_matrix(rows, *names(rows))),
        "fast": lambda: fast.canonical_basis(Context.from_matrix(rows, *names(rows))),
    }
    (basis,) = {frozenset(map(comparable, job())) for job in contestants.values()}
    race(f"{title}: {len(basis):,} implications", contestants, repeats=3)


def comparable(implication):
    """Bridge conventions: conceptflow gives positions, and a conclusion may repeat its premise."""
    premise, conclusion = (
        frozenset(str(m).removeprefix("m") for m in side)
        for side in (implication.premise, implication.conclusion)
    )
    return premise, premise | conclusion


if __name__ == "__main__":
    main()
