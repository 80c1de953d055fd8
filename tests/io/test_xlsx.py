import datetime

import pytest
from openpyxl import Workbook, load_workbook

from refcca import Context, InputError, LimitError, read_context, write_context
from refcca.io.table import read_table


@pytest.fixture
def saved(tmp_path):
    def save(book):
        book.save(tmp_path / "a.xlsx")
        return tmp_path / "a.xlsx"

    return save


def workbook(*rows):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    return book


def test_typed_cells_below_a_title(saved):
    day = datetime.date(2024, 3, 1)
    book = workbook(["Marks"], [], [None, "水", day], [7, True, 0], ["NA", " x ", 1.0])
    book.active["A4"].number_format = "000"
    book.create_sheet("empty", 0)
    assert read_context(saved(book)) == Context.from_rows({"007": ["水"], "NA": ["水", str(day)]})


def test_numbers_keep_their_precision(saved):
    table = read_table(saved(workbook([None, "a", "b"], ["g", 1.234, 1e-7])))
    assert table.labelled(table.number)[0] == [[1.234, 1e-7]]


def test_one_of_several_sheets_must_be_chosen(saved):
    book = workbook(["Notes"])
    book.create_sheet("数据").append([None, "a"])
    with pytest.raises(InputError, match=r"'Sheet', '数据'.*--sheet"):
        read_context(saved(book))
    with pytest.raises(InputError, match="no sheet 'data'"):
        read_context(saved(book), sheet="data")
    assert read_context(saved(book), sheet="数据").attributes == ("a",)


@pytest.mark.parametrize(("cell", "message"), [("=1>0", "B2 has a formula"), ("#N/A", "line 2")])
def test_a_cell_without_a_value_is_no_blank(saved, cell, message):
    with pytest.raises(InputError, match=message):
        read_context(saved(workbook([None, "a"], ["g", cell])))


def test_a_stray_cell_far_away_is_refused(saved):
    book = workbook(*[["g", 1]] * 1300)
    book.active["XFD1"] = "stray"
    with pytest.raises(LimitError, match="stray cells"):
        read_context(saved(book))


def test_a_label_is_never_written_as_a_formula(tmp_path):
    write_context(Context.from_rows({"g": ["=1+1"]}), tmp_path / "a.xlsx")
    cell = load_workbook(tmp_path / "a.xlsx").active["B1"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")
