"""What a run of the kit found."""

from dataclasses import asdict, dataclass
from textwrap import indent
from typing import Any

from refcca.testing.operation import Case
from refcca.text import counted


@dataclass(frozen=True)
class Failure:
    """The smallest input found on which an operation went wrong.

    Attributes:
        reason: What is wrong.
        case: The arguments, as plain data.
        input: The same, written for people.
        expected: A right answer.
        received: What came back.
    """

    reason: str
    case: Case
    input: str
    expected: str
    received: str


@dataclass(frozen=True)
class Result:
    """How one operation fared.

    Attributes:
        operation: Its name.
        claim: The id of the claim that defines it.
        answered: The number of inputs that the adapter answered.
        declined: The number on which it raised `NotImplementedError`.
        failure: The fault, if one was found.
    """

    operation: str
    claim: str
    answered: int
    declined: int
    failure: Failure | None

    @property
    def ok(self) -> bool:
        """Whether something was answered, and nothing was wrong."""
        return self.failure is None and self.answered > 0

    def __str__(self) -> str:
        if self.failure is None:
            declined = f", {self.declined} declined" if self.declined else ""
            status = "ok  " if self.ok else "FAIL"
            return f"{status}  {self.operation}: {counted(self.answered, 'input')}{declined}"
        fault = self.failure
        arguments = ", ".join(map(repr, fault.case.values()))
        sections = {
            "Input": fault.input,
            "Expected": fault.expected,
            "Received": fault.received,
            "To repeat it": f"{self.operation}({arguments})",
        }
        details = "\n".join(f"{title}:\n{indent(text, '  ')}" for title, text in sections.items())
        return f"FAIL  {self.operation} ({self.claim}): {fault.reason}\n{indent(details, ' ' * 6)}"


@dataclass(frozen=True)
class Report:
    """The outcome of `check`. Print it to read it.

    Attributes:
        seed: The seed that repeats this run.
        results: One for each operation that the adapter has.
        not_tested: The operations that it lacks.
    """

    seed: int
    results: tuple[Result, ...]
    not_tested: tuple[str, ...]

    @property
    def ok(self) -> bool:
        """Whether every operation passed."""
        return all(result.ok for result in self.results)

    def __bool__(self) -> bool:
        # Otherwise `assert check(adapter)` could never fail.
        return self.ok

    def to_json(self) -> dict[str, Any]:
        """Return the report as plain data."""
        results = [{**asdict(result), "ok": result.ok} for result in self.results]
        return {"ok": self.ok, "seed": self.seed, "results": results, "not_tested": self.not_tested}

    def __str__(self) -> str:
        lines = [str(result) for result in self.results]
        if self.not_tested:
            lines.append(f"Not tested: {', '.join(self.not_tested)}")
        passed = sum(result.ok for result in self.results)
        total = counted(len(self.results), "operation")
        return "\n".join([*lines, f"{passed} of {total} passed (seed {self.seed})."])
