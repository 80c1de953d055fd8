import csv
import inspect
from fractions import Fraction
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from refcca import Context, InputError, LimitError, fast, fca, linguistic, read_context
from refcca.io.scaling import read_scaled
from refcca.laws.graded import is_residuated
from refcca.testing.strategies import contexts, large_contexts
from refcca.testing.strategies.toolbox import graded_contexts

K = Context.from_rows({1: ["a", "b"], 2: ["b"], 3: ["c"]})
CONTRANOMINAL = fca.complement(fca.nominal(range(40)))


def test_published_basis_sizes(data):
    with (data / "contexts" / "counts.tsv").open() as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t") if row["basis"] != "NA"]
    assert rows
    for row in rows:
        context = read_context(data / "contexts" / row["file"])
        basis = fast.canonical_basis(context)
        assert len(basis) == int(row["basis"]), row["file"]
        assert fca.canonical_basis(context) == basis, row["file"]


def test_scaled_mushrooms(data):
    assert len(fast.concepts(read_scaled(data / "datasets" / "mushroom.csv"))) == 238_710


@given(contexts() | large_contexts(), st.sampled_from([0, 0, 0.3]))
def test_the_fast_bases_match_the_oracle(context, support):
    for name in ("canonical_basis", "luxenburger_basis"):
        ours, oracle = getattr(fast, name), getattr(fca, name)
        assert ours(context, min_support=support) == oracle(context, min_support=support)


@pytest.mark.parametrize(("height", "width", "density"), [(30, 14, 0.5), (70, 12, 0.7)])
def test_the_fast_basis_in_small_batches(height, width, density, monkeypatch):
    monkeypatch.setattr("refcca.fast.implications._WORDS_PER_BATCH", 16)
    random = Random(1)
    context = Context.from_matrix(
        [[random.random() < density for _ in range(width)] for _ in range(height)]
    )
    basis = fca.canonical_basis(context)
    assert len(basis) > 64
    assert fast.canonical_basis(context) == basis


@given(graded_contexts(linguistic.Algebra(3)) | graded_contexts(fca.Godel(4)))
def test_the_fast_graded_lattice_matches_the_oracle(context):
    assert fast.graded_lattice(context) == fca.graded_lattice(context)


@pytest.mark.parametrize("name", ["canonical_basis", "luxenburger_basis", "graded_lattice"])
def test_signatures_match(name):
    ours, oracle = (inspect.signature(getattr(m, name), eval_str=True) for m in (fast, fca))
    assert ours == oracle


@pytest.mark.parametrize("engine", [fca, fast])
def test_the_basis_limit_is_exact(engine):
    """K has 5 intents and 2 pseudo-intents."""
    assert len(engine.canonical_basis(K, limit=7)) == 2
    with pytest.raises(LimitError, match="more than 6 intents and pseudo-intents"):
        engine.canonical_basis(K, limit=6)


@pytest.mark.parametrize(
    "search", [fca.direct_basis, fca.association_rules, fca.luxenburger_basis, fca.stability]
)
def test_searches_stop_at_their_limit(search):
    with pytest.raises(LimitError) as refusal:
        search(CONTRANOMINAL, limit=50)
    assert ("min_support" in str(refusal.value)) == (search is not fca.stability)


def test_stability_of_a_large_extent_is_exact():
    context = Context.from_matrix([[0]] * 2000)
    assert [*fca.stability(context).values()] == [1 - Fraction(1, 2**2000), 1]


def test_apposition_matches_objects_by_name():
    other = Context.from_rows({3: ["d"], 2: [], 1: []})
    assert fca.apposition(K, other).rows[3] == {"c", "d"}


def test_floats_stand_for_fractions():
    context = fca.GradedContext.from_matrix(fca.Godel(31), [[0.1 + 0.2, 1 / 3]])
    assert [*context.degrees.values()] == [Fraction(3, 10), Fraction(1, 3)]


def test_rounding_errors_are_forgiven_near_zero_and_in_single_precision():
    context = fca.GradedContext.from_matrix(
        fca.Godel(101), [[1 - 0.9 - 0.1, float(np.float32(0.1))]]
    )
    assert [*context.degrees.values()] == [0, Fraction(1, 10)]


def test_exploration_advises_only_what_it_can_do():
    with pytest.raises(LimitError, match="pseudo-intents; use fewer attributes, or raise"):
        fca.explore(K, lambda _: None, limit=2)


def test_an_implication_prints_its_sets_sorted():
    assert repr(fca.canonical_basis(K)[0]) == "Implication(premise={'b', 'c'}, conclusion={'a'})"


def test_numbers_are_ordered_by_size():
    context = fca.scale([[8], [-1], [0.5]], scales={0: "ordinal"})
    assert context.attributes == ("0 <= -1", "0 <= 0.5", "0 <= 8")


def test_scaling_has_an_exact_limit():
    assert len(fca.scale([[1], [2], [3]], limit=3).attributes) == 3
    with pytest.raises(LimitError, match="more than 2 values in column 0"):
        fca.scale([[1], [2], [3]], limit=2)


def test_a_mixed_logic_is_not_residuated():
    class Mixed(fca.Godel):
        multiply = fca.Lukasiewicz.multiply

    assert not is_residuated(Mixed(3))


def test_any_context_is_a_scale_and_nan_is_missing():
    prices = Context.from_rows({5: ["cheap"], 9: []})
    context = fca.scale([[5], [9], [float("nan")]], scales={0: prices})
    assert context.columns == {"0 cheap": {0}}


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: fca.holds(K, ("a", "b")), "collection of attributes"),
        (lambda: fca.holds(K, (["a"], ["z"])), "unknown attribute 'z'"),
        (lambda: fca.close_under([3], []), "expected a pair"),
        (lambda: fca.explore(K, lambda _: True), "must return None"),
        (lambda: fca.explore(K, lambda _: (4, [])), "no counterexample"),
        (lambda: fca.explore(K, lambda q: (1, q.premise)), "object 1 is repeated"),
        (lambda: fca.explore(K, lambda q: (4, ["z"])), "unknown attribute 'z'"),
        (lambda: fca.apposition(K, K), "'a' is repeated"),
        (lambda: fca.subposition(K, fca.dual(K)), "same attributes"),
        (lambda: fca.apposition(K, fca.nominal(range(40))), r"one has \{0, 4, 5, 6, 7\}"),
        (lambda: fca.subcontext(K, [9]), "unknown object 9"),
        (lambda: fca.scale([["low"]], scales={0: "ordinal"}), "give the order"),
        (lambda: fca.scale([[1], [2], [3]], scales={0: "dichotomic"}), "there are 3"),
        (lambda: fca.scale([[1]], scales={0: fca.ordinal([2])}), "unknown value 1"),
        (lambda: fca.scale([[1]], scales={1: "ordinal"}), "unknown column 1"),
        (lambda: fca.scale([[1]], scales={0: "linear"}), "must be one of"),
        (lambda: fca.scale([[[1]]]), "hashable"),
        (lambda: fca.scale([[1]], scales="ordinal"), "each column to its scale"),
        (lambda: fca.Godel(1), "from 2 to 101"),
        (lambda: fca.GradedContext.from_matrix(fca.Godel(3), [[0.3]]), "0, 1/2, 1"),
        (lambda: fca.GradedContext.from_matrix(fca.Godel(11), [[2]]), "9/10, 1}"),
        (lambda: fca.GradedContext.from_matrix(fca.Godel(12), [[2]]), r"1/11, 2/11, \.\.\.}"),
        (lambda: fca.GradedContext.from_matrix(fca.Godel(3), [["0.5"]]), "'0.5' is text"),
        (lambda: fca.GradedContext.from_matrix(fca.Godel(3), [[1]]).intent({7: 1}), "object 7"),
        (lambda: fca.GradedContext.from_matrix(fca.Godel(3), [[1]]).intent({0}), "mapping"),
    ],
)
def test_bad_input(call, message):
    with pytest.raises(InputError, match=message):
        call()


def test_an_expert_cannot_take_an_answer_back():
    """Accept {b} → {c}, and then offer an object with b but not c."""
    answers = iter([None, None, (3, ["a", "b"])])
    context = Context.from_rows({1: ["b", "c"], 2: []}, ["a", "c", "b"])
    with pytest.raises(InputError, match="which was accepted"):
        fca.explore(context, lambda _: next(answers))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"missing": "NA"}, "collection of marks"),
        ({"ignore": "grade"}, "collection of columns"),
        ({"ignore": ["grade"], "scales": {"grade": "ordinal"}}, "'grade' has a scale, but"),
    ],
)
def test_bad_scaling_options(tmp_path, options, message):
    (tmp_path / "t.csv").write_text("grade,age\nA,1\nNA,2\n")
    with pytest.raises(InputError, match=message):
        read_scaled(tmp_path / "t.csv", **options)
