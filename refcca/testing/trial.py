"""Test one operation of one adapter."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from refcca.errors import InputError
from refcca.testing.adapter import Adapter
from refcca.testing.conventions import excuse_omissions
from refcca.testing.operation import Case, Operation, context_case
from refcca.testing.program import ProgramFault
from refcca.testing.report import Failure, Kind, Result
from refcca.testing.search import smallest_fault
from refcca.testing.strategies import labelled
from refcca.testing.vectors import all_vectors
from refcca.text import printable

_WRONG_SHAPE = TypeError, ValueError, LookupError, AttributeError, ArithmeticError


class Trial:
    """The search for faults in one operation: on generated inputs, and then on the vectors."""

    def __init__(self, adapter: Adapter, operation: Operation, seed: int, examples: int) -> None:
        if examples < 1:
            raise InputError(f"examples must be at least 1, not {examples}")
        self._adapter, self._operation = adapter, operation
        self._seed, self._examples = seed, examples
        self._answered = self._declined = 0
        self._waived: Counter[str] = Counter()
        self._failures: list[Failure] = []
        self._seen: dict[str, Failure | None] = {}
        self._hung = False

    def run(self) -> Result:
        """Search, and stop the adapter whatever happens."""
        operation = self._operation
        try:
            # An exception on an edge case must not hide a wrong answer, so the search goes on.
            while failure := self._search():
                self._failures.append(failure)
                if failure.kind != "exception":
                    break
        finally:
            self._adapter.stop()
        return Result(
            operation.name,
            operation.claim,
            operation.specification,
            self._answered,
            self._declined,
            dict(sorted(self._waived.items())),
            self._adapter.expected_failures.get(operation.name),
            tuple(self._failures),
        )

    def _search(self) -> Failure | None:
        for cases in self._operation.cases:
            found = smallest_fault(cases, self._new_fault, examples=self._examples, seed=self._seed)
            if found:
                return self._trimmed(found)
        for vector in all_vectors(self._operation.name):
            if found := self._new_fault(vector.case):
                return replace(found, vector=vector.id)
        return None

    def _trimmed(self, failure: Failure) -> Failure:
        """Go on shrinking a context. Hypothesis seldom manages to take a whole column out."""
        while smaller := next(filter(None, map(self._new_fault, _smaller(failure.case))), None):
            failure = smaller
        return failure

    def _new_fault(self, case: Case) -> Failure | None:
        key = repr(case)
        # Every further hang would cost a whole timeout, so a hang ends the shrinking.
        if key not in self._seen and not self._hung:
            self._seen[key] = self.examine(case)
        failure = self._seen.get(key)
        if failure is None or any(failure.kind == known.kind for known in self._failures):
            return None
        self._hung |= failure.kind == "hang"
        return failure

    def examine(self, case: Case) -> Failure | None:
        """Say what is wrong with the adapter's answer to one case, if anything is."""
        adapter, operation = self._adapter, self._operation
        if refusals := [c.name for c in adapter.conventions if c.refuses(case)]:
            self._waived.update(refusals)
            return None
        expected = operation.solve("reference", *case.values())

        def failure(kind: Kind, reason: str, received: str) -> Failure:
            shown = operation.show_case(case), operation.show_answer(expected)
            received = "\n".join(map(printable, received.split("\n")))
            snippet = adapter.snippet(operation.name, case)
            return Failure(kind, printable(reason), case, *shown, received, snippet)

        self._answered += 1
        try:
            received = adapter.call(operation.name, case)
        except NotImplementedError:
            self._answered -= 1
            self._declined += 1
            return None
        except ProgramFault as fault:
            return failure(fault.kind, fault.reason, fault.evidence)
        except KeyboardInterrupt:
            raise
        except BaseException as error:  # Such as `SystemExit`, or a panic in a Rust extension.
            return failure("exception", "it raised an exception", repr(error))
        try:
            expected, used = excuse_omissions(
                adapter.conventions, operation.name, case, expected, received
            )
            self._waived.update(used)
            reason = operation.judge(case, expected, received)
            if reason is None:
                return None
            return failure("wrong answer", reason, operation.show_answer(received))
        except _WRONG_SHAPE as error:
            reason = f"the answer has the wrong shape ({error})"
            return failure("malformed answer", reason, repr(received))


def _smaller(case: Case) -> Iterator[Case]:
    """Yield a case that is just a crisp context without each of its rows, then of its columns."""
    if list(case) != ["objects", "attributes", "rows"]:
        return
    rows, width = case["rows"], len(case["attributes"])
    if all(isinstance(cell, bool) for row in rows for cell in row):
        for i in range(len(rows)):
            yield context_case(labelled(rows[:i] + rows[i + 1 :], width))
        for j in range(width):
            yield context_case(labelled([row[:j] + row[j + 1 :] for row in rows], width - 1))
