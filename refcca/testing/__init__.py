"""The conformance kit: test another implementation against the oracle."""

from refcca.testing.report import Failure, Report, Result
from refcca.testing.runner import check, engine_adapter

__all__ = [
    "Failure",
    "Report",
    "Result",
    "check",
    "engine_adapter",
]
