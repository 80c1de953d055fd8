import json
from pathlib import Path

import pytest

from refcca import Context, read_context, write_context
from refcca.draw.linguistic import algebra_diagram, partial_order_diagram
from refcca.examples.linguistic import TABLE_2_CUT
from refcca.linguistic import Algebra, diagram

FLATS = "docs/data/flats.csv", "--hedges", "slightly,quite,very", "--trust", "quite true"
PHONES = "docs/data/phones.csv", "--trust", "h3c2"


@pytest.mark.parametrize("engine", ["reference", "fast"])
def test_json(refcca, engine):
    result = json.loads(refcca("reduce", *FLATS, "--reducts", "--json", "--engine", engine).stdout)
    assert (result["reduct"], result["core"]) == (["bright", "quiet", "roomy"], ["bright"])
    assert result["steps"][0] == {"attribute": "central", "deleted": True, "at": []}
    assert (len(result["reducts"]), len(result["partition"])) == (4, 5)


def test_flats_have_the_papers_cut(refcca):
    refcca("reduce", *FLATS, "--no-scan-root", "--output", "reduced.csv")
    assert (
        read_context("reduced.csv").to_matrix() == TABLE_2_CUT.restricted_to([*"acd"]).to_matrix()
    )


def test_chinese_words(refcca):
    Path("表.csv").write_text("对象,亮,静\n甲,非常真,非常假\n乙,非常真,有点真\n", "gbk")
    names = "--hedges", "有点，非常", "--truths", "假,真", "--trust", "有点真"
    assert "reduct: {静}" in refcca("reduce", "表.csv", *names, "--encoding", "gbk").stdout


def test_numbers_with_a_class_column(refcca):
    Path("t.csv").write_text("x,y,class\n1.5,9,a\n2.5,9,b\n2.5,1,a\n")
    options = "--numbers", "range", "--trust", "h3c2", "--ignore", "class", "--no-row-labels"
    assert "core: {x, y}" in refcca("reduce", "t.csv", *options).stdout
    assert "2 objects, 3 attributes" in refcca("reduce", "t.csv", *options, "--transpose").stdout


def test_ignoring_the_first_column_loses_no_other(refcca):
    Path("t.csv").write_text("id,x,y\np,1,9\nq,2,9\nr,3,1\n")
    options = "--numbers", "range", "--trust", "h3c2", "--ignore", "id"
    assert "3 objects, 2 attributes" in refcca("reduce", "t.csv", *options).stdout
    assert "3 objects, 1 attribute:" in refcca("reduce", "t.csv", *options, "--row-labels").stdout


def test_crisp_table_with_numbers_as_labels(refcca):
    write_context(Context.from_matrix([[1, 1, 1], [0, 0, 0]]), "k.json")
    assert "reduct: {0}" in refcca("reduce", "k.json", "--first", "1", "--ignore", "2").stdout


def test_crisp_table_with_a_column_of_text(refcca):
    Path("t.csv").write_text("name,a,b,remark\np,X,X,fine\nq,X,,late\n")
    assert "reduct: {b}" in refcca("reduce", "t.csv", "--ignore", "remark").stdout


def test_each_step_is_drawn(refcca):
    refcca("reduce", *FLATS, "--draw-steps", "step.dot", "--draw", "last.svg")
    assert sorted(p.name for p in Path().glob("step*")) == [f"step-{i}.dot" for i in range(6)]
    assert "central" in Path("step-0.dot").read_text("utf-8")
    assert "central" not in Path("step-1.dot").read_text("utf-8")
    assert "roomy" in Path("last.svg").read_text("utf-8")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (FLATS[:1], "add --trust"),
        (FLATS[:3], "need --trust"),
        ((*FLATS[:2], "slightly,quite", *FLATS[3:]), "row 'Attic', column 'bright': 'very false'"),
        ((*FLATS[:4], "sure"), "'sure' is not a value"),
        ((*FLATS, "--first", "warm"), "unknown attribute 'warm'"),
        ((*FLATS, "--ignore", "warm"), "no column 'warm'"),
        ((*FLATS, "--reducts", "--limit", "3"), "more than 3 reducts"),
        ((*FLATS, "--output", FLATS[0]), "is an input"),
        ((*FLATS, "--draw-steps", "steps.txt"), "must end in"),
        ((*FLATS, "--draw-steps", ""), "name"),
        (PHONES, "add --numbers"),
        ((*PHONES, "--numbers", "unit"), "object 'Ash', attribute 'battery'"),
        ((FLATS[0], *FLATS[3:]), "words need --hedges"),
        ((*PHONES, "--hedges", "-1"), "a whole number"),
        ((*PHONES, "--hedges", "2 "), "'h3c2' is not a value of L_V(2×2)"),
        ((*PHONES, "--hedges", "0"), "at least 1"),
        ((*PHONES, "--hedges", "9" * 5000), "at most 9999"),
    ],
)
def test_bad_input(refcca, arguments, message):
    assert message in refcca("reduce", *arguments, status=2).stderr


def test_reproduce_runs_what_it_finds(refcca):
    assert (
        "has none of iris.csv" in refcca("reproduce", "linguistic", "--data", ".", status=2).stderr
    )
    Path("iris.csv").write_text("x,y,same,class\n1,2,0,a\n2,1,0,b\n3,3,0,a\n")
    report = json.loads(refcca("reproduce", "linguistic", "--data", ".", "--json").stdout)
    assert [row["kept"] for row in report["tables"][2]["rows"]] == [0, 1, 1]
    assert "glass, ionosphere, wine_quality_red" in report["notes"][-1]


def test_pictures():
    assert (len(algebra_diagram(Algebra(3)).nodes), len(algebra_diagram(Algebra(3)).edges)) == (
        6,
        7,
    )
    picture = partial_order_diagram(diagram(TABLE_2_CUT))
    assert [node.body for node in picture.nodes if node.marked] == [
        "1, 2, 3, 4, 5",
        "1, 2, 4, 5",
        "3",
        "2",
    ]
    assert sum(edge.dashed for edge in picture.edges) == 5
    *_, leaf, bottom = partial_order_diagram(diagram(Context.from_rows({"x": range(11)}))).nodes
    assert leaf.heading == "…, 3, 4, 5, 6, 7, 8, 9, 10"
    assert bottom.heading == "0, 1, 2, 3, 4, 5, 6, 7, and 3 more"
