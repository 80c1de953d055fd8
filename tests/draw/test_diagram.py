import re
from xml.etree import ElementTree

import pytest

from refcca import Context, LimitError, draw, fca
from refcca.examples.multilevel import TABLE_2


def parts(diagram, kind):
    svg = ElementTree.fromstring(diagram._repr_svg_())
    return svg.findall(f".//{{*}}g[@class='{kind}']")


def test_the_hasse_diagram_of_table_2():
    diagram = draw.hasse(fca.lattice(TABLE_2))
    texts = [[t.text for t in node.findall("{*}text")] for node in parts(diagram, "node")]
    assert sorted(texts) == [[], [], ["a", "s1, s3"], ["b"], ["c", "s5"], ["s2, s4"]]
    assert len(parts(diagram, "edge")) == 7


@pytest.mark.parametrize("label", ["<b>", '"q"', "a\\N\\", "&amp;", "it's", "唱歌", "[red]"])
def test_labels_stay_text(label):
    (node,) = parts(draw.hasse(fca.lattice(Context.from_rows({label: [label]}))), "node")
    assert [text.text for text in node.findall("{*}text")] == [label, label]


def test_a_huge_diagram_is_refused_but_its_dot_is_not():
    diagram = draw.Diagram([draw.Node()] * 1001, [])
    assert "n1000" in diagram.to_dot()
    with pytest.raises(LimitError, match=r"\.dot"):
        diagram.to_svg()


def test_too_many_arrows_are_refused():
    with pytest.raises(LimitError, match="1,001 arrows"):
        draw.Diagram([draw.Node()] * 2, [draw.Edge(0, 1)] * 1001, arrows=True).to_svg()


def test_a_label_of_thousands_is_cut_in_the_picture_but_not_in_dot():
    diagram = draw.hasse(fca.lattice(Context.from_matrix([[]] * 3000)))
    lines = [text.text for text in parts(diagram, "node")[0].findall("{*}text")]
    assert len(lines) <= 20
    assert lines[-1].endswith("...")
    assert "2999" in diagram.to_dot()


def test_tikz(tmp_path):
    nodes = [draw.Node("50%", "a_1"), draw.Node(marked=True)]
    edges = [draw.Edge(0, 1, "<b>"), draw.Edge(0, 1, "[red]", dashed=True)]
    draw.Diagram(nodes, edges, arrows=True).save(tmp_path / "d.tex")
    text = (tmp_path / "d.tex").read_text()
    upper, lower = re.findall(r"\\node\[(.*)\] \(n.\) at \(.*,(.*)\) (.*);", text)
    assert float(upper[1]) > float(lower[1])
    assert upper[2] == r"{\textbf{50\%} \\ a\_1}"
    assert lower[0].startswith("dot, marked")
    assert re.findall(r"\\draw\[(.*?)\].*\) (.*);", text) == [
        ("link, ->", r"{\textless{}b\textgreater{}}"),
        ("link, ->, dashed", "{{[}red{]}}"),
    ]


@pytest.mark.filterwarnings("error")
def test_chart_labels_stay_text():
    series = {label: [0, 1] for label in ["<b>", "$x$", "唱歌", "\x1b[31m"]}
    svg = ElementTree.fromstring(draw.Chart([draw.Lines("", "", "", [0, 1], series)]).to_svg())
    assert {"<b>", "$x$", "唱歌", r"\x1b[31m"} <= {t.text for t in svg.findall(".//{*}text")}


def test_svg_labels_are_centred_in_any_font():
    svg = draw.Diagram([draw.Node("a long heading", "x")], []).to_svg()
    picture = ElementTree.fromstring(svg)
    width = float(picture.get("viewBox").split()[2]) - 8  # Graphviz pads each side by 4.
    lines = picture.findall(".//{*}text")
    assert [line.get("text-anchor") for line in lines] == ["middle", "middle"]
    assert [float(line.get("x")) for line in lines] == pytest.approx([width / 2] * 2, abs=0.5)
