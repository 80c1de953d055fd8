import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from refcca import read_context
from refcca.cli import main

HOTELS, WEATHER = "docs/data/hotels.csv", "docs/data/weather.csv"


@pytest.fixture(autouse=True)
def files(docs_folder):
    Path("k.csv").write_text(",a,b,c\ng,X,X,\nh,,X,\ni,,,X\n")


def data(refcca, *arguments):
    return json.loads(refcca(*arguments, "--json").stdout)


@pytest.mark.parametrize("engine", ["reference", "fast"])
def test_implications(refcca, engine):
    assert data(refcca, "implications", "k.csv", "--engine", engine)["implications"] == [
        {"premise": ["b", "c"], "conclusion": ["a"], "objects": 0},
        {"premise": ["a"], "conclusion": ["b"], "objects": 1},
    ]
    options = "--basis", "luxenburger", "--min-confidence", "60%", "--engine", engine
    assert data(refcca, "implications", "k.csv", *options)["rules"] == [
        {"premise": [], "conclusion": ["b"], "support": 2 / 3, "confidence": 2 / 3}
    ]


@pytest.mark.parametrize(
    ("basis", "count"), [("direct", "1 implication"), ("association", "4 rules")]
)
def test_other_bases(refcca, basis, count):
    assert count in refcca("implications", "k.csv", "--basis", basis, "--min-support", 1).stdout


def test_scale(refcca):
    Path("t.csv").write_text(",n,w\ng,10,?\nh,9.0,x\ni,,x\n")
    refcca("scale", "t.csv", "--interordinal", "n", "--missing", "?", "--output", "t.cxt")
    assert read_context("t.cxt").columns == {
        "n <= 9": {"h"},
        "n <= 10": {"g", "h"},
        "n >= 9": {"g", "h"},
        "n >= 10": {"g"},
        "w = x": {"h", "i"},
    }


def test_context(refcca):
    Path("more.csv").write_text(",d\ni,X\nh,\ng,\n")
    options = "--beside", "more.csv", "--object", "g", "--object", "i", "clarify", "dual"
    assert data(refcca, "context", "k.csv", *options) == {
        "objects": ["a", "c"],
        "attributes": ["g", "i"],
        "rows": [[True, False], [False, True]],
    }
    arrows = data(refcca, "context", "k.csv", "--arrows")
    assert arrows["down"] == [["g", "c"], ["h", "a"], ["i", "a"], ["i", "b"]]


def test_stability(refcca):
    assert data(refcca, "stability", "k.csv", "--top", 1)["concepts"] == [
        {"extent": [], "intent": ["a", "b", "c"], "stability": 1}
    ]
    assert "0.375000   3        {}" in refcca("stability", "k.csv").stdout


def test_graded(refcca):
    Path("f.csv").write_text(",m\ng,1/3\n")
    assert data(refcca, "graded", "f.csv", "--logic", "godel", "--draw", "f.dot") == {
        "concepts": [
            {"extent": {"g": 1}, "intent": {"m": 1 / 3}},
            {"extent": {"g": 1 / 3}, "intent": {"m": 1}},
        ],
        "covers": [[1, 0]],
    }
    assert "m: 1/3" in Path("f.dot").read_text()


def test_explore_survives_a_slip_and_saves_as_it_goes():
    answers = "n\nj\nb, z\n" + "n\nj\nb, c\n"
    arguments = ["explore", "k.csv", "--output", "out.csv"]
    stopped = CliRunner().invoke(main, arguments, input=answers)
    assert "unknown attribute 'z'" in stopped.stderr
    assert read_context("out.csv").rows["j"] == {"b", "c"}
    declined = CliRunner().invoke(main, arguments, input="n\n")
    assert "out.csv exists" in declined.stderr
    assert "j" in read_context("out.csv").objects
    finished = CliRunner().invoke(main, arguments, input="y\n" + answers + "y\n")
    assert finished.stdout.endswith("1 implication\n{a} → {b}\n")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["implications", "k.csv", "--min-confidence", 0.5], "needs --basis"),
        (["implications", "k.csv", "--min-confidence", 80], "not a share"),
        (["implications", "k.csv", "--min-support", 4], "3 objects"),
        (["implications", "k.csv", "--limit", 2], "--min-support"),
        (["scale", HOTELS, "--ordinal", "room"], "line 2, column 'room'"),
        (["scale", HOTELS, "--ordinal", "room=small,large"], "unknown value 'medium'"),
        (["scale", HOTELS, "--ordinal", "price"], "no column 'price'"),
        (["scale", HOTELS, "--ordinal", "stars", "--nominal", "stars"], "two scales"),
        (["scale", HOTELS, "--names", "stars"], "'4' is repeated"),
        (["scale", HOTELS, "--limit", 2], "values in column 'hotel'"),
        (["scale", HOTELS, "--output", HOTELS], "is an input"),
        (["context", "k.csv", "--above", "k.csv"], "'g' is repeated"),
        (["graded", HOTELS], "line 2, row 'Alba', column 'stars'"),
        (["graded", WEATHER, "--values", 4], "1/2 is not one of"),
        (["graded", WEATHER, "--limit", 2], "fewer attributes or truth values"),
    ],
)
def test_bad_input(refcca, arguments, message):
    assert message in refcca(*arguments, status=2).stderr
