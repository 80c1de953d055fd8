import os
from pathlib import Path

import pytest
from click.testing import CliRunner

from refcca.cli import main


@pytest.fixture(scope="session")
def data():
    """The folder of public contexts and data sets."""
    if "REFCCA_DATA" not in os.environ:
        pytest.skip("set REFCCA_DATA to a folder with contexts/ and datasets/")
    return Path(os.environ["REFCCA_DATA"])


@pytest.fixture
def refcca(docs_folder):
    """Run the command line in a scratch folder, and check its exit status."""

    def run(*arguments, status=0):
        result = CliRunner().invoke(main, [*map(str, arguments)], catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    return run
