"""Read a table of degrees that has gaps."""

from collections.abc import Collection
from functools import partial
from typing import Any

from refcca.errors import InputError
from refcca.io.cells import MISSING_MARKS
from refcca.io.files import FilePath, naming
from refcca.io.table import Table, read_table
from refcca.tolerance import IncompleteContext, scaled

_GAPS = MISSING_MARKS | {"", "*", "＊", "？"}


def read_incomplete_context(
    path: FilePath, *, scale: bool = False, ignore: Collection[str] = (), **reading: Any
) -> IncompleteContext[str, str]:
    """Read a table with attributes in its header, and objects in its first column.

    A missing cell is empty, or is `*`, `?`, `NA`, `N/A`, `#N/A`, `<NA>`, `NaN` or `NULL`, in any
    letter case.

    Args:
        path: The file.
        scale: Whether the cells are measurements, to be turned into degrees by `scaled`.
        ignore: Columns to leave out, such as those of text.
        **reading: Options of `read_table`, such as `encoding`, or `row_labels=False`.

    Raises:
        InputError: If the file cannot be read. The message names the file and the place.
    """
    with naming(path):
        table = read_table(path, **reading).without(ignore)
        if not table.rows:
            raise InputError("there are no rows below the header")
        build = scaled if scale else IncompleteContext.from_matrix
        cells, objects, attributes = table.labelled(partial(_parse, table, scale))
        if not attributes:
            raise InputError("there are no columns besides the names of the objects")
        return build(cells, objects, attributes)


def _parse(table: Table, scale: bool, cell: str) -> float | None:
    if cell.casefold() in _GAPS:
        return None
    try:
        value = table.number(cell)
    except InputError as error:
        raise InputError(
            f"{error}; mark a gap with *, or leave the column out with --ignore (ignore= in Python)"
        ) from None
    if not scale and not 0 <= value <= 1:
        raise InputError(
            f"{cell} is not a degree from 0 to 1; to scale measurements, add --scale "
            "(scale=True in Python)"
        )
    return value
