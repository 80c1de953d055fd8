"""LLAR on transposed red wine and on mushroom: the oracle beside the fast path."""

from dataclasses import replace

from refcca import fast, linguistic, read_context
from refcca.examples.linguistic import TRUSTS
from refcca.reproduce.linguistic import transposed_data
from tests.benchmarks.harness import data_file, race


def main():
    wine = transposed_data(data_file("datasets/wine_quality_red.csv"))
    for trust in TRUSTS:
        time_llar(f"Transposed red wine at {trust}", wine.cut(trust))
    time_llar("Mushroom", read_context(data_file("contexts/mushroom.cxt")))


def time_llar(title, context):
    results = []

    def job(engine):
        # A copy, so that no run inherits the columns that an earlier one cached.
        copies = [replace(context) for _ in range(3)]
        return lambda: results.append(engine.llar(copies.pop()))

    race(title, {"oracle": job(linguistic), "fast": job(fast)}, repeats=3)
    assert all(result == results[0] for result in results)


if __name__ == "__main__":
    main()
