"""A claim: one statement of a paper, our verdict on it, and the evidence."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

Verdict = Literal["holds", "corrected", "refuted", "interpreted", "not-reproduced", "extension"]
Strength = Literal["proved on the code", "proved on a model", "exhaustive", "sampled", "example"]


@dataclass(frozen=True)
class Evidence:
    """One runnable check.

    Attributes:
        strength: How much a pass shows.
        summary: What is checked, and on what.
        run: Returns `None` on a pass, and otherwise what went wrong.
        needs: An optional module without which it cannot run.
        thorough: Whether it is so slow that it runs only on request.
    """

    strength: Strength
    summary: str
    run: Callable[[], str | None]
    needs: str | None = None
    thorough: bool = False


@dataclass(frozen=True)
class Claim:
    """A numbered item of a paper, or a law of ours.

    Attributes:
        id: Such as `multilevel/definition-7`. The docs' anchor is the part after the slash.
        statement: What the item says, in our words.
        verdict: What we found.
        code: The functions and classes that implement it.
        evidence: The checks behind the verdict.
        note: The erratum or the reading, with its reason.
    """

    id: str
    statement: str
    verdict: Verdict
    code: Sequence[Callable[..., Any]]
    evidence: Sequence[Evidence]
    note: str = ""
