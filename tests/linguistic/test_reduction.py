import pickle
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from refcca import Context, fast, linguistic, read_context
from refcca.errors import InputError, LimitError
from refcca.examples.linguistic import TABLE_2_CUT as K
from refcca.linguistic.reduction import reducts_from
from refcca.reproduce.linguistic import run
from refcca.testing.operation import context_case
from refcca.testing.operations.linguistic import OPERATIONS
from refcca.testing.strategies import contexts, large_contexts

ENGINES = pytest.mark.parametrize("engine", [linguistic, fast], ids=["reference", "fast"])


def written(diagram):
    return (
        str(diagram).translate(str.maketrans("\n", " ", "{}, ")).replace("(", "").replace(")", "")
    )


@ENGINES
def test_figures_5e_and_7(engine):
    assert written(engine.diagram(K)) == "12345 c1245 a3 bc12* cd45* ae3* abc2 acd4* abce2*"
    figure_7 = engine.llar(K, first=["a", "c"]).step_diagram(1)
    assert written(figure_7) == "12345 a234 b1* d5* ae23* ad4* abe2*"


@settings(max_examples=150)
@given(contexts(max_objects=9, max_attributes=9) | large_contexts(), st.booleans(), st.data())
def test_fast_agrees_step_for_step(context, scan_root, data):
    first = data.draw(st.permutations(context.attributes[:3]))[: data.draw(st.integers(0, 3))]
    options = {"scan_root": scan_root, "first": first}
    assert fast.llar(context, **options) == linguistic.llar(context, **options)
    assert fast.diagram(context) == linguistic.diagram(context)
    assert fast.core(context) == linguistic.core(context)


@pytest.mark.parametrize("shape", [(0, 0), (1, 3), (9, 9), (70, 12), (3, 70), (600, 11)])
def test_fast_agrees_on_random_tables(shape):
    random = Random(0)
    rows = [[random.random() < 0.4 for _ in range(shape[1])] for _ in range(shape[0])]
    context = Context.from_matrix(rows)
    assert fast.reducts(context) == linguistic.reducts(context)
    assert fast.llar(context) == linguistic.llar(context)
    assert fast.llar(context).reduct in fast.reducts(context)


@ENGINES
def test_depth_is_not_limited_by_recursion(engine):
    diagram = engine.diagram(Context.from_rows({"x": range(1200), "y": range(1100)}))
    assert [len(node.attributes) for node in diagram.linked] == [1100, 1200]
    assert pickle.loads(pickle.dumps(diagram)) == diagram
    assert str(diagram).endswith("and 1,101 more")


@ENGINES
def test_too_many_reducts(engine):
    # Each object has two attributes of its own, and one of the two will do.
    def twins(count):
        return Context.from_rows({-1: [], **{g: [(g, 0), (g, 1)] for g in range(count)}})

    assert len(engine.reducts(twins(5), limit=32)) == 32
    with pytest.raises(LimitError, match="more than 31 reducts"):
        engine.reducts(twins(5), limit=31)
    with pytest.raises(LimitError, match="more than 10,000 reducts"):
        engine.reducts(twins(40))


@ENGINES
def test_none_is_a_label(engine):
    result = engine.llar(Context.from_rows({None: [None, 0], 0: [None]}))
    assert result.steps == ((None, True, frozenset()), (0, False, None))


@ENGINES
@pytest.mark.parametrize(
    ("first", "message"),
    [(["z"], "unknown attribute 'z'"), (["c", "c"], "deleted"), ("c", "collection")],
)
def test_bad_steering(engine, first, message):
    with pytest.raises(InputError, match=message):
        engine.llar(K, first=first)


@pytest.mark.parametrize(
    ("function", "arguments"),
    [
        (linguistic.llar, []),
        (linguistic.diagram, []),
        (linguistic.differences, []),
        (linguistic.is_reduct, [[0]]),
        (linguistic.maximal_common_attributes, []),
        (linguistic.is_common_attribute, [0, [0]]),
        (linguistic.unique_attributes, []),
    ],
)
def test_a_forgotten_cut(function, arguments):
    uncut = linguistic.LinguisticContext.from_matrix(linguistic.Algebra(1), [["h1c1"]])
    with pytest.raises(InputError, match=r"\.cut\(trust\)"):
        function(uncut, *arguments)


def test_results_print():
    result = linguistic.llar(K, first=["e", "d"])
    assert [step.at for step in result.steps[:2]] == [{"a"}, {"c"}]
    assert repr(result) == "<Reduction to {a, b, c} in 5 steps>"
    assert repr(linguistic.diagram(K)) == "<Diagram: 9 nodes, 5 linked>"
    assert repr(linguistic.diagram(K).nodes[2]) == "Node(attributes={'a'}, objects={3})"


def test_differences_keep_the_order_in_which_they_are_met():
    square = Context.from_rows({1: [], 2: ["a"], 3: ["b"], 4: ["a", "b"], 5: ["a", "c"]})
    assert linguistic.differences(square) == [{"a"}, {"b"}, {"c"}]


def random_clauses(seed):
    random = Random(seed)
    return [random.sample(range(7), 3) for _ in range(6)]


# In {1, 2, 3, 4}, column 2 is redundant only through all three others together.
LATE_REDUNDANCY = [(0, 1, 2), (0, 2, 4), (0, 3), (1, 5), (2, 3), (4, 5)]


@pytest.mark.parametrize("clauses", [*map(random_clauses, range(5)), LATE_REDUNDANCY])
def test_reducts_are_the_minimal_hitting_sets_in_order(clauses):
    clauses = [*map(frozenset, clauses)]
    by_size = (frozenset(D) for size in range(8) for D in combinations(range(7), size))
    hitting = [D for D in by_size if all(D & clause for clause in clauses)]
    minimal = tuple(D for D in hitting if not any(other < D for other in hitting))
    assert reducts_from(clauses, range(7), None) == minimal


def test_bad_diagram_arguments():
    diagram = linguistic.diagram(K)
    with pytest.raises(InputError, match="same objects"):
        linguistic.class_equivalent(diagram, linguistic.diagram(K.transposed()))
    with pytest.raises(InputError, match="not a node"):
        diagram.children(diagram.bottom)


FIGURE_5E = [("", "12345"), ("c", "1245"), ("a", "3"), ("bc", "12"), ("cd", "45"), ("ae", "3")]
FIGURE_5E += [("abc", "2"), ("acd", "4"), ("abce", "2")]


def nodes(pairs):
    return [[[*B], [*X]] for B, X in pairs]


@pytest.mark.parametrize(
    ("name", "answer", "objection"),
    [
        ("reduct", [*"dca"], None),
        ("reduct", [*"abcd"], "not minimal"),
        ("reduct", [*"bcde"], "{4, 5}"),
        ("reducts", [[*D] for D in ("acd", "abe", "abd", "cba")], None),
        ("reducts", [[*D] for D in ("acd", "abe", "abd")], "{a, b, c} is missing"),
        ("reducts", [[*D] for D in ("acd", "abe", "abd", "abc", "abc")], "repeated"),
        ("core", ["a"], None),
        ("core", ["b"], "a is missing; b does not belong"),
        ("partial_order_diagram", nodes(FIGURE_5E[::-1]), None),
        ("partial_order_diagram", nodes([*FIGURE_5E[:2], ("e", "3"), *FIGURE_5E[3:]]), None),
        ("partial_order_diagram", nodes(FIGURE_5E[1:]), "root"),
        ("partial_order_diagram", nodes(FIGURE_5E[:-1]), "lacks a child"),
        ("partial_order_diagram", nodes([*FIGURE_5E, ("e", "3")]), "does not belong"),
    ],
)
def test_judges(name, answer, objection):
    (operation,) = (op for op in OPERATIONS if op.name == name)
    case = {**context_case(K), "objects": [*"12345"]}
    verdict = operation.judge(case, operation.solve("reference", *case.values()), answer)
    assert verdict is None if objection is None else objection in verdict


def test_judges_of_values():
    operations, cut = OPERATIONS[:2]
    right = {"leq": False, "join": (3, True), "meet": (2, False), "negate": (1, True)}
    expected = operations.solve("reference", 3, [1, False], [2, True])
    assert operations.judge({}, expected, {**right, "implies": (2, True)}) is None
    assert "implies" in operations.judge({}, expected, {**right, "implies": (3, True)})
    expected = cut.solve("reference", 3, [[[1, False], [1, True]]], [2, True])
    assert cut.judge({}, expected, [(True, False)]) is None
    assert "[0][0]" in cut.judge({}, expected, [(False, False)])
    assert "0 items, not 1" in cut.judge({}, expected, [])


def test_mushroom(data):
    mushroom = read_context(data / "contexts" / "mushroom.cxt")
    assert linguistic.is_reduct(mushroom, fast.llar(mushroom).reduct)


def test_experiments_have_the_papers_sizes(data):
    report = run(data / "datasets", engine="fast")
    assert report.ok
    assert [row[1:3] for row in report.tables[0].rows] == [
        (4, 150),
        (9, 214),
        (33, 351),
        (11, 1599),
    ]
    assert len(report.tables[2].rows) == 12
