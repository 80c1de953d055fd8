from pathlib import Path

import pytest
from hypothesis import strategies as st

from refcca import claims
from refcca.claims.evidence import example, exhaustive, sampled, witness
from refcca.testing.operations import all_operations

CATALOGUE = claims.catalogue()
DOCS = "\n".join(p.read_text("utf-8") for p in (Path(__file__).parents[2] / "docs").rglob("*.md"))


@pytest.mark.parametrize("claim", CATALOGUE, ids=lambda claim: claim.id)
def test_evidence_passes(claim):
    (result,) = claims.verify(claim.id)
    # The test extra installs every prover, so nothing but slow evidence may be left out.
    left = [o for o in result.outcomes if o.status != "passed" and not o.evidence.thorough]
    assert not left
    assert result.ok


def test_every_claim_is_complete_and_documented():
    for claim in CATALOGUE:
        assert claim.code, claim.id
        assert claim.note or claim.verdict in ("holds", "extension"), claim.id
        assert f"@verdict {claim.id}\n" in DOCS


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
