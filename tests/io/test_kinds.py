"""Every kind of table comes back from every way of saving it."""

import csv

import pandas as pd
import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from refcca import Context, InputError, fast, fca, fcm, io, linguistic, tolerance
from refcca.io.table import format_table

ALGEBRA = linguistic.Algebra(2, ["slightly", "very"])
LABELS = ["007", "NA", "1e3", "水", "+high", "-high", "a;b", "a, b", '"q"', "<b>", "back\\"]
DEGREES = st.sampled_from([0, 0.25, 0.5, 0.75, 1])


def graded(path, **reading):
    K = io.read_graded(path, **reading)
    return [[K.degrees[g, m] for m in K.attributes] for g in K.objects], K.objects, K.attributes


def weights(path, **reading):
    M = io.read_map(path, **reading)
    return [[*row] for row in M.weights], M.nodes, M.nodes


def words(path, **reading):
    K = io.read_linguistic_context(path, ALGEBRA, **reading)
    return [[*map(str, row)] for row in K.cells], K.objects, K.attributes


def samples(path, **reading):
    X, y, coding = io.read_samples(path, "name", text=["name"], **reading)
    return [[*row] for row in X], tuple(y), coding.columns


def scaled(path, **reading):
    K = io.read_scaled(path, names="name", **reading)
    rows = [dict(m.rsplit(" = ", 1) for m in row) for row in K.object_intents]
    columns = tuple(dict.fromkeys(m.rsplit(" = ", 1)[0] for m in K.attributes))
    return [[row[m] for m in columns] for row in rows], K.objects, columns


def matrix_of(read):
    def parts(path, **reading):
        K = read(path, **reading)
        return K.to_matrix(), K.objects, K.attributes

    return parts


KINDS = {
    "crisp": (matrix_of(io.read_context), st.booleans()),
    "graded": (graded, DEGREES),
    "incomplete": (matrix_of(io.read_incomplete_context), st.none() | DEGREES),
    "linguistic": (words, st.sampled_from([*map(str, ALGEBRA.values)])),
    "labelled": (samples, st.integers(-(10**6), 10**6).map(lambda n: n / 100)),
    "many-valued": (scaled, st.sampled_from(["red", "大", "x;y"])),
    "weights": (weights, st.integers(-100, 100).map(lambda n: n / 100)),
}


def as_refcca(folder, rows):
    (folder / "t.csv").write_text(format_table(rows), encoding="utf-8")
    return folder / "t.csv", {}


def as_european(folder, rows):
    def cell(value):
        return str(value).replace(".", ",") if isinstance(value, float) else value

    with (folder / "t.csv").open("w", encoding="utf-8-sig", newline="") as file:
        lines = [["Survey, 2024"], [], *([*map(cell, row), ""] for row in rows), []]
        csv.writer(file, delimiter=";").writerows(lines)
    return folder / "t.csv", {}


def as_gbk_tabs(folder, rows):
    with (folder / "t.txt").open("w", encoding="gbk", newline="") as file:
        csv.writer(file, delimiter="\t", quoting=csv.QUOTE_ALL).writerows(rows)
    return folder / "t.txt", {"encoding": "gbk"}


def as_workbook(folder, rows):
    book = Workbook()
    for row in [["表 1"], *rows]:
        book.active.append([None, *row])
    book.save(folder / "t.xlsx")
    return folder / "t.xlsx", {}


@pytest.mark.parametrize("save", [as_refcca, as_european, as_gbk_tabs, as_workbook])
@pytest.mark.parametrize("kind", KINDS)
@settings(max_examples=8)
@given(labels=st.lists(st.sampled_from(LABELS), min_size=2, max_size=4, unique=True), d=st.data())
def test_round_trip(tmp_path, kind, save, labels, d):
    read, cells = KINDS[kind]
    matrix = [[d.draw(cells) for _ in labels] for _ in labels]
    rows = [["name", *labels], *([g, *row] for g, row in zip(labels, matrix, strict=True))]
    path, reading = save(tmp_path, rows)
    assert read(path, **reading) == (matrix, (*labels,), (*labels,))


@pytest.mark.parametrize("kind", KINDS)
@settings(max_examples=8)
@given(d=st.data())
def test_a_missing_header_is_noticed(tmp_path, kind, d):
    read, cells = KINDS[kind]
    row = [d.draw(cells), d.draw(cells)]
    path, _ = as_refcca(tmp_path, [[g, *row] for g in "ghi"])
    with pytest.raises(InputError, match=r"--no-header|no name is in both|no rows|--delimiter"):
        read(path)


@pytest.mark.parametrize(
    "build",
    [
        Context.from_matrix,
        tolerance.IncompleteContext.from_matrix,
        fcm.CognitiveMap.from_matrix,
        lambda *table: fca.GradedContext.from_matrix(fca.Lukasiewicz(2), *table),
    ],
)
def test_frames_of_every_kind(build):
    matrix, labels = [[0, 1], [0, 0]], ["b", "a"]
    expected = build(matrix, labels, labels)
    assert build(pd.DataFrame(matrix, labels, labels)) == expected
    assert build(pl.DataFrame(matrix, labels, orient="row"), labels) == expected
    named = pl.DataFrame(matrix, labels, orient="row").with_columns(name=pl.Series(labels))
    assert build(named, "name") == expected


@pytest.mark.parametrize("engine", [fcm, fast])
@pytest.mark.parametrize("frame", [pd.DataFrame, pl.DataFrame])
def test_a_frame_of_states_is_read_by_row_and_label(engine, frame):
    M = fcm.CognitiveMap.from_matrix(pl.DataFrame({"a": [0, 0], "b": [1, 0]}))
    assert M.edges == (("a", "b", 1),)
    states = frame({"b": [0.0, 0.0], "a": [1.0, 0.5]})
    assert engine.simulate_many(M, states) == engine.simulate_many(M, [[1, 0], [0.5, 0]])
    with pytest.raises(InputError, match="not a frame"):
        fcm.CognitiveMap(M.nodes, states)


@pytest.mark.parametrize("kind", ["incomplete", "linguistic", "labelled", "many-valued"])
def test_a_column_is_named_in_any_case(tmp_path, kind):
    read, _ = KINDS[kind]
    cell = "very true" if kind == "linguistic" else 0.5
    path, _ = as_refcca(tmp_path, [["NAME", "Notes", "a"], ["g", "new", cell]])
    assert read(path, ignore=["notes"])[1:] == (("g",), ("a",))
    with pytest.raises(InputError, match="there is no column 'note' among"):
        read(path, ignore=["note"])


def test_a_column_without_a_header_keeps_its_number(tmp_path):
    path = tmp_path / "t.csv"
    path.write_text("g,0.2,0.3,0.4\nh,0.2,0.3,0.4\n")
    assert io.read_incomplete_context(path, header=False).attributes == ("2", "3", "4")
    less = io.read_incomplete_context(path, header=False, ignore=["3"])
    assert less == tolerance.IncompleteContext.from_matrix([[0.2, 0.4]] * 2, [*"gh"], [*"24"])


def test_a_map_without_a_header_has_its_columns_in_the_order_of_its_rows(tmp_path):
    path = tmp_path / "t.csv"
    path.write_text("2,0,0.5\n1,0,0\n")
    assert io.read_map(path, header=False, row_labels=True).edges == (("2", "1", 0.5),)


def test_ignoring_a_repeated_name_drops_each_such_column(tmp_path):
    path = tmp_path / "t.csv"
    path.write_text("name,note,a,note\ng,x,0.9,y\nh,z,0.1,w\n")
    assert io.read_incomplete_context(path, ignore=["Note"]).attributes == ("a",)
    assert io.read_samples(path, "name", ignore=["Note"]).X == [(0.9,), (0.1,)]


def test_a_map_is_not_saved_under_a_name_that_would_not_read_back(tmp_path):
    with pytest.raises(InputError, match=r"must end in one of \.csv"):
        io.write_map(fcm.CognitiveMap.from_matrix([[0]]), tmp_path / "map.xlsx")
