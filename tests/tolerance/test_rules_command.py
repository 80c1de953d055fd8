import csv
import json
from pathlib import Path

import pytest

from refcca.errors import InputError
from refcca.io.tolerance import read_incomplete_context

GAPS = "docs/data/gaps.csv"


@pytest.fixture
def table(docs_folder):
    def write(text):
        Path("table.csv").write_text(text, "utf-8")
        return "table.csv"

    return write


@pytest.mark.parametrize("gap", ["*", "?", "NA", "", " n/a ", "NaN", "#N/A"])
def test_gaps(table, gap):
    F = read_incomplete_context(table(f"id,a,b\ng,{gap},50%\nh,0,{gap}\n"))
    assert F.to_matrix() == [[None, 0.5], [0, None]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("id,a\ng,1.2\n", r"line 2, row 'g', column 'a': 1.2 is not a degree.*--scale"),
        ("id,a\ng,-\n", r"column 'a': '-' is not a number.*--ignore"),
        ("a,b\n0.2,0.4\n*,1\n", "first column looks like data"),
        ("g,0.2,*\nh,0.1,1\n", "line 1 looks like data"),
        ("id,a\n", "no rows"),
        ("id,a\ng,1\ng,0\n", "object 'g' is repeated"),
    ],
)
def test_bad_files(table, text, message):
    with pytest.raises(InputError, match=message):
        read_incomplete_context(table(text))


def test_measurements_without_names(table):
    path = table("kind,mass,length\nx,10,3\ny,,1\nx,30,2\n")
    F = read_incomplete_context(path, scale=True, ignore=["kind"])
    assert (F.objects, F.attributes) == (("1", "2", "3"), ("mass", "length"))
    assert F.to_matrix() == [[0, 1], [None, 0], [1, 0.5]]
    with pytest.raises(InputError, match="no column 'sort'"):
        read_incomplete_context(path, ignore=["sort"])


@pytest.mark.parametrize("engine", ["reference", "fast"])
def test_json_and_table_agree(refcca, engine):
    result = refcca("rules", GAPS, "--json", "--output", "r.csv", "--engine", engine)
    data = json.loads(result.stdout)
    assert data["concepts"][2] == {
        "extent": ["1", "2"],
        "intent": ["a", "b"],
        "membership": 0.6,
        "roughness": 0.25,
        "gamma": 0.5,
    }
    saved = [*csv.DictReader(Path("r.csv").read_text("utf-8-sig").splitlines())]
    confidences = [3 / 4, 2 / 3, 1 / 2, 1 / 2]
    assert [float(row["confidence"]) for row in saved] == confidences
    assert [rule["confidence"] for rule in data["rules"]] == confidences


def test_rough_concepts_are_marked(refcca):
    refcca("rules", GAPS, "--draw", "order.dot")
    nodes = [line for line in Path("order.dot").read_text("utf-8").splitlines() if "label" in line]
    assert ["dashed" in node for node in nodes] == [False, False, True, True]


def test_sweep(refcca):
    grid = "--alpha", "0.6", "--beta", "1,0.5"
    result = refcca(
        "rules", GAPS, "--sweep", *grid, "--json", "--draw", "s.svg", "--output", "s.csv"
    )
    assert json.loads(result.stdout)["sweep"] == [
        {"alpha": 0.6, "beta": 0.5, "concepts": 4, "rules": 4},
        {"alpha": 0.6, "beta": 1, "concepts": 2, "rules": 1},
    ]
    assert Path("s.csv").read_text("utf-8-sig").splitlines()[1] == "0.6,0.5,4,4"
    assert ">Rules<" in Path("s.svg").read_text("utf-8")


def test_nothing_survives(refcca, table):
    result = refcca("rules", table("id,a\ng,*\n"), "--draw", "none.svg")
    assert "0 compatible concepts" in result.stdout
    assert "Lower --alpha or --beta" in result.stdout
    assert "1 row with no known cell" in result.stderr
    assert "1 column with no known cell, the first being 'a'" in result.stderr


def test_certain_rules_are_not_missed_in_silence(refcca):
    assert "none has confidence 1" in refcca("rules", GAPS, "--min-confidence", 1).stderr


def test_a_long_list_says_that_it_is_cut(refcca, table):
    rows = (f"g{i}," + ",".join(f"{i:05b}") for i in range(32))
    path = table("\n".join(["id,a,b,c,d,e", *rows]))
    # Every set of the five attributes is an intent, so 3⁵ − 2⁵ pairs are nested.
    printed = refcca("rules", path, "--min-confidence", 0).stdout
    assert "211 rules" in printed
    assert "These are the strongest 20." in printed


def test_gaps_never_count_as_absent_in_silence(refcca):
    assert "gaps count as absent" in refcca("rules", GAPS, "--window", 0.6, 1).stderr
    assert not refcca("rules", GAPS).stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--alpha", "2"], "--alpha"),
        (["--beta", "0.5,0.6"], "needs --sweep"),
        (["--window", "0.9", "0.6"], "not (0.9, 0.6)"),
        (["--output", GAPS], "is an input"),
        (["--output", "rules.txt"], ".csv"),
        (["--ignore", "a", "--ignore", "b", "--ignore", "c"], "no columns besides"),
        (["--limit", "3"], "more than 3 concepts"),
    ],
)
def test_bad_usage(refcca, arguments, message):
    assert message in refcca("rules", GAPS, *arguments, status=2).stderr
