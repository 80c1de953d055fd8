"""MSA-CCL beside scikit-learn's KNN."""

import numpy as np
from sklearn.neighbors import KNeighborsClassifier
from sklearn.preprocessing import MinMaxScaler

from refcca import ccl
from refcca.classifiers import holdouts
from refcca.estimators import MSACCLClassifier
from refcca.reproduce.ccl import read_data_set
from tests.benchmarks.harness import data_file, peak_memory, race


def load(stem):
    X, y, _ = read_data_set(data_file("datasets"), stem)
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


def tenfold(membership):
    """Fit ten copies of Dry-bean, with noise of σ/10 so that no two rows are equal."""
    X, y = load("dry_bean")
    noise = np.random.default_rng(0).normal(0, X.std(axis=0) / 10, (10 * len(X), X.shape[1]))
    rows, labels = np.tile(X, (10, 1)) + noise, np.tile(y, 10)
    MSACCLClassifier(membership=membership).fit(rows, labels).predict(X)


def main():
    for stem in "dry_bean", "twonorm", "spambase":
        against_knn(stem, *load(stem))
    start = "from tests.benchmarks.ccl import tenfold; "
    programs = {f"`{kind}`": f"{start}tenfold({kind!r})" for kind in ("levels", "minmax")}
    peak_memory("Ten times dry_bean's rows, by membership", programs)


if __name__ == "__main__":
    main()
