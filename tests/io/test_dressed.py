"""However a table is dressed, it is read rightly or refused. It is never read wrongly."""

import csv
import io
from contextlib import suppress

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from refcca import Context, InputError, read_context
from refcca.testing.strategies import contexts

OBJECTS = ["Smith, J.", "007", "NA", "1e3", "水", "a;b", 'the "g"', "g", "h", "-low"]
ATTRIBUTES = ["size, cm", "+high", "唱歌", "a;b", "it's", "m", "n", "2024", "k", "l"]
TITLES = ["Survey", "Survey, 2024", "Table 1; pupils, by subject, term, and year", "表1"]


@settings(max_examples=300)
@given(
    shape=contexts().filter(lambda K: len(K.objects) > 1 and len(K.attributes) > 1),
    objects=st.permutations(OBJECTS),
    attributes=st.permutations(ATTRIBUTES),
    marks=st.sampled_from([("", "X"), ("0", "1"), ("FALSE", "True"), (".", " × ")]),
    corner=st.sampled_from([[], [""], ["pupil"], ["name"]]),
    title=st.none() | st.sampled_from(TITLES),
    delimiter=st.sampled_from(",;\t"),
    margins=st.tuples(st.integers(0, 1), st.integers(0, 2)),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_no_silent_misreading(
    tmp_path, shape, objects, attributes, marks, corner, title, delimiter, margins, quoting
):
    assume(corner or marks[0])  # R writes no empty cells, which would pass for trailing ones.
    matrix = shape.to_matrix()
    K = Context.from_matrix(matrix, objects[: len(matrix)], attributes[: len(matrix[0])])
    rows = [[g, *(marks[x] for x in row)] for g, row in zip(K.objects, matrix, strict=True)]
    left, right = ([""] * n if corner else [] for n in margins)
    text = io.StringIO(f"{title}\n" if title else "")
    text.read()
    writer = csv.writer(text, delimiter=delimiter, quoting=quoting)
    writer.writerows([*left, *row, *right] for row in [[*corner, *K.attributes], *rows])
    (tmp_path / "t.csv").write_bytes(text.getvalue().encode())
    with suppress(*([InputError] if title or not corner else [])):
        assert read_context(tmp_path / "t.csv") == K
