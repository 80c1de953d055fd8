from decimal import Decimal
from fractions import Fraction
from itertools import product
from types import SimpleNamespace

import numpy as np
import pytest

from refcca.errors import InputError
from refcca.laws import linguistic_algebra as laws
from refcca.linguistic import AXIOMS, Algebra, Axiom, LinguisticContext, check_algebra

L = Algebra(3)
WORDS = Algebra(3, ["slightly", "", "very"])
CHINESE = Algebra(2, ["有点", "非常"], ["假", "真"])


@pytest.mark.parametrize("algebra", [Algebra(1), Algebra(12), WORDS, CHINESE])
def test_names_parse_back(algebra):
    assert tuple(algebra.parse(str(x)) for x in algebra.values) == algebra.values


def test_a_context_prints():
    K = LinguisticContext.from_matrix(WORDS, [["true", "very false"]], ["x"], ["a", "b"])
    assert str(K) == "   a     b\nx  true  very false"
    assert repr(K) == "<LinguisticContext over L_V(3×2): 1 object, 2 attributes>"


def test_names():
    assert [*map(str, WORDS.values[3:])] == ["slightly true", "true", "very true"]
    assert str(CHINESE.bottom) == "非常假"


@pytest.mark.parametrize("text", ["VERY\u00a0 True", "h3c2", "(h₃, c₂)", "（h3，c2）", "h_3, c_2"])
def test_spellings(text):
    assert WORDS.parse(text) == WORDS.top


@pytest.mark.parametrize("text", ["", "h0c1", "h4c1", "h1c3", "quite true", "h" + "9" * 5000, 3])
def test_unknown_words(text):
    with pytest.raises(InputError, match="which has very false, false, slightly false"):
        WORDS.parse(text)


def test_comparisons_are_the_partial_order():
    for x, y in product(L.values, repeat=2):
        below, above = L.leq(x, y), L.leq(y, x)
        assert (x <= y, x >= y, x < y, x > y) == (below, above, below > above, above > below)
    assert [sum(not x < t for x in L.values) for t in L.values] == [6, 5, 4, 5, 3, 1]


@pytest.mark.parametrize("name", ["leq", "incomparable", "join", "meet", "implies", "multiply"])
def test_values_of_two_algebras(name):
    with pytest.raises(InputError, match=r"very true is a value of .* as \(h3, c1\) is"):
        getattr(L, name)(L.bottom, WORDS.top)
    assert getattr(L, name)(Algebra(3).top, L.top) == getattr(L, name)(L.top, L.top)


@pytest.mark.parametrize(
    ("build", "message"),
    [
        (lambda: Algebra(0), "at least 1"),
        (lambda: Algebra(2.0), "whole number"),
        (lambda: Algebra(2, ["a"]), "n is 2, but 1"),
        (lambda: Algebra(2, ["a", "A"]), "both be called"),
        (lambda: Algebra(2, {"a", "b"}), "in order"),
        (lambda: Algebra(1, ["a"], ["no"]), "two truths"),
        (lambda: Algebra(1, ["a"], ["no", " "]), "two truths"),
        (lambda: Algebra(1, truths=["no", "yes"]), "hedges need names"),
        (lambda: L.value(4, True), "from 1 to 3"),
        (lambda: L.value(1, 1), "True .c2. or False"),
        (lambda: L.negate(WORDS.top), r"of Algebra\(3, hedges=.*, not of Algebra\(3\)$"),
        (lambda: L.top <= 1, "not a linguistic value"),
        (lambda: LinguisticContext.from_matrix(3, []), "expected an algebra"),
        (lambda: LinguisticContext.from_matrix(L, [[L.top, WORDS.top]]), "object 0, attribute 1"),
        (lambda: LinguisticContext.from_matrix(L, [[L.top]]).cut(WORDS.top), "is a value of"),
        (lambda: LinguisticContext.from_matrix(L, [[L.top]])[0, 1], "unknown attribute 1"),
        (lambda: LinguisticContext.from_matrix(L, [[L.top]])[1, 0], "unknown object 1"),
        (lambda: LinguisticContext.from_numbers(L, [[1]], rule="mean"), "rule must be"),
        (lambda: LinguisticContext.from_numbers(3, [[1]], rule="rank"), "expected an algebra"),
        (lambda: LinguisticContext.from_numbers(L, [[0, 2]], rule="unit"), "attribute 1: 2 is not"),
        (lambda: LinguisticContext.from_numbers(L, [[np.nan]], rule="rank"), "not a finite"),
        (lambda: LinguisticContext.from_numbers(L, [["1"]], rule="rank"), "not a finite"),
        (lambda: check_algebra(SimpleNamespace(values=[0])), "has no `top`"),
        (lambda: check_algebra(SimpleNamespace(**dict.fromkeys(dir(L), ()))), "has no values"),
    ],
)
def test_bad_input(build, message):
    with pytest.raises(InputError, match=message):
        build()


@pytest.mark.parametrize("number", [0.3, np.float32(0.3), Decimal("0.3"), Fraction(3, 10)])
def test_a_boundary_is_met_exactly(number):
    five = Algebra(5)
    assert LinguisticContext.from_numbers(five, [[number]], rule="unit")[0, 0] == five.values[3]


def test_constant_huge_and_empty_columns():
    K = LinguisticContext.from_numbers(L, [[7, 10**400], [7, 0]], rule="range")
    assert K.cells == ((L.bottom, L.top), (L.bottom, L.bottom))
    assert LinguisticContext.from_numbers(L, [], None, ["a"], rule="range").attributes == ("a",)


def test_checker_names_axiom_and_triple():
    printed = {"6": Axiom("as printed", laws.printed_axiom_6)}
    (violation,) = check_algebra(L, printed)
    assert violation.axiom == "6"
    assert not laws.printed_axiom_6(L, *violation.triple)


def test_checker_notices_every_wrong_table_entry():
    small = Algebra(2)
    parts = {name: getattr(small, name) for name in ("values", "top", "bottom", "negate")}
    parts |= {"join": small.join, "meet": small.meet, "implies": small.implies}
    for name, a, b, wrong in product(["join", "meet", "implies"], *[small.values] * 2, [0, 1]):
        table = {(x, y): parts[name](x, y) for x, y in product(small.values, repeat=2)}
        table[a, b] = small.negate(table[a, b]) if wrong else "stranger"
        broken = SimpleNamespace(**{**parts, name: lambda x, y, table=table: table[x, y]})
        axiom = check_algebra(broken)[0].axiom
        assert axiom in AXIOMS if wrong else axiom == "closure"
