import pytest

from refcca import Context, InputError, LimitError, fast, fca, multilevel
from refcca.examples.multilevel import EXAMPLE_1, ONE_PART, TABLE_2, TABLE_3
from refcca.multilevel import (
    Hierarchy,
    generalize,
    generalize_many,
    insert_attribute,
    refine,
    refine_concept,
    refine_many,
)

GIFTED = fca.Concept(frozenset({"s1", "s3"}), frozenset("ab"))
ALL_OF_ONE = fca.Concept(frozenset({"s1"}), frozenset())


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda: refine(TABLE_2, "a", {"p": ["s1"], "q": []}), "'s3' has 'a' but none"),
        (lambda: refine(TABLE_2, "a", {"p": ["s1", "s3"], "q": ["s2"]}), "'s2' lacks 'a'"),
        (lambda: refine(TABLE_2, "a", {"p": ["s1"], "q": ["s3"]}, rule="all"), "'s1'.*not all"),
        (lambda: refine(TABLE_2, "a", {"p": ["s1", "s3"]}), "at least two parts"),
        (lambda: refine(TABLE_2, "a", {"p": ["s1"], "c": ["s3"]}), "'c' is repeated"),
        (lambda: refine(TABLE_2, "a", {"p": ["s1"], "q": ["s9"]}), "unknown object 's9'"),
        (lambda: refine(TABLE_2, "z", {}), "unknown attribute 'z'"),
        (lambda: generalize(TABLE_2, ["a", "b"], "c"), "'c' is repeated"),
        (lambda: generalize(TABLE_2, ["a", "b"], "m", rule="or"), "rule must be"),
        (lambda: generalize_many(TABLE_2, {"m": ["a", "b"], "n": ["b", "c"]}), "'b' is a part of"),
        (lambda: Hierarchy({"a": ["b", "x"], "b": ["a", "y"]}), "part of itself"),
        (lambda: Hierarchy({"m": ["a", "b"]}, rule={"n": "all"}), "unknown coarse attribute 'n'"),
        (lambda: Hierarchy({"m": ["a", "z"]}).context(TABLE_2, 1), "'z' is a part of 'm', but"),
        (lambda: Hierarchy({"m": ["a", "b"]}, rule="or"), "rule must be"),
        (lambda: Hierarchy({"m": {"a": ["x", "y"], "b": []}}), "'m': list the parts"),
        (lambda: Hierarchy({"m": ["a", "a"]}), "part 'a' is repeated"),
        (lambda: Hierarchy([("m", ["a", "b"])]), "expected a mapping"),
        (lambda: refine(TABLE_2, "b", ["b1", "b2"]), "each part to its objects, not a list"),
        (lambda: refine_many(TABLE_2, ["b"]), "expected a mapping"),
        (lambda: generalize_many(TABLE_2, [["a", "b"]]), "expected a mapping"),
        (lambda: refine_concept(GIFTED, "B", ["b1", "b2"], TABLE_3), "unknown attribute 'b'"),
        (lambda: refine_concept(GIFTED, "b", [], TABLE_3), "at least two parts"),
        (lambda: refine_concept(ALL_OF_ONE, "b", ["b1", "b2"], ONE_PART), "does not stay"),
        (lambda: insert_attribute(fca.concepts(TABLE_2), "a", ["s2"]), "'a' already"),
        (lambda: insert_attribute(fca.concepts(TABLE_2), "d", "s2"), "collection of objects"),
        (lambda: Hierarchy({"c": ["a", "b"]}).context(TABLE_2), "cannot also be a column"),
        (lambda: Hierarchy({"m": ["a", "b"]}).context(TABLE_2, 2), "level must be one of 0, 1"),
        (lambda: Hierarchy({"m": ["a", "b"]}).view(TABLE_2).refine("c"), "coarse attribute 'c'"),
    ],
)
def test_bad_input_is_named(change, message):
    with pytest.raises(InputError, match=message):
        change()


def test_several_groups_change_at_once():
    splits = {"a": {"a1": ["s1"], "a2": ["s3"]}, "c": {"c1": ["s2", "s4"], "c2": ["s4", "s5"]}}
    finer = refine_many(TABLE_2, splits)
    assert finer.attributes == ("a1", "a2", "b", "c1", "c2")
    assert finer.rows["s4"] == {"b", "c1", "c2"}
    assert generalize_many(finer, splits) == TABLE_2
    assert multilevel.update_concepts(fca.concepts(TABLE_2), TABLE_2, finer) == fca.concepts(finer)


def test_each_coarse_attribute_has_its_own_rule():
    hierarchy = Hierarchy({"b": ["b1", "b2"], "gifted": ["a", "b"]}, rule={"gifted": "all"})
    assert hierarchy.context(TABLE_3).columns["gifted"] == {"s1", "s3"}
    assert hierarchy.context(TABLE_3, refine=["b"]) == TABLE_3


@pytest.mark.parametrize("engine", [multilevel, fast])
def test_update_refuses_what_it_cannot_use(engine):
    with pytest.raises(InputError, match="not the concepts of the old context"):
        engine.update_concepts(fast.concepts(TABLE_2), TABLE_3, TABLE_2)
    with pytest.raises(InputError, match="'s2' is in only one"):
        engine.update_concepts(fca.concepts(TABLE_2), TABLE_2, Context.from_rows({"s1": []}))
    with pytest.raises(LimitError):
        engine.update_concepts(fca.concepts(TABLE_2), TABLE_2, TABLE_3, limit=9)


@pytest.mark.parametrize("engine", [multilevel, fast])
def test_update_takes_an_iterator(engine):
    updated = engine.update_concepts(iter(fca.concepts(TABLE_2)), TABLE_2, TABLE_3)
    assert updated == fca.concepts(TABLE_3)


@pytest.mark.parametrize("engine", [multilevel, fast])
@pytest.mark.parametrize("search", [fca.concepts, fast.concepts])
def test_update_refuses_an_iceberg(engine, search):
    with pytest.raises(InputError, match=r"\(\{s1, s3\}, \{a, b\}\) is missing"):
        engine.update_concepts(search(TABLE_2, min_support=3), TABLE_2, TABLE_3)


@pytest.mark.parametrize("engine", [multilevel, fast])
def test_update_refuses_bare_pairs(engine):
    pairs = [(set(A), set(B)) for A, B in fca.concepts(TABLE_2)]
    with pytest.raises(InputError, match="expected Concept values"):
        engine.update_concepts(pairs, TABLE_2, TABLE_3)


def test_update_stops_in_the_step_that_passes_the_limit():
    """Inserting b1 gives six concepts with objects."""
    steps = multilevel.trace_update(fca.concepts(TABLE_2), TABLE_2, TABLE_3, limit=5)
    assert [next(steps).number for _ in range(3)] == [1, 2, 3]
    with pytest.raises(LimitError):
        next(steps)


def test_static_construction_has_an_exact_limit():
    assert len(multilevel.static_concepts(TABLE_2, limit=6)) == 6
    with pytest.raises(LimitError, match="more than 5 concepts"):
        multilevel.static_concepts(TABLE_2, limit=5)


def test_insertion_takes_iterators():
    before = fca.concepts(TABLE_2.restricted_to(["a", "b"]))
    assert {*insert_attribute(iter(before), "c", iter(["s2", "s4", "s5"]))} == EXAMPLE_1


def test_a_view_keeps_its_limit():
    hierarchy = Hierarchy({"b": ["b1", "b2"]})
    view = hierarchy.view(TABLE_3, limit=6)
    for passes_it in (lambda: view.refine("b"), lambda: hierarchy.view(TABLE_3, limit=5)):
        with pytest.raises(LimitError, match="use fewer attributes, or raise"):
            passes_it()


def test_a_deep_hierarchy_with_mixed_rules():
    parts = {"top": ["x", "y", "z"], "x": ["a", "b"], "y": ["c", "d"], "z": ["e", "f"]}
    hierarchy = Hierarchy(parts, rule={"y": "all"})
    finest = Context.from_rows({1: ["a", "c"], 2: ["c", "d"], 3: ["f"], 4: ["d"]}, [*"abcdef"])
    middle = Context.from_rows({1: ["x"], 2: ["y"], 3: ["z"], 4: []})
    assert hierarchy.context(finest, 1) == middle
    assert hierarchy.context(finest).columns == {"top": {1, 2, 3}}
    assert hierarchy.ancestors("d") == ["y", "top"]
    assert eval(repr(hierarchy)).context(finest, 1) == middle


def test_an_empty_hierarchy_has_one_level():
    assert [Hierarchy({}).context(TABLE_2, level) for level in Hierarchy({}).levels] == [TABLE_2]


def test_views_and_steps_are_readable():
    view = Hierarchy({"b": ["b1", "b2"]}).view(TABLE_3)
    assert repr(view) == "<View: attributes ('a', 'b', 'c'), 6 concepts>"
    step = multilevel.Step(2, "remove", (GIFTED,), (ALL_OF_ONE,))
    assert str(step) == "Step 2: remove\n  ({s1, s3}, {a, b})\n  ({s1}, {}) set aside"


def test_update_names_the_first_missing_concept():
    top, *_, bottom = fca.concepts(TABLE_2)
    with pytest.raises(InputError, match=r"\{c\}\) is missing"):
        multilevel.update_concepts([top, bottom], TABLE_2, TABLE_3)
