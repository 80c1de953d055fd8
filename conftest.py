"""Run the examples in the README and the docs as tests."""

from pathlib import Path
from shutil import copytree

import pytest
from hypothesis import HealthCheck, settings
from sybil import Sybil
from sybil.parsers.markdown import CodeBlockParser

from tests.doc_examples import run_console, run_pycon

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[*HealthCheck]
)
settings.load_profile("seeded")

pytest_collect_file = Sybil(
    parsers=[CodeBlockParser("pycon", run_pycon), CodeBlockParser("console", run_console)],
    patterns=["*.md"],
    fixtures=["docs_folder"],
).pytest()


@pytest.fixture
def docs_folder(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    """Work in a scratch folder that has the docs' sample files where a clone has them."""
    copytree(Path(__file__).parent / "docs" / "data", tmp_path / "docs" / "data")
    monkeypatch.chdir(tmp_path)
