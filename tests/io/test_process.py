"""How the command ends when its surroundings give way."""

import io
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from refcca import Context, write_context
from refcca.cli import main

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux signals and limits")


def start(*arguments, variables=None, **popen):
    return subprocess.Popen(
        [sys.executable, "-m", "refcca", *map(str, arguments)],
        env={**os.environ, "PYTHONPATH": str(Path(__file__).parents[2]), **(variables or {})},
        **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True, **popen},
    )


def contranominal(folder, size):
    matrix = [[i != j for j in range(size)] for i in range(size)]
    write_context(Context.from_matrix(matrix), folder / "k.cxt")
    return folder / "k.cxt"


def test_a_closed_pipe_ends_quietly(tmp_path):
    with start("lattice", contranominal(tmp_path, 12), "--json") as process:
        process.stdout.read(1)
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == ("", 141)


def as_in_a_terminal():
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def test_ctrl_c_at_a_prompt_ends_quietly(docs_folder):
    class Interrupted(io.BytesIO):
        def read1(self, size=-1):
            raise KeyboardInterrupt

    result = CliRunner().invoke(main, ["explore", "docs/data/students.csv"], input=Interrupted())
    assert result.exit_code == 130
    assert "Aborted" not in result.output


def test_ctrl_c_ends_quietly(tmp_path):
    path = contranominal(tmp_path, 12)
    process = start("lattice", path, "--all", preexec_fn=as_in_a_terminal)
    process.stdout.read(1)
    process.send_signal(signal.SIGINT)
    assert (process.communicate()[1], process.returncode) == ("", 130)


def test_a_full_disk_is_named(tmp_path):
    with Path("/dev/full").open("w") as full:
        process = start("lattice", contranominal(tmp_path, 2), stdout=full)
    assert process.communicate()[1] == "Error: [Errno 28] No space left on device\n"
    assert process.returncode == 2


def test_a_terminal_without_chinese_or_with_escape_codes(tmp_path):
    write_context(Context.from_rows({"水": ["\x1b[31m"]}), tmp_path / "k.csv")
    process = start("lattice", tmp_path / "k.csv", variables={"PYTHONIOENCODING": "cp1252"})
    assert r"({\u6c34}, {\x1b[31m})" in process.communicate()[0]


@pytest.mark.parametrize("engine", ["reference", "fast"])
def test_two_to_the_forty_concepts_are_refused_within_4_gb(tmp_path, engine):
    def cap_memory():
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (4 * 10**9, 4 * 10**9))

    arguments = "lattice", contranominal(tmp_path, 40), "--engine", engine
    process = start(*arguments, variables={"OPENBLAS_NUM_THREADS": "1"}, preexec_fn=cap_memory)
    message = process.communicate()[1]
    assert "more than 1,000,000 concepts" in message
    assert "--min-support" in message
    assert process.returncode == 2
