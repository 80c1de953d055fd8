import json
from pathlib import Path

import numpy as np
import pytest

from refcca import LimitError, fcm
from refcca.draw.fcm import causal_diagram, trajectory
from refcca.io.fcm import read_map, write_map

TOWN = "docs/data/town.csv"


def test_a_written_map_is_read_back(tmp_path):
    for nodes in (["雨", "=a, b"], ["0", "1"]):
        M = fcm.CognitiveMap.from_matrix([[0, -1 / 3], [1e-9, 1]], nodes)
        write_map(M, tmp_path / "map.csv")
        assert read_map(tmp_path / "map.csv") == M


def test_reordered_rows_and_decimal_commas_give_the_same_map(tmp_path):
    (tmp_path / "map.csv").write_text(";a;b\nb;-0,25;\na;;0,5\n")
    assert set(read_map(tmp_path / "map.csv").edges) == {("a", "b", 0.5), ("b", "a", -0.25)}


@pytest.mark.parametrize(
    ("text", "arguments", "message"),
    [
        (",a,b\na,0,2\nb,0,0", [], "line 2, row 'a', column 'b': a weight must be from -1 to 1"),
        (",a,b\na,0,nan\nb,0,0", [], "row 'a', column 'b'"),
        (",a,b\na,0,1", [], "not square: node 'b' has a column but no row"),
        ("from,to,weight\na,b,0.5", [], "no name is in both"),
        (",a\na,0", ["--state", "z=1"], "unknown node 'z'"),
        (",a\na,0", ["--hold", "a"], "is not NODE=VALUE"),
        (",a\na,0", ["--hold", "a=1", "--hold", "a=0"], "'a' is repeated"),
        (",a\na,0", ["--output", "map.csv"], "is an input"),
        (",a\na,0", ["--draw", "x.svg", "--plot", "x.svg"], "a file each"),
    ],
)
def test_bad_input_is_named(refcca, text, arguments, message):
    Path("map.csv").write_text(text)
    assert message in refcca("simulate", "map.csv", *arguments, status=2).output


def test_a_cycle_is_shown_whole(refcca):
    Path("map.csv").write_text(",a,b\na,0,1\nb,1,0")
    run = "simulate", "map.csv", "--state", "a=1", "--rule", "kosko", "--transfer", "bivalent"
    assert "limit cycle of period 2" in refcca(*run).output
    data = json.loads(refcca(*run, "--hold", "a=1", "--json").output)
    assert (data["states"], data["baseline"]["period"]) == ([[1, 0], [1, 1], [1, 1]], 2)
    assert data["change"] == {"a": 0.5, "b": 0.5}


def test_pictures_and_the_trajectory_are_saved(refcca):
    refcca("simulate", TOWN, "--draw", "map.svg", "--plot", "run.svg", "--output", "run.csv")
    assert Path("map.svg").read_text().count('class="edge"') == 8
    assert "sanitation" in Path("run.svg").read_text()
    assert Path("run.csv").read_text().splitlines()[2] == "1" + ",0.5" * 6


def test_a_large_map_is_refused_or_thinned():
    M = fcm.CognitiveMap.from_matrix(np.full((32, 32), 0.1))
    with pytest.raises(LimitError, match="1,024 edges"):
        causal_diagram(M)
    assert len(trajectory(fcm.simulate(M, {})).panels[0].series) == 10


def test_fit_predict_and_explain(refcca):
    Path("t.csv").write_text("x,y,class\n0,9,low\n1,8,low\n8,2,high\n9,0,high\n")
    fit = "fit", "t.csv", "--method", "fcm", "--model", "II", "-o", "m.json"
    assert "FCM-II, structure 2-2" in refcca(*fit, "--draw", "m.svg").output
    assert refcca("predict", "m.json", "t.csv").stdout.split() == ["low", "low", "high", "high"]
    assert "low: the map settled" in refcca("predict", "m.json", "t.csv", "--explain").output
    assert "cannot classify" in refcca(*fit, "--steepness", "2", status=2).output


def test_reproduce_puts_ours_beside_the_papers(refcca):
    run = "reproduce", "fcm", "--repeats", "2", "--generations", "3", "--json", "--draw", "f.svg"
    rows = json.loads(refcca(*run).output)["tables"][0]["rows"]
    assert [row["paper %"] for row in rows] == [89.24, 88.58]
    assert all(row["accuracy %"] > 80 for row in rows)
    assert "generation" in Path("f.svg").read_text()
