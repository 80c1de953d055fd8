"""The ways in from Python: a function that returns a report, and a test for pytest."""

from collections.abc import Callable, Iterable

from refcca.errors import needs_extra
from refcca.progress import tracked
from refcca.testing.adapter import read_adapter
from refcca.testing.operation import Operation
from refcca.testing.operations import all_operations, choose_operations
from refcca.testing.report import Report
from refcca.testing.trial import Trial

EXAMPLES = 100
"""How many inputs of each kind are tried, by default."""


def check(
    adapter: object,
    *,
    only: str | Iterable[str] | None = None,
    seed: int = 0,
    examples: int = EXAMPLES,
    progress: bool = False,
) -> Report:
    """Compare each operation that an adapter has with the oracle.

    Args:
        adapter: A module or object with some of the kit's operations, a class to make one
            with no arguments, a `Program`, or `refcca.fast`.
        only: Test just these operations, or the operations of these papers, such as `"fca"`.
        seed: Fixes the generated inputs.
        examples: How many inputs of each kind, such as small and large, to generate.
        progress: Whether to show a progress bar on a terminal.

    Raises:
        InputError: If there is nothing to test, or a declaration is not understood.
    """
    subject = read_adapter(adapter)
    chosen = choose_operations(subject.operations, only)
    results = [
        Trial(subject, operation, seed, examples).run()
        for operation in tracked(chosen, "checking", progress)
    ]
    tested = {operation.name for operation in chosen}
    return Report(seed, tuple(results), tuple(n for n in all_operations() if n not in tested))


def pytest_checks(
    adapter: object,
    *,
    only: str | Iterable[str] | None = None,
    seed: int = 0,
    examples: int = EXAMPLES,
) -> Callable[..., None]:
    """Return a pytest test that runs once for each operation. The arguments are those of `check`.

    Give it a name that pytest collects: `test_conformance = pytest_checks(my_adapter)`.
    A declared failure is reported as `xfail`.
    """
    with needs_extra("test"):
        import pytest

    subject = read_adapter(adapter)

    @pytest.mark.parametrize(
        "operation", choose_operations(subject.operations, only), ids=lambda op: op.name
    )
    def test(operation: Operation) -> None:
        result = Trial(subject, operation, seed, examples).run()
        if not result.ok:
            pytest.fail(str(result), pytrace=False)
        if not result.passed:
            pytest.xfail(str(result.expected_failure))
        print(result)  # Shows any waivers under `pytest -rP`.

    return test
