import pytest
from hypothesis import given
from hypothesis import strategies as st

from refcca import Context, InputError, read_context, write_context
from refcca.io import read_hierarchy
from refcca.testing.strategies import contexts

EXPECTED = Context.from_rows({"007": ["+high"], "水": ["+high", "NA"]})
AWKWARD = ["=1+1", "'=1", "-high", "a;b;c;d", "a\tb\tc", '"', "1", "2", "X", "B", "sep=;", "a,b"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.cxt", "B\n\n2\n2\n\n007\n水\n+high\nNA\nX.\nXX\n"),
        ("a.CTX", "\ufeffB\r\nname\r\n2\r\n2\r\n 007 \r\n水\r\n\r\n+high\r\nNA\r\nx.\r\nxX"),
        ("a.cxt", "B\n2024\n2\n2\n\n007\n水\n+high\nNA\nX.\nXX\n"),
        ("a.csv", ",+high,NA\n007,X,\n水,X,X\n"),
        (
            "a.csv",
            "\ufeffA title, with a comma;;;\r\n;;;\r\nn;+high;NA;\r\n007;1;0;\r\n水;1;1;\r\n",
        ),
        ("a.tsv", "Title\n\t+high\tNA\n007\tTRUE\tno\n\n水\t×\t Yes \n"),
        ("a.csv", '"", "+high", "NA"\n"007", "x", ""\n"水", "x", "x"'),
    ],
)
def test_files_as_people_save_them(tmp_path, name, text):
    (tmp_path / name).write_bytes(text.encode())
    assert read_context(tmp_path / name) == EXPECTED


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.cxt", "<?xml version='1.0'?>", "XML"),
        ("a.cxt", "", "only B"),
        ("a.cxt", "B\n\nmany\n", "numbers of objects"),
        ("a.cxt", "B\n\n1000000000\n1\n\ng\nm\nX", "line 3 promises 1000000000"),
        ("a.cxt", "B\n\n1\n1\n\ng\nm\n?", r"line 8, column 1: '\?'"),
        ("a.cxt", "B\n\n1\n1\n\ng\nm\nXX", "line 8 has 2 cells"),
        ("a.csv", "", "no table"),
        ("a.csv", ",a\ng,maybe", "line 2, row 'g', column 'a': 'maybe'"),
        ("a.csv", ",a,b\ng,X,\nh,X", "line 3 has 2 cells"),
        ("a.csv", ",a,a\ng,X,", "attribute 'a' is repeated"),
        ("a.csv", ",a\ng,X\ng,", "object 'g' is repeated"),
        ("a.csv", ",a,,b\ng,X,X,X", "column 3 has no name"),
        ("a.csv", ',a\n"g,X\nh,X', "quotation"),
        ("a.csv", "|a|b\ng|X|X", "--delimiter"),
        ("a.csv", "g,X,X\nh,X,", "add a header"),
        ("a.csv", "a,b\n1,0\n1,1\n0,1", "names the objects"),
    ],
)
def test_bad_files_are_refused_by_name(tmp_path, name, text, message):
    (tmp_path / name).write_text(text)
    with pytest.raises(InputError, match=f"{name}: .*{message}"):
        read_context(tmp_path / name)


def test_another_encoding_must_be_named(tmp_path):
    (tmp_path / "a.csv").write_text(",+high,NA\n007,X,\n水,X,X\n", encoding="gbk")
    assert read_context(tmp_path / "a.csv", encoding="gbk") == EXPECTED
    (tmp_path / "a.csv").write_text(",a\n学生,X\n", encoding="gbk")
    with pytest.raises(InputError, match=r"line 2 .*--encoding"):
        read_context(tmp_path / "a.csv")


@pytest.mark.parametrize("suffix", [".cxt", ".csv"])
@given(contexts(), st.permutations(AWKWARD), st.permutations(AWKWARD))
def test_round_trip(tmp_path, suffix, shape, objects, attributes):
    context = Context.from_matrix(
        shape.to_matrix(), objects[: len(shape.objects)], attributes[: len(shape.attributes)]
    )
    write_context(context, tmp_path / f"a{suffix}")
    assert read_context(tmp_path / f"a{suffix}") == context


@pytest.mark.parametrize("objects", [[" g", "h"], ["", "h"], ["a\nb", "h"], [1, "1"]])
def test_a_refused_write_keeps_the_old_file(tmp_path, objects):
    (tmp_path / "a.cxt").write_text("old")
    with pytest.raises(InputError):
        write_context(Context.from_matrix([[1], [0]], objects), tmp_path / "a.cxt")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("b = b1, b2", "line 1.*with the quotes"),
        ('[some]\nb = ["p", "q"]', "only headings"),
        ('b = ["p", "q"]\n[all]\nb = ["r", "s"]', "defined twice"),
        ("", "no coarse attribute"),
    ],
)
def test_bad_hierarchies(tmp_path, text, message):
    (tmp_path / "h.toml").write_text(text)
    with pytest.raises(InputError, match=message):
        read_hierarchy(tmp_path / "h.toml")
