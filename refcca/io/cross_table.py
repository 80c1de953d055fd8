"""Contexts as CSV cross tables: attributes in the header, objects in the first column."""

from typing import Any

from refcca.errors import InputError
from refcca.fca import Context
from refcca.io.table import Table, format_table

_CROSSES = {"x", "×", "1", "1.0", "true", "yes"}
_BLANKS = {"", ".", "0", "0.0", "false", "no"}


def parse_cross(cell: str) -> bool:
    """Tell whether a cell is a cross. An unknown cell is an error, never a blank."""
    word = cell.casefold()
    if word not in _CROSSES and word not in _BLANKS:
        raise InputError(
            f"{cell!r} is neither a cross (X, 1, true, yes) nor a blank (empty, ., 0, false, no)"
        )
    return word in _CROSSES


def table_to_context(table: Table) -> Context[str, str]:
    """Interpret a table as a cross table."""
    corner, *columns = table.header
    # One column is a context with no attributes only under the header that we write for it.
    if not columns and table.rows and corner != "object":
        raise InputError(
            "found only one column; separate cells by commas, semicolons or tabs, "
            "or name the separator with --delimiter (delimiter= in Python)"
        )
    if len({*columns}) < len(columns) and all(map(_is_mark, columns)):
        raise InputError("the first row holds crosses; add a header that names the attributes")
    names = [row.cells[0] for row in table.rows]
    if len({*names}) < len(names) and all(map(_is_mark, names)):
        raise InputError("the first column holds crosses; add a column that names the objects")
    return Context.from_matrix(*table.labelled(parse_cross))


def format_cross_table(context: Context[Any, Any]) -> str:
    """Write a context as CSV."""
    rows = zip(context.objects, context.to_matrix(), strict=True)
    return format_table(
        [
            ["object", *context.attributes],
            *([g, *("X" if cross else "" for cross in row)] for g, row in rows),
        ]
    )


def _is_mark(cell: str) -> bool:
    return cell.casefold() in _CROSSES | _BLANKS
