import json
from types import SimpleNamespace

import pytest

from refcca import InputError, testing

right = testing.engine_adapter("reference")


def check(**operations):
    return testing.check(SimpleNamespace(**operations))


def test_the_fast_path_passes_every_operation(refcca):
    report = json.loads(refcca("check", "refcca.fast", "--examples", 25, "--json").stdout)
    assert report["ok"]
    assert not report["not_tested"]


def test_a_forgotten_bottom_is_shrunk_to_one_cell():
    def concepts(objects, attributes, rows):
        return [pair for pair in right.concepts(objects, attributes, rows) if pair[0] or not rows]

    report = check(concepts=concepts)
    failure = report.results[0].failure
    assert not report
    assert failure.input == "    m0\ng0  ."
    assert failure.reason == "({}, {m0}) is missing"
    assert (failure.expected, failure.received) == ("({g0}, {})\n({}, {m0})", "({g0}, {})")


def test_any_order_and_container_passes_even_if_the_input_is_spoilt():
    def concepts(objects, attributes, rows):
        answer = right.concepts(objects, attributes, rows)
        rows.clear()
        return ((iter(A), set(B)) for A, B in reversed(answer))

    assert check(concepts=concepts)


@pytest.mark.parametrize(
    ("operations", "reason"),
    [
        ({"concepts": lambda *case: right.concepts(*case) * 2}, "is repeated"),
        ({"concepts": lambda *case: None}, "wrong shape"),
        ({"concepts": lambda *case: 1 / 0}, "raised"),
        ({"concepts": lambda G, M, rows: right.concepts(G[:64], M, rows[:64])}, "is missing"),
        ({"covers": lambda *case: [pair[::-1] for pair in right.covers(*case)]}, "not belong"),
    ],
)
def test_wrong_answers_are_caught(operations, reason):
    assert reason in check(**operations).results[0].failure.reason


def test_testing_nothing_is_never_a_pass():
    def declines(*case):
        raise NotImplementedError

    assert not check(concepts=declines)
    with pytest.raises(InputError, match="none of the operations"):
        check(concept=declines)


def test_exit_status(refcca):
    refcca("check", "docs/data/forgetful.py", status=1)
    assert "cannot load nowhere" in refcca("check", "nowhere", status=2).stderr
