"""`refcca verify` must notice a broken line of the oracle."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import refcca

BREAKS = [
    (
        "fca/context.py",
        "if rows else self.all_attributes",
        "if rows else frozenset()",
        "fca/closure",
    ),
    ("fca/concept.py", "extent & column", "extent - column", "fca/concepts"),
    ("fca/order.py", "leads[lower] == len", "leads[lower] <= len", "fca/covers"),
    ("multilevel/static.py", "if B > largest", "if B < largest", "multilevel/definition-7"),
    ("multilevel/dynamic.py", "-len(pair.extent)", "0", "multilevel/algorithm-1"),
    ("multilevel/granularity.py", "rest | {part}", "{part}", "multilevel/definition-9"),
]


@pytest.mark.parametrize(("file", "line", "broken", "claim"), BREAKS)
def test_verify_fails(tmp_path, file, line, broken, claim):
    source = shutil.copytree(Path(refcca.__file__).parent, tmp_path / "refcca") / file
    assert source.read_text("utf-8").count(line) == 1
    source.write_text(source.read_text("utf-8").replace(line, broken), "utf-8")
    command = [sys.executable, "-m", "refcca", "verify", claim]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 1
    assert result.stdout.startswith(f"FAIL  {claim}")
