from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from refcca import Context, InputError, LimitError, fast, fca
from refcca.examples.multilevel import TABLE_3
from refcca.testing.strategies import contexts, large_contexts

CONTRANOMINAL = Context.from_matrix([[g != m for m in range(40)] for g in range(40)])
engines = pytest.mark.parametrize("engine", [fca, fast])


@given(contexts() | large_contexts(), st.data())
def test_an_iceberg_is_the_upper_part_of_the_lattice(context, data):
    least = min(data.draw(st.integers(0, 6)), len(context.objects))
    whole, iceberg = fca.lattice(context), fca.lattice(context, min_support=least)
    assert list(iceberg) == [c for c in whole if len(c.extent) >= least]
    assert list(iceberg.covers) == [(a, b) for a, b in whole.covers if len(a.extent) >= least]
    assert list(iceberg.reduced_labels) == [whole.labels(c) for c in iceberg]
    assert fast.concepts(context, min_support=least) == iceberg.concepts
    assert fast.lattice(context, min_support=least) == iceberg


@engines
@pytest.mark.parametrize("support", [38, 0.95, Fraction(19, 20)])
def test_the_search_is_pruned(engine, support):
    """Of 2⁴⁰ concepts, those that lack at most two objects."""
    assert len(engine.concepts(CONTRANOMINAL, min_support=support, limit=821)) == 1 + 40 + 780


@engines
def test_the_limit_suggests_a_minimum_support(engine):
    with pytest.raises(LimitError, match="--min-support"):
        engine.concepts(CONTRANOMINAL, limit=100)


@pytest.mark.parametrize("support", [-1, 41, 1.5, float("nan"), "3", None, True])
def test_bad_support(support):
    with pytest.raises(InputError, match="minimum support"):
        fca.concepts(CONTRANOMINAL, min_support=support)


@pytest.mark.parametrize(("support", "count"), [(0.0, 10), (1, 9), (1.0, 1)])
def test_one_is_an_object_and_one_point_zero_is_all(support, count):
    assert len(fca.concepts(TABLE_3, min_support=support)) == count


def test_a_support_given_as_text_is_shown_as_text():
    with pytest.raises(InputError, match="not '3'"):
        fca.concepts(TABLE_3, min_support="3")


def test_an_iceberg_refuses_what_was_cut_off():
    iceberg = fca.lattice(TABLE_3, min_support=2)
    for ask in (lambda: iceberg.bottom, lambda: iceberg.meet(*iceberg)):
        with pytest.raises(InputError, match="below the minimum support"):
            ask()


@pytest.mark.parametrize("support", ["2", "0.5", "50%", "2/3"])
def test_command(refcca, support):
    Path("k.csv").write_text(",a,b,c\ng,X,X,\nh,,X,X\ni,,,X\n")
    output = refcca("lattice", "k.csv", "--min-support", support, "--draw", "k.svg").stdout
    assert "3 concepts, 2 covers" in output
    assert "such as 20" in refcca("lattice", "k.csv", "--min-support", "x", status=2).stderr
