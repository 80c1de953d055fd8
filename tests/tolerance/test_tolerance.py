from decimal import Decimal
from fractions import Fraction

import numpy as np
import pandas as pd
import polars as pl
import pytest
from hypothesis import given, settings

from refcca import fast, tolerance
from refcca.errors import InputError, LimitError
from refcca.examples.tolerance import NO_JOIN, SEVEN_OF_25, TABLE_1, WORKED
from refcca.reproduce.tolerance import run, with_gaps
from refcca.testing.strategies.tolerance import (
    incomplete_contexts,
    large_incomplete_contexts,
    rounding_traps,
    shares,
    windows,
)
from refcca.tolerance import IncompleteContext
from tests.benchmarks.tolerance import uniform

engines = pytest.mark.parametrize("engine", [tolerance, fast], ids=["reference", "fast"])
NAN = float("nan")


@engines
def test_the_worked_table(engine):
    by_hand = [
        ("1234", "", "1", "1", "0"),
        ("123", "b", "1/4", "17/30", "2/3"),
        ("23", "bc", "1/4", "1/2", "1/2"),
        ("124", "a", "1", "23/30", "0"),
        ("12", "ab", "1/2", "3/5", "1/4"),
        ("2", "abc", "3/4", "1/2", "1/3"),
    ]
    found = engine.compatible_concepts(WORKED, alpha=0.6, beta=0)
    assert [(*c.pair, c.gamma, c.membership, c.roughness) for c in found] == [
        ({*map(int, A)}, {*B}, *map(Fraction, measures)) for A, B, *measures in by_hand
    ]
    assert [c.gamma for c in engine.compatible_concepts(WORKED, 0.6, 0.5)] == [1, 1, 0.5, 0.75]
    assert len(engine.compatible_concepts(TABLE_1, 1, 1)) == 7


@engines
def test_threshold_and_window(engine):
    def intents(**options):
        return ["".join(sorted(c.intent)) for c in engine.approximate_concepts(WORKED, **options)]

    # The rows become a, ab, bc and nothing: the threshold spares the gaps.
    assert intents(threshold=0.8) == ["", "b", "bc", "a", "ab", "abc"]
    # The rows become b, c, nothing and a: the gaps are outside the window.
    assert intents(window=(0.6, 0.7)) == ["", "c", "b", "a", "abc"]


@engines
def test_comparisons_are_exact(engine):
    (concept,) = engine.compatible_concepts(SEVEN_OF_25, 0.28, Fraction(8, 26))
    assert concept.gamma == Fraction(8, 26)
    assert not engine.compatible_concepts(SEVEN_OF_25, 0.28, Fraction(8, 26) + Fraction(1, 10**40))
    assert not engine.compatible_concepts(SEVEN_OF_25, 0.2800000000000001, Fraction(8, 26))


@engines
def test_rule_thresholds_are_inclusive(engine):
    def rules(**thresholds):
        return [str(rule) for rule in engine.compatible_rules(WORKED, **thresholds)]

    assert rules(min_support=0.5, min_confidence=Fraction(2, 3), max_reliance=0.2) == [
        "{} → {a} (support 0.75, confidence 0.75, reliance 0)",
        "{a} → {b} (support 0.5, confidence 0.667, reliance 0.2)",
    ]
    assert rules(max_reliance=0) == rules(min_support=3) == rules(min_confidence=0.75)
    assert rules(min_confidence=1) == []


@settings(max_examples=60)
@given(incomplete_contexts(), shares(), shares(), shares(), windows(), shares(), shares(), shares())
def test_engines_agree(F, alpha, beta, threshold, window, support, confidence, reliance):
    wanted = {"min_support": support / 2, "min_confidence": confidence, "max_reliance": reliance}
    for name, arguments, options in [
        ("approximate_concepts", (threshold, window), {}),
        ("compatible_concepts", (alpha, beta, threshold, window), {}),
        ("compatible_concepts", (alpha, beta), {"min_support": support / 2}),
        ("compatible_rules", (alpha, beta), {}),
        ("compatible_rules", (alpha, beta), wanted),
        ("sweep", ([alpha, 1], [beta, 0], threshold, window), wanted),
    ]:
        expected = getattr(tolerance, name)(F, *arguments, **options)
        assert getattr(fast, name)(F, *arguments, **options) == expected


@settings(max_examples=10)
@given(large_incomplete_contexts(), shares())
def test_engines_agree_across_words(F, alpha):
    assert fast.compatible_concepts(F, alpha, 0) == tolerance.compatible_concepts(F, alpha, 0)
    assert fast.compatible_rules(F, alpha, 0.5) == tolerance.compatible_rules(F, alpha, 0.5)


@given(rounding_traps())
def test_rounding_traps_are_traps(trap):
    F, alpha = trap
    cells = [u for row in F.degrees for u in row]
    known = sum(u is not None for u in cells)
    assert known < alpha * len(cells)
    assert fast.compatible_concepts(F, alpha, 0)[0].gamma == Fraction(known + 1, len(cells) + 1)


def test_engines_agree_across_batches_on_long_decimals(monkeypatch):
    monkeypatch.setattr("refcca.fast.gaps._CELLS_PER_BATCH", 100)
    monkeypatch.setattr("refcca.fast.tolerance._BATCH", 7)
    F = uniform(40, 7)
    expected, found = tolerance.compatible_concepts(F), fast.compatible_concepts(F)
    assert (found, found[-1], found[3:9]) == (expected, expected[-1], expected[3:9])
    rules = tolerance.compatible_rules(F, max_reliance=0.2)
    assert len(rules) > 100
    assert fast.compatible_rules(F, max_reliance=0.2) == rules


@pytest.mark.parametrize(
    "matrix",
    [
        [[0.7, NAN], [1, 0]],
        [[Decimal("0.7"), "*"], [True, False]],
        [[Fraction(7, 10), pd.NA], [np.True_, np.int8(0)]],
        np.array([[0.7, NAN], [1, 0]]),
        np.array([[0.7, NAN], [1, 0]], np.float32),
        np.ma.masked_equal([[0.7, -1], [1, 0]], -1),
        pd.DataFrame([[0.7, None], [1, 0]], dtype="Float64"),
        pd.DataFrame([[0.7, None], [1, 0]], dtype="float32"),
        pd.DataFrame([[0.7, None], [1, 0]], dtype="Float32"),
        pd.DataFrame({"a": np.float16([0.7, 1]), "b": ["*", 0]}),
        pl.DataFrame({"a": [0.7, 1], "b": [None, 0]}),
        pl.DataFrame({"a": [0.7, 1], "b": [None, 0]}, dict.fromkeys("ab", pl.Float32)),
    ],
)
def test_every_kind_of_gap_stays_a_gap(matrix):
    assert IncompleteContext.from_matrix(matrix).degrees == ((Fraction(7, 10), None), (1, 0))


@pytest.mark.parametrize("cell", [1.5, -0.1, float("inf"), "0.5", "", [1], 1j])
def test_a_bad_degree_is_named(cell):
    with pytest.raises(InputError, match="object 'h', attribute 'a': a degree must be"):
        IncompleteContext.from_matrix([[1], [cell]], ["g", "h"], ["a"])


@engines
@pytest.mark.parametrize(
    ("name", "value"),
    [
        *((name, 1.5) for name in ("alpha", "beta", "threshold", "min_confidence", "max_reliance")),
        ("alpha", NAN),
        ("beta", "high"),
        *(("window", w) for w in [(0, 1), (0.8, 0.2), (0.5, 2), 0.5, (0.1, 0.2, 0.3), "ab"]),
    ],
)
def test_a_bad_parameter_is_named(engine, name, value):
    with pytest.raises(InputError, match=name):
        engine.compatible_rules(WORKED, **{name: value})


@engines
def test_limits(engine):
    with pytest.raises(LimitError, match="more than 5 concepts; use fewer attributes, or raise"):
        engine.approximate_concepts(WORKED, limit=5)
    with pytest.raises(LimitError, match="more than 0 concepts"):
        engine.approximate_concepts(IncompleteContext.from_matrix([]), limit=0)
    with pytest.raises(LimitError, match=r"more than 5 concepts.*minimum support"):
        engine.compatible_concepts(WORKED, limit=5)
    with pytest.raises(LimitError, match="more than 11 rules"):
        engine.sweep(WORKED, limit=11)
    assert len(engine.compatible_rules(WORKED, 0, 0, limit=12)) == 12
    for alphas in [], 0.5:
        with pytest.raises(InputError, match="alphas"):
            engine.sweep(WORKED, alphas)


@engines
def test_a_whole_support_counts_objects_and_any_other_is_a_share(engine):
    for support, concepts, rules in (1, 4, 6), (1.0, 1, 0), (Fraction(1), 1, 0), (3, 2, 1):
        assert len(engine.compatible_concepts(WORKED, min_support=support)) == concepts
        assert len(engine.compatible_rules(WORKED, min_support=support)) == rules
        assert engine.sweep(WORKED, [0.6], [0.5], min_support=support).rules == ((rules,),)


def test_printing():
    assert WORKED.describe() == "4 objects, 3 attributes, 2 missing cells"
    found = tolerance.compatible_concepts(WORKED)
    assert eval(repr(found[2]), {**vars(tolerance), "Fraction": Fraction}) == found[2]
    assert repr(tolerance.concept_order(found)) == "<ConceptOrder: 4 concepts, 3 covers>"
    assert str(tolerance.sweep(WORKED, [0.6], [1, 0.5, 0, 0.25, 1])).splitlines() == [
        "concepts  β=0  β=0.25  β=0.5  β=1",
        "α=0.6     6    6       4      2",
        "",
        "rules  β=0  β=0.25  β=0.5  β=1",
        "α=0.6  12   12      6      1",
    ]


def test_scaling():
    assert tolerance.scaled([[3, 0.5], [4, 0.5]]).degrees == ((0, 1), (1, 1))
    F = tolerance.scaled([[0.1, 5, 0, None], [0.2, None, 0, None], [0.3, 5, 0, None]])
    assert F.degrees == ((0, 1, 0, None), (0.5, None, 0, None), (1, 1, 0, None))
    with pytest.raises(InputError, match="object 1, attribute 0: inf is not a finite number"):
        tolerance.scaled([[1], [float("inf")]])


def test_repr_reads_back():
    F = IncompleteContext.from_matrix([[Fraction(1, 3), None, 0.1]])
    assert eval(repr(F)) == F


def test_order_skips_dropped_concepts():
    top, _, _, a, _, bottom = tolerance.approximate_concepts(WORKED)
    assert tolerance.concept_order([top, a, bottom]).cover_indices == ((1, 0), (2, 1))
    assert not tolerance.concept_order(fast.compatible_concepts(NO_JOIN, 1, 1)).is_lattice()
    assert not tolerance.concept_order([]).is_lattice()
    assert top >= a > bottom


def test_experiment():
    complete = uniform(40, 4, missing=0)
    options = {"min_confidence": 0.5, "repeats": 2, "engine": "fast"}
    intact = run(complete, missing=0, **options).tables[0].rows
    assert {row[3:] for row in intact} == {(100, 100, 100, 100)}

    # Recount the first row straight from the two tables.
    def rows_with(F, B):
        return sum(all(row[m] is None or row[m] >= 0.5 for m in B) for row in F.degrees)

    rules = [
        rule
        for seed in (0, 1)
        for rule in tolerance.compatible_rules(
            with_gaps(complete, 0.3, seed), 0, 0, min_support=4, min_confidence=0.5
        )
    ]
    hold = sum(
        rows_with(complete, r.premise | r.conclusion) >= max(4, rows_with(complete, r.premise) / 2)
        for r in rules
    )
    assert 0 < hold < len(rules)
    assert run(complete, missing=0.3, **options).tables[0].rows[0][1:3] == (
        len(rules) / 2,
        hold / 2,
    )
    with pytest.raises(InputError, match="without gaps"):
        run(WORKED)


def test_one_column_of_a_frame_is_no_table():
    with pytest.raises(InputError, match="a row must be a sequence"):
        IncompleteContext.from_matrix(pd.Series([0.5]))
