"""Read and write contexts, in the format that the file's suffix names."""

from pathlib import Path
from typing import Any

from refcca.errors import InputError
from refcca.fca import Context
from refcca.io.burmeister import format_burmeister, parse_burmeister
from refcca.io.cross_table import format_cross_table, table_to_context
from refcca.io.files import FilePath, naming, read_text, write_file
from refcca.io.table import read_table
from refcca.labels import distinct

_BURMEISTER = (".cxt", ".ctx")


def read_context(
    path: FilePath, *, encoding: str = "utf-8", delimiter: str | None = None
) -> Context[str, str]:
    """Read a Burmeister file (`.cxt`, `.ctx`) or, under any other name, a CSV cross table.

    Labels are text, as typed but for spaces around them.

    Args:
        path: The file.
        encoding: The file's text encoding.
        delimiter: The separator of a CSV file. By default it is a comma, semicolon or tab,
            whichever fits.

    Raises:
        InputError: If the file cannot be read. The message names the file and the place.
    """
    with naming(path):
        if Path(path).suffix.lower() in _BURMEISTER:
            return parse_burmeister(read_text(path, encoding))
        return table_to_context(read_table(path, encoding=encoding, delimiter=delimiter))


def write_context(context: Context[Any, Any], path: FilePath) -> None:
    """Write a `.cxt`, `.ctx` or `.csv` file, with each label as its `str`.

    Raises:
        InputError: If a label would not read back as the same text. Nothing is written.
    """
    suffix = Path(path).suffix.lower()
    with naming(path):
        if suffix not in (*_BURMEISTER, ".csv"):
            raise InputError("the name must end in .cxt, .ctx or .csv")
        as_text = Context.from_matrix(
            context.to_matrix(),
            distinct(map(_label_text, context.objects), "object"),
            distinct(map(_label_text, context.attributes), "attribute"),
        )
        text = format_cross_table(as_text) if suffix == ".csv" else format_burmeister(as_text)
    write_file(path, text)


def _label_text(label: object) -> str:
    text = str(label)
    if not text or text != text.strip() or "\r" in text:
        raise InputError(
            f"the label {text!r} would not read back: it is empty, has spaces around it "
            "or holds a carriage return"
        )
    return text
