"""The papers' statements, our verdicts on them, and runnable evidence."""

from refcca.claims.model import Claim, Evidence, Strength, Verdict
from refcca.claims.runner import Outcome, Verification, catalogue, paper_names, verify

__all__ = [
    "Claim",
    "Evidence",
    "Outcome",
    "Strength",
    "Verdict",
    "Verification",
    "catalogue",
    "paper_names",
    "verify",
]
