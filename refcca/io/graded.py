"""Read a table of degrees from 0 to 1."""

import re
from fractions import Fraction
from math import isclose, lcm
from typing import Any

from refcca import fca
from refcca.errors import InputError, require_choice
from refcca.fca.residuated import CHAINS
from refcca.io.files import FilePath, naming
from refcca.io.table import Table, read_table
from refcca.limits import MAX_CHAIN


def read_graded(
    path: FilePath, logic: str = "lukasiewicz", size: int | None = None, **reading: Any
) -> fca.GradedContext[str, str, Fraction]:
    """Read a table whose first column names the objects, and whose cells are like 0.5 or 1/3.

    Args:
        path: The file.
        logic: `lukasiewicz` or `godel`.
        size: The number of truth values. By default, the fewest that include every cell.
        **reading: Options of the table reader, such as `encoding`.
    """
    require_choice("logic", logic, tuple(CHAINS))
    chain = None if size is None else CHAINS[logic](size)
    with naming(path):
        table = read_table(path, **reading)
        matrix, objects, attributes = table.labelled(lambda cell: _degree(table, cell))
        steps = lcm(*{degree.denominator for row in matrix for degree in row})
        if steps >= MAX_CHAIN:
            raise InputError(f"these degrees need more than {MAX_CHAIN} truth values; round them")
        chain = chain or CHAINS[logic](steps + 1)
        return fca.GradedContext.from_matrix(chain, matrix, objects, attributes)


def _degree(table: Table, cell: str) -> Fraction:
    parts = re.fullmatch(r"([0-9]+) */ *([0-9]+)", cell)
    value, whole = map(table.number, parts.groups()) if parts else (table.number(cell), 1)
    if not whole or not 0 <= value <= whole:
        raise InputError(f"{cell!r} is not a degree from 0 to 1")
    degree = Fraction(value / whole).limit_denominator(MAX_CHAIN - 1)
    if not isclose(degree, value / whole):
        raise InputError(f"{cell!r} is too fine; round it, or write a fraction such as 1/3")
    return degree
