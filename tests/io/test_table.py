import pytest
from hypothesis import given
from hypothesis import strategies as st

from refcca import InputError
from refcca.io.table import format_table, parse_table, read_table

EXPECTED = [[0.5, 1.0], [0.25, 0.0]], ["g", "h"], ["a", "b"]


@pytest.fixture
def numbers(tmp_path):
    def read(text, **reading):
        (tmp_path / "t.csv").write_text(text, encoding="utf-8")
        table = read_table(tmp_path / "t.csv", **reading)
        return table.labelled(table.number)

    return read


@pytest.mark.parametrize(
    "text",
    [
        ";a;b\ng;0,5;1\nh;0,25;0",
        "\ta\tb\ng\t0,5\t1,0\nh\t2,5E-1\t0,0",
        'pupil,a,b\ng,"0,5",1\nh,"0,25",0',
        "pupil,a,b\ng,50%,100 %\nh,.25,−0",
        "pupil,a,b\ng,０．５,１\nh,+0.25,0.",
        '"pupil" , "a" , "b" \n"g" , 0.5 , 1\n"h" , 0.25 , 0',
        "sep=|\n|a|b\ng|0.5|1\nh|0.25|0",
        '"a","b"\n"g",0.5,1\n"h",0.25,0',
        'Marks\n"a";"b"\n"g";0,5;1\n"h";0,25;0',
        "Marks, 2024\npupil,a,b\ng,0.5,1\nh,0.25,0",
        "Marks, by pupil, subject, year, and term\npupil,a,b\ng,0.5,1\nh,0.25,0",
        "Marks; first term\npupil,a,b\ng,0.5,1\nh,0.25,0",
        "Marks, all, 2024\npupil;a;b\ng;0,5;1\nh;0,25;0",
        "Marks,,\nDate:,2024-01-01,\n,,\npupil,a,b\ng,0.5,1\nh,0.25,0",
        ",Marks,\npupil,a,b\ng,0.5,1\nh,0.25,0",
        "Marks,,,,\n,,,,\n,pupil,a,b,\n,g,0.5,1,\n,,,,\n,h,0.25,0,",
        "pupil,a,b\t\ng,0.5,1\t\nh,0.25,0\t",
        "pupil,a,b,,\ng,0.5,1\nh,0.25,0,",
    ],
)
def test_tables_as_people_save_them(numbers, text):
    assert numbers(text) == EXPECTED


@pytest.mark.parametrize(
    ("text", "message", "reading", "expected"),
    [
        ("n;a,b\ng;1,h", "line 1, both semicolons and commas.*--delimiter", {}, 0),
        (";a\ng;1,234", "line 2.*1234 or 1.234.*--decimal", {"decimal": ","}, [[1.234]]),
        (";a\ng;1,234", "--decimal", {"decimal": "."}, [[1234]]),
        (";a;b\ng;1.234;0,5", "--decimal", {"decimal": ","}, [[1234, 0.5]]),
        ("g,0.5\nh,0.7", "line 1 .*--no-header", {"header": False}, [[0.5], [0.7]]),
        ("town,1990,2020\ng,1,2", "line 1 .*--header", {"header": True}, [[1, 2]]),
        ("a,b\n23,1\n45,2", "line 2.*--no-row-labels", {"row_labels": False}, [[23, 1], [45, 2]]),
        ("a,b\n23,1\n45,2", "--row-labels", {"row_labels": True}, [[1], [2]]),
        ("0,1\n2,0", "--no-header", {"header": False, "row_labels": False}, [[0, 1], [2, 0]]),
        ("Marks, all\npupil,a\ng,1", "line 2.*--skip 1", {"skip": 1}, [[1]]),
        ("name,a\ng,1,2\nh,3,4", "line 2 has 3 cells", {}, 0),
        (",a\ng,1\nh,2\nTotal,3", "line 4 adds up", {}, 0),
        ("a,b\n1,5,2\n1,7,3", "line 2 has 3 cells", {}, 0),
    ],
)
def test_doubts_are_named_and_an_option_settles_them(numbers, text, message, reading, expected):
    with pytest.raises(InputError, match=message):
        numbers(text)
    if expected:
        assert numbers(text, **reading)[0] == expected


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ("1,234;0,5", [1.234, 0.5]),
        ("1,234;0.5", [1234, 0.5]),
        ("1.234;5", [1.234, 5]),
        ("1.234,5;1 234,5", [1234.5, 1234.5]),
        ("1,234,567;57%", [1234567, 0.57]),
    ],
)
def test_other_cells_settle_the_decimal_mark(numbers, cells, expected):
    assert numbers(f";a;b\ng;{cells}")[0] == [expected]


@pytest.mark.parametrize("cell", ["", ".", "1_0", "nan", "inf", "1e999", "1,2,3", "10²", "1 2"])
def test_what_is_not_a_number(cell):
    with pytest.raises(InputError, match="number"):
        parse_table(",a\ng,1").number(cell)


@pytest.mark.parametrize("text", ["pupil,a\n1,5\n2,7", "pupil,a\n007,5\n1e3,7", "id,a\n31,5\n17,7"])
def test_serial_numbers_are_labels(numbers, text):
    assert numbers(text)[0] == [[5], [7]]


@pytest.mark.parametrize("text", ["5.1,3.5,setosa\n4.9,3.0,setosa", "x,s,n\nx,s,y\nb,s,n"])
def test_a_row_of_any_kind_of_data_is_no_header(text):
    with pytest.raises(InputError, match="--no-header"):
        parse_table(text)


def test_quotation_marks_inside_a_label_are_kept(numbers):
    assert numbers(';a, "b" c;5"\ng;1;2\nh;3;4')[2] == ['a, "b" c', '5"']


@given(st.lists(st.lists(st.floats(allow_nan=False, allow_infinity=False), min_size=2, max_size=2)))
def test_numbers_round_trip(matrix):
    text = format_table([["", "a", "b"], *([f"g{i}", *row] for i, row in enumerate(matrix))])
    table = parse_table(text)
    assert table.labelled(table.number)[0] == matrix
