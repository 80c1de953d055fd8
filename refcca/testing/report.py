"""What a run of the kit found."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from textwrap import fill, indent
from typing import Any, Literal

from refcca.testing.operation import Case
from refcca.text import counted, printable

Kind = Literal["wrong answer", "malformed answer", "exception", "crash", "hang", "stray output"]


@dataclass(frozen=True)
class Failure:
    """The smallest input found on which an operation went wrong.

    Attributes:
        kind: How it went wrong.
        reason: What is wrong.
        case: The arguments, as plain data.
        input: The same, written for people.
        expected: A right answer.
        received: What came back.
        snippet: Python, or for a `Program` a shell command, that repeats the call.
        vector: The id of the test vector, if the input is one and was not generated.
    """

    kind: Kind
    reason: str
    case: Case
    input: str
    expected: str
    received: str
    snippet: str
    vector: str | None = None


@dataclass(frozen=True)
class Result:
    """How one operation fared.

    Attributes:
        operation: Its name.
        claim: The id of the claim that defines it.
        definition: What it must return.
        answered: The number of distinct inputs that the adapter did not decline.
        declined: The number that it declined.
        waived: For each convention, the number of inputs on which it made a difference.
        expected_failure: The adapter's reason, if it declared that this operation fails.
        failures: The first fault found. After an exception, also the first of any other kind.
    """

    operation: str
    claim: str
    definition: str
    answered: int
    declined: int
    waived: Mapping[str, int]
    expected_failure: str | None
    failures: tuple[Failure, ...]

    @property
    def failure(self) -> Failure | None:
        """The gravest fault, if one was found: any other comes before an exception."""
        return self.failures[-1] if self.failures else None

    @property
    def passed(self) -> bool:
        """Whether something was answered, and nothing was wrong."""
        return not self.failures and self.answered > 0

    @property
    def ok(self) -> bool:
        """Whether it passed, or failed as declared."""
        return self.passed or bool(self.failures and self.expected_failure)

    def __bool__(self) -> bool:
        return self.ok

    def __str__(self) -> str:
        if self.failure and self.expected_failure:
            lines = [f"xfail {self.operation}: {self.failure.reason}"]
        elif self.failures:
            lines = [self._explain(failure) for failure in self.failures]
        else:
            declined = f", {self.declined:,} declined" if self.declined else ""
            tested = counted(self.answered, "input") if self.ok else "nothing was answered"
            lines = [f"{'ok  ' if self.ok else 'FAIL'}  {self.operation}: {tested}{declined}"]
        if self.expected_failure:
            stale = "" if self.failures else ", but no fault was found"
            lines.append(f"      Declared to fail{stale}: {printable(self.expected_failure)}")
        lines += [f"      Waived on {counted(n, 'input')}: {c}" for c, n in self.waived.items()]
        return "\n".join(lines)

    def _explain(self, failure: Failure) -> str:
        sections = {
            f"Input (vector {failure.vector})" if failure.vector else "Input": failure.input,
            "Expected": failure.expected,
            "Received": failure.received,
            "Definition": self.definition,
            "To repeat it": failure.snippet,
        }
        details = "\n".join(f"{title}:\n{indent(text, '  ')}" for title, text in sections.items())
        heading = f"FAIL  {self.operation} ({self.claim}): {failure.reason}"
        return f"{heading}\n{indent(details, ' ' * 6)}"


@dataclass(frozen=True)
class Report:
    """The outcome of `check`. It is true when `ok`. Print it to read it.

    Attributes:
        seed: The seed that repeats this run.
        results: One for each operation that was tested.
        not_tested: The operations that the adapter lacks, or that were not chosen.
    """

    seed: int
    results: tuple[Result, ...]
    not_tested: tuple[str, ...]

    @property
    def ok(self) -> bool:
        """Whether every operation passed, or failed as declared."""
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
            names = ", ".join(self.not_tested)
            lines.append(fill(f"Not tested: {names}", 100, subsequent_indent=" " * 6))
        passed = sum(result.passed for result in self.results)
        declared = sum(result.ok for result in self.results) - passed
        summary = f"{passed} of {counted(len(self.results), 'operation')} passed"
        summary += f", and {declared} failed as declared" if declared else ""
        return "\n".join([*lines, f"{summary} (seed {self.seed})."])
