import csv
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from refcca import read_context

STUDENTS, TALENTS = "docs/data/students.csv", "docs/data/talents.toml"


@pytest.mark.parametrize("engine", ["reference", "fast"])
def test_published_counts(refcca, data, engine):
    with (data / "contexts" / "counts.tsv").open() as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    assert rows
    for row in rows:
        if engine == "reference" and row["file"] == "mushroom.cxt":
            continue  # Minutes and gigabytes as Python sets.
        output = refcca("lattice", data / "contexts" / row["file"], "--engine", engine).stdout
        for name in ("objects", "attributes", "concepts", "covers"):
            if row[name] != "NA":
                assert f" {int(row[name]):,} {name}" in " " + output.split("\n")[0], row["file"]
        assert ("--all" in output) == (int(row["concepts"]) > 100)


def test_json(refcca):
    Path("k.csv").write_text(",b,a\nh,X,X\ng,X,\n")
    assert json.loads(refcca("lattice", "k.csv", "--json").stdout) == {
        "concepts": [
            {"extent": ["h", "g"], "intent": ["b"]},
            {"extent": ["h"], "intent": ["b", "a"]},
        ],
        "covers": [[1, 0]],
    }


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["lattice", "absent.cxt"], "absent.cxt: No such file"),
        (["lattice", STUDENTS, "--draw", "out.bmp"], "must end in"),
        (["lattice", STUDENTS, "--draw", "absent/out.svg"], "No such file"),
        (["lattice", STUDENTS, "--limit", 3], "--limit"),
        (["lattice", STUDENTS, "--encoding", "runic"], "runic"),
        (["levels", STUDENTS, TALENTS, "--level", 0, "--output", STUDENTS], "is an input"),
        (["levels", STUDENTS, TALENTS, "--output", "out.csv"], "need --level"),
        (["verify", "sixth"], "'multilevel'"),
        (["reproduce", "multilevel", "--attributes", 5], "needs 40"),
    ],
)
def test_bad_input(refcca, arguments, message):
    assert message in refcca(*arguments, status=2).stderr


def test_a_level_is_saved_and_drawn(refcca):
    refcca("levels", STUDENTS, TALENTS, "--level", 0, "--output", "k.cxt", "--draw", "k.svg")
    assert read_context("k.cxt").columns["talent"] == {"s1", "s2", "s3", "s4"}
    assert ">talent<" in Path("k.svg").read_text()


@pytest.mark.parametrize("engine", ["reference", "fast"])
def test_reproduce(refcca, engine):
    options = "--objects", 12, "--engine", engine, "--draw", "out.svg", "--json"
    report = json.loads(refcca("reproduce", "multilevel", *options).stdout)
    assert [len(table["rows"]) for table in report["tables"]] == [9, 10, 9, 10]
    assert "Figure 4" in Path("out.svg").read_text()


def python(code, **environment):
    env = {**os.environ, "PYTHONPATH": str(Path(__file__).parents[2]), **environment}
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, env=env)


def test_output_ignores_the_hash_seed(docs_folder):
    code = f"import refcca; print(refcca.fca.concepts(refcca.read_context({STUDENTS!r})))"
    (output,) = {python(code, PYTHONHASHSEED=seed).stdout for seed in "123"}
    assert "singing" in output


def test_import_loads_nothing_heavy():
    loaded = python("import sys, refcca; print(*sys.modules)").stdout.split()
    assert "refcca" in loaded
    assert not {"numpy", "networkx", "sympy", "hypothesis", "click"} & {*loaded}


def test_without_numpy(docs_folder):
    run = "import sys; sys.modules['numpy'] = None; from refcca.cli import main; main({})"
    assert "10 concepts" in python(run.format(["lattice", STUDENTS])).stdout
    assert "[fast]" in python(run.format(["lattice", STUDENTS, "--engine", "fast"])).stderr
