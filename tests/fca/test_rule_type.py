from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from refcca import Context, fca
from refcca.errors import InputError, LimitError
from refcca.fca.rules import (
    AssociationRule,
    exact_share,
    rule_table,
    rules_among,
    share_text,
    strength,
)
from refcca.testing.strategies import contexts

SHARES = st.fractions(0, 1, max_denominator=6)
CHAIN = Context.from_rows({1: ["a"], 2: ["a", "b, c"], 3: []})


@given(contexts(max_objects=6, max_attributes=4), SHARES, SHARES)
def test_rules_are_those_that_counting_rows_gives(K, support, confidence):
    def count(B):
        return sum(B <= row for row in K.object_intents)

    n, intents = len(K.objects), [concept.intent for concept in fca.concepts(K)]
    expected = [
        (B2, B1 - B2, Fraction(count(B1), n), Fraction(count(B1), count(B2)))
        for B1 in intents
        for B2 in intents
        if B2 < B1 and count(B1) >= max(support * n, confidence * count(B2))
    ]
    rules = fca.association_rules(K, min_support=support, min_confidence=confidence)
    assert [(r.premise, r.conclusion, r.support, r.confidence) for r in rules] == expected


@pytest.mark.parametrize("value", [0.28, np.float32(0.28), Decimal("0.28"), Fraction(7, 25)])
def test_a_share_is_the_decimal_that_was_typed(value):
    assert exact_share(value, "x") == Fraction(7, 25)


@pytest.mark.parametrize("value", [-0.1, 2, float("nan"), Decimal("nan"), "0.5", None, [0.5], 1j])
def test_a_bad_share_is_named(value):
    with pytest.raises(InputError, match="min_confidence must be a number from 0 to 1"):
        rules_among([], 1, min_confidence=value)


def test_limit():
    assert len(rules_among(fca.concepts(CHAIN), 3, limit=3)) == 3
    with pytest.raises(LimitError, match=r"more than 2 rules.*min_confidence=.*--min-confidence"):
        rules_among(fca.concepts(CHAIN), 3, limit=2)


def test_table():
    rules = sorted(rules_among(fca.concepts(CHAIN), 3), key=strength)
    assert rule_table(rules, CHAIN.attributes, rounded=True)[1:] == [
        ["{}", "{a}", "0.667", "0.667"],
        ["{a}", '{"b, c"}', "0.333", "0.5"],
        ["{}", '{a, "b, c"}', "0.333", "0.333"],
    ]
    assert [share_text(x) for x in (0, 0.00002, 0.00044)] == ["0", "0.00002", "0.0004"]


def test_text_is_quoted_when_it_is_refused():
    for value, shown in ("0.5", "'0.5'"), (Fraction(3, 2), "3/2"):
        with pytest.raises(InputError, match=f"not {shown}$"):
            exact_share(value, "x")


def test_support_breaks_a_tie_of_confidence():
    rare, common = (AssociationRule({"a"}, {"b"}, Fraction(n, 8), Fraction(1, 2)) for n in (1, 2))
    assert sorted([rare, common], key=strength) == [common, rare]
    assert eval(repr(rare)) == rare


def test_booleans_are_shares():
    assert [exact_share(b, "support") for b in (False, True, np.False_, np.True_)] == [0, 1, 0, 1]
