import pytest

from refcca import Context, InputError, LimitError, fast, fca, multilevel
from refcca.examples.multilevel import TABLE_2, TABLE_3
from refcca.multilevel import Hierarchy, generalize, generalize_many, refine, refine_many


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
        (lambda: Hierarchy({"m": ["a", "z"]}).context(TABLE_2, 1), "unknown attribute 'z'"),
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
