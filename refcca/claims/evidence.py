"""Build evidence from laws and proofs."""

from collections.abc import Callable, Iterable
from typing import Any

from hypothesis import strategies as st

from refcca.claims.model import Evidence, Strength
from refcca.testing.search import smallest_fault

Law = Callable[..., bool]
Arguments = tuple[Any, ...]


def example(summary: str, compute: Callable[[], object], expected: object) -> Evidence:
    """Check a computed value against one from a paper or a hand calculation."""

    def run() -> str | None:
        value = compute()
        return None if value == expected else f"expected {expected!r}, but got {value!r}"

    return Evidence("example", summary, run)


def witness(law: Law, where: str, *arguments: Any) -> Evidence:
    """Check that a law, as printed, is false on these arguments."""

    def run() -> str | None:
        return "the law holds on its witness" if law(*arguments) else None

    return Evidence("example", f"`{law.__name__}` fails on {where}", run)


def exhaustive(
    law: Law, domain: str, cases: Callable[[], Iterable[Arguments]], *, thorough: bool = False
) -> Evidence:
    """Check a law on every case of a finite domain."""

    def run() -> str | None:
        outcome: str | None = "the domain is empty"
        for arguments in cases():
            if outcome := _objection(law, arguments):
                break
        return outcome

    return Evidence("exhaustive", f"`{law.__name__}` on {domain}", run, thorough=thorough)


def sampled(
    law: Law, domain: str, cases: st.SearchStrategy[Arguments], *, examples: int = 50
) -> Evidence:
    """Check a law on seeded random cases."""

    def run() -> str | None:
        return smallest_fault(cases, lambda case: _objection(law, case), examples=examples, seed=0)

    return Evidence("sampled", f"`{law.__name__}` on {examples} {domain}", run)


def symbolic(strength: Strength, statement: str, proves: Callable[[bool], bool]) -> Evidence:
    """Have sympy prove a statement about real numbers, and fail on a false twin of it.

    `proves(True)` tries the statement and `proves(False)` its twin. What sympy cannot decide
    is not proved.
    """

    def run() -> str | None:
        if proves(False):
            return "sympy accepted a false statement"
        return None if proves(True) else "sympy found no proof"

    return Evidence(strength, f"sympy proves that {statement}", run)


def _objection(law: Law, arguments: Arguments) -> str | None:
    return None if law(*arguments) else f"false on {arguments!r}"
