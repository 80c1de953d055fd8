"""The fast path gives the oracle's models and distances, bit for bit."""

from fractions import Fraction
from math import fsum
from statistics import pvariance

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from refcca import ccl, fast
from refcca.classifiers import read_samples
from refcca.fast.ccl import clusters, extents
from refcca.fast.ccl.exact import row_sums, variance
from refcca.testing.strategies.ccl import model_settings, training_tables

ANY_FLOAT = st.floats(-1e300, 1e300)
DECIMALS = st.sampled_from([0.1, 0.2, 0.3, 0.7, -0.0, 0.0, 1e9 + 0.1, 5e-324])


def assert_same(X, y, queries, **options):
    slow, quick = ccl.fit(X, y, **options), fast.fit(X, y, **options)
    assert quick == slow
    queries = [*queries, *X[:20]]
    assert fast.least_distances(quick, queries) == ccl.least_distances(slow, queries)
    assert quick.predict(queries) == slow.predict(queries) == fast.predict(slow, queries)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("values", [st.integers(0, 3), DECIMALS, ANY_FLOAT], ids=[*"abc"])
@settings(max_examples=60)
@given(data=st.data(), choice=model_settings())
def test_small_tables(values, data, choice):
    assert_same(*data.draw(training_tables(values=values)), **vars(choice))


@pytest.mark.parametrize("membership", ["levels", "minmax", "clip"])
@pytest.mark.parametrize("lam", [0, 0.8])
def test_tables_that_span_several_words_and_blocks(membership, lam, monkeypatch):
    monkeypatch.setattr(extents, "_BLOCK", 64)
    monkeypatch.setattr(extents, "_CACHED_WORDS", 50)
    monkeypatch.setattr(clusters, "_WORDS_AT_ONCE", 40)
    random = np.random.default_rng(1)
    X = (random.random((230, 5)) * (random.random((230, 5)) < [1, 1, 1, 0.7, 0.1])).tolist()
    y = random.integers(2, size=200).tolist()
    assert_same(X[:200], y, X[200:], membership=membership, lam=lam, delta=0.1)


def test_a_grid_gives_the_models_of_separate_fits():
    X, y = [[i % 4, i % 5, i * i % 7] for i in range(30)], [i % 3 for i in range(30)]
    grid = [
        ccl.Settings(delta, 0.5, membership, scale)
        for membership in ("levels", "clip")
        for scale in (1, [2, 1, 3])
        for delta in (0, 0.4)
    ]
    assert [*fast.fit_each(X, y, grid)] == [ccl.fit(X, y, **vars(s)) for s in grid]


@pytest.mark.parametrize("name", ["glass", "breast_cancer", "tic_tac_toe"])
def test_public_data(data, name):
    X, y, _ = read_samples(data / "datasets" / f"{name}.csv")
    assert_same(X[::3], y[::3], X[1::11])


@pytest.mark.filterwarnings("error")
@given(st.lists(ANY_FLOAT | DECIMALS, min_size=1, max_size=9))
def test_sums_are_exact(values):
    assert row_sums(np.array([values])).tolist() == [fsum(values)]
    assert variance(np.array(values)) == pvariance(map(Fraction, values))
