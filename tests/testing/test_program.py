import json
import shlex
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from refcca import InputError, testing

pytestmark = pytest.mark.usefixtures("docs_folder")
CHILD = [sys.executable, "-S", str(Path(__file__).with_name("child.py"))]
posix = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc and uses a POSIX shell")


def run(*arguments, timeout=30):
    program = testing.Program([*CHILD, *arguments], timeout=timeout)
    return testing.check(program, examples=5).results[0]


def wait_until(condition):
    for _ in range(600):
        if condition():
            return
        time.sleep(0.05)
    pytest.fail("it never happened")


def all_stopped():
    def stopped(pid):
        try:
            return ") Z " in Path("/proc", pid, "stat").read_text()
        except OSError:
            return True

    return all(map(stopped, Path("pids").read_text().split()))


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")
def test_the_javascript_adapter_passes_until_it_is_broken(refcca):
    arguments = "check", "--command", "node docs/data/adapter.js", "--examples", 15, "--json"
    report = json.loads(refcca(*arguments).stdout)
    assert [result["operation"] for result in report["results"]] == ["concepts", "covers"]
    script = Path("docs/data/adapter.js")
    script.write_text(script.read_text().replace("nearest.map", "above.map"))
    report = json.loads(refcca(*arguments, status=1).stdout)
    assert [result["ok"] for result in report["results"]] == [True, False]


@posix
@pytest.mark.parametrize(
    ("arguments", "kind", "shown"),
    [
        (["crash"], "crash", "out of cheese"),
        (["print", "debugging"], "stray output", "debugging"),
        (["print", "{oops"], "malformed answer", "{oops"),
        (["print", '{"id": 0, "answer": []}'], "malformed answer", '"id": 0'),
        (["result"], "malformed answer", '"result": 7'),
        (["answer"], "malformed answer", "7"),
        (["error"], "exception", "7"),
    ],
)
def test_each_fault_is_named_and_shrunk(arguments, kind, shown):
    (failure,) = run(*arguments).failures
    assert (failure.kind, failure.case["rows"]) == (kind, [[], []])
    assert shown in failure.received
    assert all_stopped()


@posix
def test_a_hang_is_named_and_its_whole_family_is_stopped():
    assert run("hang", timeout=2).failure.kind == "hang"
    wait_until(all_stopped)


@posix
def test_a_program_that_outlives_its_input_passes_and_is_stopped():
    assert run("linger").passed
    assert all_stopped()


@posix
def test_terminating_the_command_stops_the_program():
    arguments = "check", "--command", shlex.join([*CHILD, "hang"]), "--timeout", "60"
    with subprocess.Popen([sys.executable, "-m", "refcca", *arguments]) as command:
        wait_until(Path("hanging").exists)
        command.terminate()
    wait_until(all_stopped)


@posix
def test_the_snippet_repeats_the_request():
    repeated = subprocess.run(run("crash").failure.snippet, shell=True, capture_output=True)
    assert b"out of cheese" in repeated.stderr


def test_declined_inputs_are_counted():
    result = run("declined")
    assert result.passed
    assert result.declined


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("pass", "crashed"),
        ("print('Welcome!')", "stray output"),
        ("""print('{"id": 1, "answer": 3}')""", "must answer"),
        ("""print('{"id": 1, "answer": {"operations": []}}')""", "none of the operations"),
        ("""print('{"id": 1, "answer": {"operations": ["concept"]}}')""", "not 'concept'"),
    ],
)
def test_a_bad_description_is_an_error(code, message):
    with pytest.raises(InputError, match=message):
        testing.check(testing.Program([sys.executable, "-S", "-c", code]))


def test_a_command_that_cannot_start_is_an_error(refcca):
    assert "cannot run ./absent" in refcca("check", "--command", "./absent", status=2).stderr
    assert "closing quotation" in refcca("check", "--command", "'a", status=2).stderr
    assert "timeout" in refcca("check", "--command", "a", "--timeout", "nan", status=2).stderr
