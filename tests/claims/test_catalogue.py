import sys
from contextlib import contextmanager
from doctest import DocTestParser
from importlib import import_module
from inspect import isfunction
from pathlib import Path

import pytest
from hypothesis import strategies as st

from refcca import claims
from refcca.claims.evidence import example, exhaustive, sampled, witness
from refcca.testing.operations import all_operations
from tests.claims.caches import forget_diagrams
from tests.oracle import PACKAGES

ORACLE = tuple(f"refcca.{package}." for package in PACKAGES)
CATALOGUE = claims.catalogue()
DOCS = "\n".join(p.read_text("utf-8") for p in (Path(__file__).parents[2] / "docs").rglob("*.md"))


@contextmanager
def watching(code):
    """Yield the oracle's functions among `code`, and strike each one out when it is called."""
    waiting = {f.__code__: f for f in code if isfunction(f) and f.__module__.startswith(ORACLE)}

    def strike(frame, event, _):
        waiting.pop(frame.f_code, None)
        if not waiting:
            sys.setprofile(None)

    forget_diagrams()
    sys.setprofile(strike)
    try:
        yield waiting.values()
    finally:
        sys.setprofile(None)


@pytest.mark.parametrize("claim", CATALOGUE, ids=lambda claim: claim.id)
def test_evidence_passes(claim):
    with watching(claim.code) as uncalled:
        (result,) = claims.verify(claim.id)
    # The test extra installs every prover, so nothing but slow evidence may be left out.
    left = [o for o in result.outcomes if o.status != "passed" and not o.evidence.thorough]
    assert not left
    assert result.ok
    assert not uncalled, "the evidence never runs this code"


def test_every_claim_is_complete_and_documented():
    for claim in CATALOGUE:
        assert claim.code, claim.id
        assert claim.note or claim.verdict in ("holds", "extension"), claim.id
        assert f"@verdict {claim.id}\n" in DOCS


def test_every_claim_has_evidence_that_needs_no_extra():
    assert not [c.id for c in CATALOGUE if all(e.needs or e.thorough for e in c.evidence)]


@pytest.mark.parametrize("package", PACKAGES)
def test_every_public_function_has_a_claim_or_an_example(package):
    module = import_module(f"refcca.{package}")
    claimed = {function for claim in CATALOGUE for function in claim.code}
    for name in module.__all__:
        if isfunction(function := getattr(module, name)) and function not in claimed:
            examples = DocTestParser().get_examples(function.__doc__)
            assert any(f"{name}(" in e.source for e in examples), name


def test_operations_cite_real_claims():
    assert {op.claim for op in all_operations().values()} <= {claim.id for claim in CATALOGUE}


def is_small(n):
    return n < 3


@pytest.mark.parametrize(
    ("evidence", "objection"),
    [
        (example("", lambda: 1, 2), "expected 2, but got 1"),
        (witness(is_small, "", 0), "the law holds on its witness"),
        (exhaustive(is_small, "", lambda: zip([0, 4, 1])), "false on (4,)"),
        (exhaustive(is_small, "", list), "the domain is empty"),
        (sampled(is_small, "", st.tuples(st.integers(0, 99))), "false on (3,)"),
    ],
)
def test_each_kind_of_evidence_can_fail(evidence, objection):
    assert evidence.run() == objection
