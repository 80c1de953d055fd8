import io

import pytest

from refcca import text
from refcca.progress import tracked


def test_only_what_would_disturb_a_line_is_spelt_out():
    assert text.printable("a\u00a0b\t\u202e\u2028") == "a\u00a0b\\t\\u202e\\u2028"


def test_a_sequence_keeps_its_order_and_a_set_is_sorted():
    assert (text.braces([9, 1]), text.braces({8, 1})) == ("{9, 1}", "{1, 8}")
    assert (text.set_repr({"b", "a"}), text.set_repr(set())) == ("{'a', 'b'}", "set()")


def test_counts():
    assert [text.counted(n, "row") for n in (0, 1, 2000)] == ["0 rows", "1 row", "2,000 rows"]


def test_a_chinese_character_takes_two_columns():
    assert text.aligned([["概念", "x"], ["abc", "y"]]) == "概念  x\nabc   y"


@pytest.mark.parametrize("terminal", [False, True])
@pytest.mark.parametrize("show", [False, True])
def test_progress_shows_on_a_terminal_and_is_wiped(monkeypatch, show, terminal):
    screen = io.StringIO()
    screen.isatty = lambda: terminal
    monkeypatch.setattr("sys.stderr", screen)
    assert [*tracked([1, 2], "counting", show)] == [1, 2]
    assert ("counting" in screen.getvalue()) == (show and terminal)
    assert "\n" not in screen.getvalue()
