import json
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from refcca import InputError, testing

right = testing.engine_adapter("reference")


def check(**members):
    return testing.check(SimpleNamespace(**members), examples=30)


def bottomless(*case):
    return [(A, B) for A, B in right.concepts(*case) if A]


def test_the_fast_path_passes_every_operation(refcca):
    report = json.loads(refcca("check", "refcca.fast", "--examples", 10, "--json").stdout)
    assert report["ok"]
    assert not report["not_tested"]


def test_a_forgotten_bottom_is_shrunk_to_one_cell():
    def concepts(objects, attributes, rows):
        return [pair for pair in right.concepts(objects, attributes, rows) if pair[0] or not rows]

    report = check(concepts=concepts)
    failure = report.results[0].failure
    assert not report
    assert failure.input == "    m0\ng0  ."
    assert failure.reason == "({}, {m0}) is missing"
    assert (failure.expected, failure.received) == ("({g0}, {})\n({}, {m0})", "({g0}, {})")


def test_any_order_and_container_passes_even_if_the_input_is_spoilt():
    def concepts(objects, attributes, rows):
        answer = right.concepts(objects, attributes, rows)
        rows.clear()
        return ((iter(A), set(B)) for A, B in reversed(answer))

    assert check(concepts=concepts)


@pytest.mark.parametrize(
    ("operations", "reason"),
    [
        ({"concepts": lambda *case: right.concepts(*case) * 2}, "is repeated"),
        ({"concepts": lambda *case: None}, "wrong shape"),
        ({"concepts": lambda *case: 1 / 0}, "raised"),
        ({"concepts": lambda G, M, rows: right.concepts(G[:64], M, rows[:64])}, "is missing"),
        ({"covers": lambda *case: [pair[::-1] for pair in right.covers(*case)]}, "not belong"),
    ],
)
def test_wrong_answers_are_caught(operations, reason):
    assert reason in check(**operations).results[0].failure.reason


@pytest.mark.parametrize("name", ["stability", "class_values"])
@pytest.mark.parametrize(("error", "ok"), [(1e-12, True), (1e-6, False), (float("nan"), False)])
def test_the_tolerance(name, error, ok):
    operations = {
        "stability": lambda *c: [(A, B, s + error) for A, B, s in right.stability(*c)],
        "class_values": lambda *c: [value + error for value in right.class_values(*c)],
    }
    assert testing.check(SimpleNamespace(**operations), only=name, examples=2).ok == ok


def test_testing_nothing_is_never_a_pass():
    def declines(*case):
        raise NotImplementedError

    assert not check(concepts=declines)
    with pytest.raises(InputError, match="none of the operations"):
        check(concept=declines)


def test_a_class_that_needs_arguments_is_refused():
    with pytest.raises(InputError, match=r"cannot make range\(\)"):
        testing.check(range)


def test_exit_status(refcca):
    refcca("check", "docs/data/forgetful.py", status=1)
    assert "cannot load nowhere" in refcca("check", "nowhere", status=2).stderr
    for arguments in [[], ["x", "--command", "y"], ["gone.py"], ["json"], ["--command", ""]]:
        refcca("check", *arguments, status=2)


def test_an_exception_does_not_hide_a_wrong_answer():
    def concepts(objects, attributes, rows):
        return right.concepts(objects, attributes, rows)[: 3 + 0 * len(rows[0])]

    result = check(concepts=concepts).results[0]
    assert [failure.kind for failure in result.failures] == ["exception", "wrong answer"]
    assert result.failures[0].case["rows"] == []


def test_a_convention_excuses_only_what_it_names():
    report = check(concepts=bottomless, conventions=["omits-empty-bottom"])
    assert report
    assert "inputs: omits-empty-bottom" in str(report)
    assert not check(concepts=bottomless, conventions=["omits-top", "refuses-empty-contexts"])
    assert not check(
        concepts=lambda *case: right.concepts(*case)[:-1], conventions=["omits-empty-bottom"]
    )
    assert not check(concepts=right.concepts, conventions=["omits-top"]).results[0].waived


def test_an_omitted_bottom_takes_its_covers_with_it():
    def covers(*case):
        intents = [B for _, B in bottomless(*case)]
        return [pair for pair in right.covers(*case) if pair[0] in intents]

    assert not check(covers=covers)
    assert check(covers=covers, conventions=["omits-empty-bottom"])


def test_an_expected_failure_is_reported_and_excuses_nothing_else():
    declared = {"concepts": "no bottom yet"}
    report = check(concepts=bottomless, expected_failures=declared)
    assert report
    assert "Declared to fail: no bottom yet" in str(report)
    assert "0 of 1 operation passed, and 1 failed as declared" in str(report)
    assert not check(concepts=bottomless, covers=lambda *case: [], expected_failures=declared)
    assert "no fault was found" in str(check(concepts=right.concepts, expected_failures=declared))


@pytest.mark.parametrize(
    "declaration",
    [
        {"conventions": ["omits-everything"]},
        {"conventions": "omits-top"},
        {"expected_failures": ["concepts"]},
        {"expected_failures": {"concepts": " "}},
        {"expected_failures": {"covers": "not offered"}},
    ],
)
def test_a_bad_declaration_is_refused(declaration):
    with pytest.raises(InputError):
        check(concepts=right.concepts, **declaration)


def test_operations_are_chosen_by_name_or_by_paper(refcca):
    adapter = SimpleNamespace(concepts=right.concepts, covers=right.covers, refine=right.refine)
    report = testing.check(adapter, only=["covers", "multilevel"], examples=1)
    assert [result.operation for result in report.results] == ["covers", "refine"]
    assert "concepts" in report.not_tested
    for name in ["generalize", "cover"]:
        with pytest.raises(InputError, match=name):
            testing.check(adapter, only=name)
    listed = refcca("check", "--list", "--only", "covers").stdout
    assert listed.startswith("covers(objects, attributes, rows)")


def test_the_seed_fixes_the_inputs():
    def inputs(seed):
        seen = []
        adapter = SimpleNamespace(concepts=lambda *case: seen.append(case) or right.concepts(*case))
        testing.check(adapter, seed=seed, examples=5)
        return seen

    assert inputs(1) == inputs(1) != inputs(2)


@pytest.mark.parametrize("member", ["", ":Mine"])
def test_the_snippet_repeats_the_call(refcca, member):
    file = Path("docs/data/forgetful.py")
    method = "def concepts(self, *case): return concepts(*case)"
    file.write_text(f"{file.read_text()}\nclass Mine:\n    {method}\n")
    report = json.loads(refcca("check", f"{file}{member}", "--json", status=1).stdout)
    setup, call = report["results"][0]["failures"][0]["snippet"].split("\n")
    printed = subprocess.check_output(
        [sys.executable, "-c", f"{setup}\nprint({call})"], cwd="docs/data", text=True
    )
    assert printed == "[(['g0'], frozenset())]\n"


def test_pytest_gets_one_test_for_each_operation(docs_folder):
    Path("test_mine.py").write_text(
        "from refcca import testing\n"
        "class Mine:\n"
        "    concepts = staticmethod(testing.engine_adapter('reference').concepts)\n"
        "    covers = refine = lambda *case: []\n"
        "    expected_failures = {'refine': 'not written yet'}\n"
        "test_conformance = testing.pytest_checks(Mine, examples=5)\n"
    )
    run = subprocess.run([sys.executable, "-m", "pytest", "-v"], capture_output=True, text=True)
    for line in ["[concepts] PASSED", "[covers] FAILED", "[refine] XFAIL", "To repeat it"]:
        assert line in run.stdout


def test_a_failing_context_loses_every_needless_row_and_column():
    report = check(concepts=lambda *case: right.concepts(*case)[:7])
    case = report.results[0].failure.case
    assert (len(case["objects"]), len(case["attributes"])) == (3, 3)


@pytest.mark.parametrize("name", ["my-adapter.py", "json.py"])
def test_a_file_is_loaded_whatever_its_name(refcca, monkeypatch, name):
    monkeypatch.setattr(sys, "path", [*sys.path])
    code = Path("docs/data/mended.py").read_text()
    Path(name).write_text(f"{code}\nclass Mine:\n    concepts = staticmethod(concepts)\n")
    for target in (name, f"{name}:Mine"):
        assert "1 of 1" in refcca("check", target, "--examples", 1).stdout
