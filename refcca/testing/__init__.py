"""The conformance kit: test another implementation against the oracle."""

from refcca.testing.adapter import engine_adapter
from refcca.testing.export import write_vectors
from refcca.testing.operation import Operation
from refcca.testing.operations import all_operations
from refcca.testing.program import Program
from refcca.testing.report import Failure, Report, Result
from refcca.testing.runner import check, pytest_checks
from refcca.testing.vectors import Vector, all_vectors

__all__ = [
    "Failure",
    "Operation",
    "Program",
    "Report",
    "Result",
    "Vector",
    "all_operations",
    "all_vectors",
    "check",
    "engine_adapter",
    "pytest_checks",
    "write_vectors",
]
