"""Look claims up, and run their evidence."""

from dataclasses import dataclass
from importlib import import_module
from importlib.util import find_spec
from typing import Any, Literal

from refcca.claims.model import Claim, Evidence
from refcca.discovery import module_names
from refcca.errors import InputError, require_choice
from refcca.progress import tracked

_PAPERS = "refcca.claims.papers"


@dataclass(frozen=True)
class Outcome:
    """What happened to one piece of evidence, and why if it did not pass."""

    evidence: Evidence
    status: Literal["passed", "failed", "not run"]
    detail: str = ""


@dataclass(frozen=True)
class Verification:
    """A claim with the outcome of each piece of its evidence."""

    claim: Claim
    outcomes: tuple[Outcome, ...]

    @property
    def ok(self) -> bool:
        """Whether some evidence passed and none failed."""
        statuses = {outcome.status for outcome in self.outcomes}
        return "passed" in statuses and "failed" not in statuses

    def to_json(self) -> dict[str, Any]:
        """Return the verification as plain data."""
        evidence = [
            {
                "strength": outcome.evidence.strength,
                "summary": outcome.evidence.summary,
                "status": outcome.status,
                "detail": outcome.detail,
            }
            for outcome in self.outcomes
        ]
        claim = self.claim
        return {"id": claim.id, "verdict": claim.verdict, "evidence": evidence, "ok": self.ok}


def paper_names() -> list[str]:
    """Return the names under which the catalogue is filed."""
    return module_names(_PAPERS)


def catalogue(selection: str | None = None) -> list[Claim]:
    """Return all claims, those of one paper, or the one with a given id."""
    if selection is None:
        return [claim for paper in paper_names() for claim in catalogue(paper)]
    paper, _, item = selection.partition("/")
    require_choice("the paper", paper, tuple(paper_names()))
    claims: list[Claim] = import_module(f"{_PAPERS}.{paper}").CLAIMS
    if chosen := [claim for claim in claims if not item or claim.id == selection]:
        return chosen
    raise InputError(f"there is no claim {selection!r}; `refcca verify {paper}` lists them")


def verify(
    selection: str | None = None, *, thorough: bool = False, progress: bool = False
) -> list[Verification]:
    """Run the evidence of the claims that `catalogue` selects."""
    return [
        Verification(claim, tuple(_run(evidence, thorough) for evidence in claim.evidence))
        for claim in tracked(catalogue(selection), "verifying", progress)
    ]


def _run(evidence: Evidence, thorough: bool) -> Outcome:
    if evidence.needs and not find_spec(evidence.needs):
        return Outcome(evidence, "not run", f"{evidence.needs} is not installed")
    if evidence.thorough and not thorough:
        return Outcome(evidence, "not run", "runs with --thorough")
    try:
        objection = evidence.run()
    except Exception as error:
        objection = f"raised {error!r}"
    return Outcome(evidence, "failed", objection) if objection else Outcome(evidence, "passed")
