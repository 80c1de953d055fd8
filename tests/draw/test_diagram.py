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
