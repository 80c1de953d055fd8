from importlib import import_module
from types import SimpleNamespace

import pytest

from refcca import discovery
from refcca.errors import InputError, LimitError, MissingExtraError, needs_extra, require_choice
from refcca.limits import advising, check_limit, check_premises


def test_a_missing_extra_is_named():
    with pytest.raises(MissingExtraError, match=r"needs absent.*'draw' extra"), needs_extra("draw"):
        import_module("absent")


def test_an_option_must_be_one_of_its_choices():
    require_choice("rule", "any", ("any", "all"))
    with pytest.raises(InputError, match="rule must be one of 'any', 'all', not 'some'"):
        require_choice("rule", "some", ("any", "all"))


@pytest.mark.parametrize("check", [check_limit, check_premises])
def test_a_limit_may_be_reached_or_lifted(check):
    check(1000, 1000)
    check(10**9, None)
    with pytest.raises(LimitError, match=r"more than 1,000 .*; use fewer attributes.* --limit"):
        check(1001, 1000)


def test_a_caller_can_give_its_own_advice():
    with pytest.raises(LimitError, match="than 1 rules; sample, or raise"), advising("sample"):
        check_limit(2, 1, "rules")


def test_modules_are_listed_in_order(monkeypatch):
    found = [SimpleNamespace(name=name) for name in "ba"]
    monkeypatch.setattr(discovery, "iter_modules", lambda _: found)
    assert discovery.module_names("refcca") == ["a", "b"]
