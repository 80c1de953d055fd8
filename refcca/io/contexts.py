"""Read and write contexts, in the format that the file's suffix names."""

from collections.abc import Callable
from typing import Any

from refcca.errors import InputError, LimitError
from refcca.fca import Context
from refcca.io.burmeister import format_burmeister, parse_burmeister
from refcca.io.context_json import format_json, parse_json
from refcca.io.cross_table import (
    format_cross_sheet,
    format_cross_table,
    format_latex,
    table_to_context,
)
from refcca.io.files import FilePath, naming, read_text, suffix_of, write_file
from refcca.io.fimi import format_fimi, parse_fimi
from refcca.io.table import read_table
from refcca.labels import distinct

MAX_CELLS = 100_000_000
"""The most cells that are written in a format that spells out every blank."""

_PARSERS: dict[str, Callable[[str], Context[Any, Any]]] = {
    ".cxt": parse_burmeister,
    ".ctx": parse_burmeister,
    ".json": parse_json,
    ".dat": parse_fimi,
    ".fimi": parse_fimi,
}
_GRID_WRITERS: dict[str, Callable[[Context[Any, Any]], str | bytes]] = {
    ".cxt": format_burmeister,
    ".ctx": format_burmeister,
    ".csv": format_cross_table,
    ".xlsx": format_cross_sheet,
    ".tex": format_latex,
}
_WRITERS = {**_GRID_WRITERS, ".json": format_json, ".dat": format_fimi, ".fimi": format_fimi}


def holds_context(path: FilePath) -> bool:
    """Tell whether a file's suffix names a format for crisp contexts alone, and not a table."""
    return suffix_of(path) in _PARSERS


def read_context(path: FilePath, *, encoding: str = "utf-8", **reading: Any) -> Context[Any, Any]:
    """Read a context, in the format that the file's suffix names.

    The formats are Burmeister (`.cxt`, `.ctx`), FIMI (`.dat`, `.fimi`), `.json` and `.xlsx`. Any
    other file is a CSV or TSV cross table. Except in JSON, labels are text, as typed but for
    spaces around them.

    Args:
        path: The file.
        encoding: The file's text encoding.
        **reading: For a cross table, the options of `read_table`.

    Raises:
        InputError: If the file cannot be read. The message names the file and the place.
    """
    with naming(path):
        if holds_context(path):
            return _PARSERS[suffix_of(path)](read_text(path, encoding))
        return table_to_context(read_table(path, encoding=encoding, **reading))


def write_context(context: Context[Any, Any], path: FilePath) -> None:
    """Write a `.cxt`, `.ctx`, `.csv`, `.xlsx`, `.json`, `.dat`, `.fimi` or `.tex` file.

    JSON keeps the types of labels, and FIMI keeps only numbers. The rest hold each label's `str`.

    Raises:
        InputError: If a label would not read back as the same text. Nothing is written.
        LimitError: If the format spells out blanks, and the table is too large for that.
    """
    suffix = suffix_of(path)
    with naming(path):
        if suffix not in _WRITERS:
            raise InputError(f"the name must end in one of {', '.join(_WRITERS)}")
        if suffix in _GRID_WRITERS:
            _require_grid(context)
        content = _WRITERS[suffix](context)
    write_file(path, content)


def _require_grid(context: Context[Any, Any]) -> None:
    if len(context.objects) * len(context.attributes) > MAX_CELLS:
        raise LimitError(
            f"the table has more than {MAX_CELLS:,} cells; save it as .json, which omits blanks"
        )
    distinct(map(label_text, context.objects), "object")
    distinct(map(label_text, context.attributes), "attribute")


def label_text(label: object) -> str:
    """Return a label's text, and refuse one that would not read back from a table."""
    text = str(label)
    if not text or text != text.strip() or "\r" in text or "\0" in text:
        raise InputError(
            f"the label {text!r} would not read back: it is empty, has spaces around it "
            "or holds a carriage return or a null character"
        )
    return text
