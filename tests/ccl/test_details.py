"""Defaults, boundaries and printed forms of the oracle, worked out by hand."""

from fractions import Fraction

import pytest

from refcca import InputError, LimitError, ccl
from refcca.examples.ccl import CLASSES, CONTEXT, ROWS

from_matrix = ccl.FuzzyContext.from_matrix


def test_printed_forms():
    K = from_matrix([[0.5, 1 / 3]], ["x"], ["a", "b"])
    assert [line.split() for line in str(K).splitlines()] == [["a", "b"], ["x", "0.5", "0.3333"]]
    concept = ccl.granular_concept(CONTEXT, "x4")
    assert str(concept) == "({x4}, (1, 1, 1))"
    assert repr(concept).startswith("FuzzyConcept(extent=")
    space = ccl.attention_space(CONTEXT, CLASSES)["A"]
    assert str(space[0]) == "({x1, x4}, (0.5, 0.5, 0.5), 0.5)"
    assert str(ccl.pseudo_concept(space[:1], [1, 0, 0])) == "({x1, x4}, (0.5, 0.5, 0.5), 0.1667)"
    assert repr(ccl.fit(ROWS, CLASSES)) == (
        "<MSA-CCL (levels, δ 0, λ 0.8) at scale 2: 4 pseudo-concepts>"
    )
    assert str(ccl.learn(from_matrix([[1], [1]]), [*"ab"])) == (
        "MSA-CCL (minmax, δ 0, λ 0.8) without scales (inconsistent): 2 pseudo-concepts"
    )


def test_an_explanation_as_text_and_as_data():
    why = ccl.learn(from_matrix([[0], [1]], ["x", "y"], ["p"]), [*"ab"]).explain([0.75])
    assert why.to_json() == {
        "class": "b",
        "distances": [{"class": "a", "distance": 0.75}, {"class": "b", "distance": 0.25}],
        "extent": ["y"],
        "sources": ["y"],
        "attributes": [{"attribute": "p", "degree": 0.75, "concept": 1, "share": 1}],
    }
    first, *_, last = str(why).splitlines()
    assert first == "class b (least distances: b 0.25, a 0.75)"
    assert last.split() == ["p", "0.75", "1", "100%"]


@pytest.mark.parametrize(("rows", "end"), [(10, "8, 9}."), (11, "8, 9, and 1 more}.")])
def test_an_explanation_shows_ten_objects(rows, end):
    why = ccl.fit([[0]] * rows, ["a"] * rows).explain([0])
    assert str(why).splitlines()[1].endswith(end)
    assert why.shares == {0: 0}


def test_an_explanation_has_the_extent_of_the_top_concept():
    model = ccl.learn(CONTEXT, CLASSES)
    assert [p.extent for p in model.pseudo_concepts("A")] == [
        {"x1", "x2", "x4"},
        {"x1", "x2", "x3", "x4"},
    ]
    assert model.predict([[1, 1, 1], [0.5, 0.25, 0.5]]) == ["B", "A"]
    assert model.degrees([[0.25, 2, -1]]) == [(0.25, 1, 0)]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: from_matrix([[0]], ["x", "y"]), "2 objects but 1 row"),
        (lambda: from_matrix([[1.5]]), "1.5 is not in"),
        (lambda: ccl.decision_classes(CONTEXT, {"x1": "A"}), "'x2' has no class"),
        (lambda: ccl.learn(from_matrix([[], []]), [*"ab"]), "no attributes"),
        (lambda: ccl.fit(ROWS, CLASSES).pseudo_concepts("C"), "one of 'A', 'B'"),
        (lambda: ccl.concept_clusters([], rule="all"), "clusters must be"),
        (lambda: ccl.Settings(delta=1.5), "delta must be"),
        (lambda: ccl.Settings(lam=True), "lam must be"),
        (lambda: ccl.Settings(clusters="all"), "clusters must be"),
        (lambda: ccl.fit(ROWS, CLASSES, scale=True), "a scale is a whole number"),
        (lambda: ccl.fit(ROWS, CLASSES, scale=[1, 0, 1]), "a scale is a whole number"),
    ],
)
def test_bad_arguments(call, message):
    with pytest.raises(InputError, match=message):
        call()


def test_similarity_needs_a_shared_object():
    (x,), (y,) = ccl.attention_space(from_matrix([[0, 1], [1, 0]]), [*"ab"]).values()
    with pytest.raises(InputError, match="share objects"):
        ccl.similarity(x, y)


def test_the_number_of_concepts_is_limited():
    assert len(ccl.fuzzy_concepts(CONTEXT, limit=6)) == 6
    with pytest.raises(LimitError):
        ccl.fuzzy_concepts(CONTEXT, limit=5)


def test_contexts_without_rows_or_columns():
    assert from_matrix([]).attributes == ()
    K = from_matrix([[]])
    assert ccl.MultiScaleContext([K]).at(1) == K


def test_lambda_1_clusters_each_concept_alone():
    space = ccl.attention_space(CONTEXT, CLASSES)["A"]
    assert ccl.concept_clusters(space, 1) == tuple(zip(space))


def test_the_scale_that_a_model_reports():
    assert ccl.fit(ROWS, CLASSES, scale=[1, 2, 9]).scale == (1, 2, 9)
    assert ccl.fit([[0], [9]], [*"ab"], scale=2).scale == 2
    assert ccl.fit(ROWS, CLASSES, membership="minmax").scale is None
    # 0 and 1 share a level, although their raw values differ.
    for membership, consistent in ("levels", False), ("clip", False), ("minmax", True):
        model = ccl.fit([[0], [1], [9]], [*"abb"], membership=membership)
        assert model.consistent is consistent
    assert ccl.fit([[0], [1], [9]], [*"abb"]).scale == 1


def test_a_ladder_by_hand():
    ladder = ccl.Ladder.of([1, 13, 4, 10, *[7] * 6])
    assert ladder == ccl.Ladder(1, 13, Fraction(9), (0, 1, 2, 3, 4))
    assert [ladder.level(value) for value in (-9, 1, 3.9, 4)] == [0, 0, 0, 1]
    assert ladder.edge(2) == 7
    assert [ladder.membership(2, kind)(8.5) for kind in ("levels", "minmax", "clip")] == [
        1 / 3,
        7.5 / 12,
        4.5 / 9,
    ]
    assert (ccl.Ladder.of([5]).edge(1), ccl.Ladder.of([5]).level(9)) == (5, 0)


def test_fuzzy_concepts_are_sorted_by_intent():
    K = from_matrix([[0.5, 0.25], [0.25, 1]])
    intents = [concept.intent for concept in ccl.fuzzy_concepts(K)]
    assert intents == [(0.25, 0.25), (0.25, 1), (0.5, 0.25), (1, 1)]


def test_far_outliers_have_ascending_levels():
    # σ is a little over 10.
    assert ccl.Ladder.of([95, 75, *[0] * 138]).seen == (0, 7, 9)


def test_the_edges_of_a_column_around_zero():
    assert [*map(ccl.Ladder.of([-2, 2]).edge, range(3))] == [-2, 0, 2]


def test_no_attribute_may_pass_the_coarsest_scale():
    with pytest.raises(InputError, match="no scale 3: the coarsest is 2"):
        ccl.multi_scale_context([[0, 0], [1, 1]]).at([1, 3])
