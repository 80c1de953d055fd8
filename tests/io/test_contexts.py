import os
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from refcca import Context, InputError, LimitError, read_context, write_context
from refcca.io import read_hierarchy
from refcca.multilevel import Hierarchy
from refcca.testing.strategies import contexts

EXPECTED = Context.from_rows({"007": ["+high"], "水": ["+high", "NA"]})
AWKWARD = ["=1+1", "'=1", "-high", "a;b;c;d", "a\tb\tc", '"', "1", "2", "X", "B", "sep=;", "a,b"]
AWKWARD += ["+high", "@a", "<b>", "a\\", "[red]", "007", "1e3", "NA", "Total", '" "', "0,5", "水"]
HEAD = '{"format": "refcca-context", "version": 1, "objects": ["g"], "attributes": ["a"], '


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
        ("a.csv", "<html><table>", "HTML"),
        ("a.csv", ",\0a\0", "line 1 .*utf-16"),
        ("a.xls", "", "save the table as .xlsx"),
        ("a.xlsx", ",a\ng,X", "not a readable .xlsx"),
        ("a.dat", "", "no transactions"),
        ("a.dat", "1 2\n1,2", "line 2: '1,2' is not an item"),
        ("a.dat", "1 0 1", "line 1 repeats"),
        ("a.json", HEAD, "not valid JSON.*line 1"),
        pytest.param("a.json", "[" * 100_000, "not valid JSON", id="nested"),
        ("a.json", "[]", "not a context"),
        ("a.json", '{"format": "refcca-context", "version": 2}', "newer refcca"),
        ("a.json", HEAD + '"rows": [[-1]]}', "row 1"),
        ("a.json", HEAD + '"rows": [[false]]}', "row 1"),
        ("a.json", HEAD + '"rows": []}', "1 objects but 0 rows"),
        ("a.json", HEAD + '"rows": [[0]], "rows": [[]]}', "repeated"),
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


@pytest.mark.parametrize("suffix", [".cxt", ".csv", ".json", ".xlsx"])
@settings(max_examples=40)
@given(contexts(), st.permutations(AWKWARD), st.permutations(AWKWARD))
def test_round_trip(tmp_path, suffix, shape, objects, attributes):
    context = Context.from_matrix(
        shape.to_matrix(), objects[: len(shape.objects)], attributes[: len(shape.attributes)]
    )
    write_context(context, tmp_path / f"a{suffix}")
    assert read_context(tmp_path / f"a{suffix}") == context


LABELS = st.recursive(
    st.text() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | st.none(),
    lambda parts: st.tuples(parts, parts),
    max_leaves=3,
)


@given(st.dictionaries(LABELS, st.sets(LABELS, max_size=3), max_size=4))
def test_json_keeps_any_plain_label(tmp_path, rows):
    write_context(context := Context.from_rows(rows), tmp_path / "a.json")
    assert read_context(tmp_path / "a.json") == context


@given(st.lists(st.sets(st.integers(0, 30))), st.sets(st.integers(0, 30), min_size=1))
def test_fimi_round_trip(tmp_path, rows, last):
    write_context(Context.from_rows(dict(enumerate([*rows, last]))), tmp_path / "a.dat")
    intents = read_context(tmp_path / "a.dat").object_intents
    assert [{*map(int, intent)} for intent in intents] == [*rows, last]


def test_fimi(tmp_path):
    (tmp_path / "a.dat").write_bytes(b"10 9 \r\n\r\n9\t2\r\n\r\n")
    rows = {"1": ["9", "10"], "2": [], "3": ["2", "9"]}
    assert read_context(tmp_path / "a.dat") == Context.from_rows(rows, ["2", "9", "10"])
    write_context(EXPECTED, tmp_path / "a.dat")
    assert (tmp_path / "a.dat").read_text() == "1\n1 2\n"
    with pytest.raises(InputError, match="must end with"):
        write_context(Context.from_matrix([[1], [0]]), tmp_path / "a.dat")


def test_a_context_without_objects(tmp_path):
    (tmp_path / "a.cxt").write_text("B\n\n0\n2\na\nb")
    assert read_context(tmp_path / "a.cxt") == Context.from_rows({}, ["a", "b"])


def test_labels_stay_text_in_csv_and_latex(tmp_path):
    context = Context.from_rows({"[red]": ["=1+1", r"<b>\x_1"]})
    write_context(context, tmp_path / "a.csv")
    assert (tmp_path / "a.csv").read_text() == "object,'=1+1,<b>\\x_1\n[red],X,X\n"
    write_context(context, tmp_path / "a.tex")
    _, header, _, row, _ = (tmp_path / "a.tex").read_text().splitlines()
    assert header == r" & =1+1 & \textless{}b\textgreater{}\textbackslash{}x\_1 \\"
    assert row == r"{[}red{]} & $\times$ & $\times$ \\"


def test_a_huge_sparse_context_is_saved_only_without_its_blanks(tmp_path):
    context = Context.from_rows({i: [i] for i in range(10_001)})
    with pytest.raises(LimitError, match=r"\.json"):
        write_context(context, tmp_path / "a.csv")
    write_context(context, tmp_path / "a.json")
    assert read_context(tmp_path / "a.json") == context


@pytest.mark.parametrize(
    ("fault", "raised"),
    [(KeyboardInterrupt(), KeyboardInterrupt), (OSError(28, "No space left"), InputError)],
)
def test_an_interrupted_write_keeps_the_old_file(tmp_path, monkeypatch, fault, raised):
    def fail(_):
        raise fault

    monkeypatch.setattr(os, "fsync", fail)
    (tmp_path / "a.cxt").write_text("old")
    with pytest.raises(raised):
        write_context(EXPECTED, tmp_path / "a.cxt")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_convert(refcca):
    names = ["docs/data/students.csv", "a.xlsx", "a.json", "a.cxt", "a.csv"]
    for source, target in pairwise(names):
        assert refcca("convert", source, target).stdout == f"{target}: 5 objects, 4 attributes\n"
    assert Path("a.csv").read_text() == Path(names[0]).read_text().replace("student", "object")
    assert "is an input" in refcca("convert", "a.csv", "./a.csv", status=2).stderr
    assert "must end in" in refcca("convert", "a.csv", "a.doc", status=2).stderr
    Path("bare.csv").write_text("1,0\n1,1")
    refcca("convert", "bare.csv", "a.dat", "--no-header", "--no-row-labels")
    assert Path("a.dat").read_text() == "1\n1 2\n"


@given(st.lists(st.text(min_size=1), min_size=3, max_size=5, unique=True), st.booleans())
def test_hierarchy_round_trip(tmp_path, names, needs_all):
    coarse, *parts = ('"' + "".join(f"\\U{ord(c):08x}" for c in name) + '"' for name in names)
    rule = "all" if needs_all else "any"
    (tmp_path / "h.toml").write_text(f"[{rule}]\n{coarse} = [{', '.join(parts)}]")
    expected = Hierarchy({names[0]: names[1:]}, rule=rule)
    assert repr(read_hierarchy(tmp_path / "h.toml")) == repr(expected)


@pytest.mark.parametrize(
    "objects", [["\ud800", "h"], [" g", "h"], ["", "h"], ["a\nb", "h"], [1, "1"]]
)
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
