"""LLAR on transposed red wine and on mushroom: the oracle beside the fast path."""

import os
from dataclasses import replace
from pathlib import Path

from refcca import fast, linguistic, read_context
from refcca.examples.linguistic import TRUSTS
from refcca.reproduce.linguistic import transposed_data
from tests.benchmarks.harness import race


def main():
    data = Path(os.environ["REFCCA_DATA"])
    wine = transposed_data(data / "datasets" / "wine_quality_red.csv")
    for trust in TRUSTS:
        time_llar(f"LLAR, transposed red wine at {trust}", wine.cut(trust))
    time_llar("LLAR, mushroom", read_context(data / "contexts" / "mushroom.cxt"))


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
