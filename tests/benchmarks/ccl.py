"""MSA-CCL beside scikit-learn's KNN: python -m tests.benchmarks.ccl, with REFCCA_DATA set."""

import os
import tracemalloc
from pathlib import Path
from time import perf_counter

import numpy as np
from sklearn.neighbors import KNeighborsClassifier
from sklearn.preprocessing import MinMaxScaler

from refcca import ccl
from refcca.classifiers import holdouts
from refcca.estimators import MSACCLClassifier
from refcca.reproduce.ccl import read_data_set
from tests.benchmarks.harness import race


def load(stem):
    X, y, _ = read_data_set(Path(os.environ["REFCCA_DATA"], "datasets"), stem)
    return np.array(X), np.array(y)


def against_knn(stem, X, y):
    training, test = next(holdouts(len(y)))
    rows, labels, queries = X[training], y[training], X[test]
    # KNN gets its rows normalised beforehand, and that is not timed.
    scaler = MinMaxScaler().fit(rows)
    scaled, scaled_queries = scaler.transform(rows), scaler.transform(queries)
    knn, ours = KNeighborsClassifier().fit(scaled, labels), MSACCLClassifier().fit(rows, labels)
    assert ours.predict(queries)[:25].tolist() == ccl.predict(ours.model_, queries[:25])
    race(
        f"{stem}: predict {len(test):,} rows",
        {"KNN": lambda: knn.predict(scaled_queries), "MSA-CCL": lambda: ours.predict(queries)},
        repeats=15,
    )
    race(
        f"{stem}: fit {len(training):,} rows, and predict",
        {
            "KNN": lambda: KNeighborsClassifier().fit(scaled, labels).predict(scaled_queries),
            "MSA-CCL": lambda: MSACCLClassifier().fit(rows, labels).predict(queries),
        },
        repeats=15,
    )


def tenfold(X, y):
    """Fit ten copies of the rows, with noise of σ/10 so that no two are equal."""
    noise = np.random.default_rng(0).normal(0, X.std(axis=0) / 10, (10 * len(X), X.shape[1]))
    rows, labels = np.tile(X, (10, 1)) + noise, np.tile(y, 10)
    print(f"\nFit {len(rows):,} rows, and predict {len(X):,}")
    for membership in "levels", "minmax":
        tracemalloc.start()
        start = perf_counter()
        MSACCLClassifier(membership=membership).fit(rows, labels).predict(X)
        seconds, peak = perf_counter() - start, tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        print(f"  {membership:<32}{seconds:9.1f} s{peak / 1e6:9.0f} MB allocated at the peak")


def main():
    data = {stem: load(stem) for stem in ("dry_bean", "twonorm", "spambase")}
    for stem, (X, y) in data.items():
        against_knn(stem, X, y)
    tenfold(*data["dry_bean"])


if __name__ == "__main__":
    main()
