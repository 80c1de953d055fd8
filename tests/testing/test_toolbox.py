"""The toolbox's judges accept every right answer and no wrong one."""

from types import SimpleNamespace

import pytest

from refcca import testing
from refcca.testing.operations.toolbox import OPERATIONS

right = testing.engine_adapter("reference")


def passes(**operations):
    return bool(testing.check(SimpleNamespace(**operations), examples=15))


@pytest.mark.parametrize("name", [operation.name for operation in OPERATIONS])
def test_a_lost_item_is_caught(name):
    assert not passes(**{name: lambda *case: getattr(right, name)(*case)[1:]})


def test_a_conclusion_may_repeat_its_premise_but_not_fall_short():
    assert passes(canonical_basis=lambda *c: [(P, P + C) for P, C in right.canonical_basis(*c)])
    assert not passes(canonical_basis=lambda *c: [(P, C[:1]) for P, C in right.canonical_basis(*c)])


def test_any_of_equal_rows_may_stay():
    def keeps_the_last(objects, attributes, rows):
        return right.reduce_context(objects[::-1], attributes, rows[::-1])

    assert passes(reduce_context=keeps_the_last)
    assert not passes(reduce_context=right.clarify_context)


@pytest.mark.parametrize(("error", "ok"), [(1e-12, True), (1e-6, False), (float("nan"), False)])
def test_the_tolerance(error, ok):
    assert passes(stability=lambda *c: [(A, B, s + error) for A, B, s in right.stability(*c)]) == ok
