"""The kit's own test, with its default settings. Set REFCCA_SEEDS=10 to run ten seeds."""

import os
from importlib import import_module

import pytest

from refcca import claims, testing
from refcca.discovery import module_names
from refcca.testing.adapter import read_adapter
from refcca.testing.trial import Trial
from tests.testing import implementations

ALL = [
    member
    for name in module_names(implementations.__name__)
    for member in vars(import_module(f"{implementations.__name__}.{name}")).values()
    if hasattr(member, "is_right")
]
WRONG, RIGHT = [x for x in ALL if not x.is_right], [x for x in ALL if x.is_right]

NO_ANSWER_TO_GET_WRONG = {
    "a figure or a table": {
        *("ccl/stability", "ccl/table-4", "linguistic/table-6"),
        *("multilevel/table-3", "multilevel/example-3"),
    },
    "a cost, or a word in the prose": {"linguistic/complexity", "linguistic/class-bound"},
    "the schedule of a random search, which may end at any weights": {"fcm/steps-b-to-h"},
}

seeds = pytest.mark.parametrize("seed", range(int(os.environ.get("REFCCA_SEEDS", "1"))))


@seeds
@pytest.mark.parametrize("implementation", WRONG, ids=str)
def test_a_wrong_implementation_is_caught(implementation, seed, record_property):
    (result,) = testing.check(implementation.adapter, seed=seed).results
    # An exception would be a slip in the implementation, not the mistake that it stands for.
    assert [failure.kind for failure in result.failures] == ["wrong answer"], str(result)
    record_property("found by", result.failure.vector or "generated input")
    # The vectors of `simulate` resemble faults that we knew of in other packages.
    assert implementation.operation != "simulate" or not result.failure.vector


@seeds
@pytest.mark.parametrize("implementation", RIGHT, ids=str)
def test_a_right_implementation_passes(implementation, seed):
    report = testing.check(implementation.adapter, seed=seed)
    assert report, str(report)


@pytest.mark.parametrize("implementation", [w for w in WRONG if w.vector], ids=str)
def test_a_vector_catches_the_mistake_that_it_names(implementation):
    operation = testing.all_operations()[implementation.operation]
    (vector,) = [v for v in testing.all_vectors(operation.name) if v.name == implementation.vector]
    trial = Trial(read_adapter(implementation.adapter), operation, seed=0, examples=1)
    assert trial.examine(vector.case).kind == "wrong answer"


def test_every_operation_has_a_wrong_implementation():
    assert {w.operation for w in WRONG} == set(testing.all_operations())


def test_every_erratum_is_implemented_as_printed_and_has_a_vector():
    errata = {claim.id for claim in claims.catalogue() if claim.verdict in ("corrected", "refuted")}
    printed = {erratum for w in WRONG if w.vector for erratum in w.errata}
    assert printed == errata.difference(*NO_ANSWER_TO_GET_WRONG.values())
