"""Updating the concepts beside rebuilding them."""

from functools import partial

from refcca import Context, fast, fca, multilevel
from tests.benchmarks.harness import race, random_rows


def main():
    old = Context.from_matrix(random_rows(200, 50))
    column = sorted(old.columns[0])
    changes = {
        "split": multilevel.refine(old, 0, {"p": column[::2], "q": column[1::2]}),
        "merge": multilevel.generalize(old, [0, 1], "m"),
    }
    for engine, concepts, update, repeats in [
        ("fast", fast.concepts, fast.update_concepts, 15),
        ("oracle", fca.concepts, multilevel.update_concepts, 5),
    ]:
        known = concepts(old)
        for change, new in changes.items():
            jobs = {"rebuild": partial(concepts, new), "update": partial(update, known, old, new)}
            assert jobs["update"]() == jobs["rebuild"]()
            race(f"Random 200×50, one {change}, {engine}", jobs, repeats)


if __name__ == "__main__":
    main()
