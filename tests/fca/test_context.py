import pickle

import numpy as np
import pytest

from refcca import Context, InputError, LimitError, fca
from refcca.examples.multilevel import TABLE_2, TABLE_3


@pytest.mark.parametrize(
    ("build", "message"),
    [
        (
            lambda: Context.from_rows({"g": ["z"]}, ["a"]),
            "object 'g' has the unknown attribute 'z'",
        ),
        (lambda: Context.from_rows({"g": ["a"]}, ["a", "a"]), "attribute 'a' is repeated"),
        (lambda: Context.from_rows({"g": "ab"}), r"such as \['ab'\]"),
        (lambda: Context.from_rows({"g": {"a": False}}), "not a mapping"),
        (lambda: Context.from_rows([["a"]]), "expected a mapping"),
        (lambda: Context.from_rows({"g": [["a"]]}), "hashable"),
        (lambda: Context.from_columns({"m": ["z"]}, ["g"]), "'m' has the unknown object 'z'"),
        (lambda: Context.from_matrix([[1], [0]], ["g", "g"]), "object 'g' is repeated"),
        (lambda: Context.from_matrix([[1, 0], [1]], ["g", "h"]), "object 'h' has 1 cells"),
        (lambda: Context.from_matrix([[1]], ["g", "h"]), "2 objects but 1 rows"),
        (lambda: Context.from_matrix([[1, "0"]]), "attribute 1: '0' is not"),
        (lambda: Context.from_matrix([[float("nan")]]), "nan is not"),
        (lambda: Context.from_matrix([1, 0]), "a row must be a sequence"),
        (lambda: Context(("g",), (), ()), "1 objects but 0 rows"),
        (lambda: TABLE_2.intent({"s9"}), "unknown object 's9'"),
        (lambda: TABLE_2.extent("ab"), "a collection of attributes"),
        (lambda: fca.lattice(TABLE_2).meet(fca.concepts(TABLE_3)[3]), "unknown attribute|not a"),
        (lambda: fca.lattice(TABLE_2).index(fca.Concept({"s1"}, {"a"})), "not a concept"),
    ],
)
def test_bad_input_is_named(build, message):
    with pytest.raises(InputError, match=message):
        build()


@pytest.mark.parametrize(
    ("context", "expected"),
    [
        (Context.from_matrix([]), [(set(), set())]),
        (Context.from_matrix([], attributes=["a"]), [(set(), {"a"})]),
        (Context.from_matrix([[], []]), [({0, 1}, set())]),
        (Context.from_matrix([[1, 0], [1, 0]]), [({0, 1}, {0}), (set(), {0, 1})]),
        (Context.from_rows({"x": ["x"], None: []}), [({"x", None}, set()), ({"x"}, {"x"})]),
    ],
)
def test_edge_contexts(context, expected):
    assert list(fca.concepts(context)) == expected


def test_a_numpy_matrix_is_read():
    assert Context.from_matrix(np.eye(2)) == Context.from_rows({0: [0], 1: [1]})


def test_a_used_context_pickles_hashes_and_evaluates():
    assert TABLE_2.extent({"a"}) == {"s1", "s3"}
    assert {pickle.loads(pickle.dumps(TABLE_2)), eval(repr(TABLE_2))} == {TABLE_2}


def test_the_limit_is_exact():
    assert len(fca.concepts(TABLE_2, limit=6)) == 6
    with pytest.raises(LimitError, match="more than 5 concepts"):
        fca.lattice(TABLE_2, limit=5)


def test_the_limit_counts_the_top_concept():
    with pytest.raises(LimitError):
        fca.concepts(Context.from_matrix([]), limit=0)


def test_a_refusal_survives_pickling():
    with pytest.raises(LimitError) as refusal:
        fca.stability(TABLE_2, limit=5)
    assert str(pickle.loads(pickle.dumps(refusal.value))).startswith(
        "there are more than 5 concepts; use fewer attributes, or raise the limit"
    )


def test_the_lectic_rank_reads_an_intent_in_binary():
    """The intents are {}, {c}, {b}, {b, c}, {a, b} and {a, b, c}."""
    assert [*map(fca.lectic_rank(TABLE_2), fca.concepts(TABLE_2))] == [0, 1, 2, 3, 6, 7]


def test_a_concept_prints_its_sets_sorted():
    concept = fca.attribute_concept(TABLE_2, "a")
    assert repr(concept) == "Concept(extent={'s1', 's3'}, intent={'a', 'b'})"


def test_the_order_is_reflexive_and_partial():
    L = fca.lattice(TABLE_2)
    a, b, c = (fca.attribute_concept(TABLE_2, m) for m in "abc")
    assert [L.leq(a, other) for other in (a, b, c)] == [True, True, False]


@pytest.mark.parametrize("method", ["leq", "meet", "join"])
def test_a_lattice_takes_only_its_own_concepts(method):
    iceberg = fca.lattice(TABLE_2, min_support=3)
    ask = getattr(iceberg, method)
    with pytest.raises(InputError, match="not a concept"):
        ask(iceberg.top, fca.Concept(frozenset({"s1"}), frozenset()))
    with pytest.raises(InputError, match="below the minimum support"):
        ask(iceberg.top, fca.attribute_concept(TABLE_2, "a"))


def test_columns_give_their_objects_in_order_of_first_appearance():
    assert Context.from_columns({"a": ["h"], "b": ["g", "h"]}).objects == ("h", "g")


def test_a_list_is_no_cell():
    with pytest.raises(InputError, match=r"object 0, attribute 1: \[1\] is not"):
        Context.from_matrix([[1, [1]]])
