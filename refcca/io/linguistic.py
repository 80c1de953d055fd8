"""Read linguistic contexts from tables of words or of numbers."""

from collections.abc import Collection
from functools import partial
from typing import Any

from refcca.errors import InputError
from refcca.io.cells import is_number
from refcca.io.contexts import holds_context
from refcca.io.files import FilePath, naming
from refcca.io.table import read_table
from refcca.linguistic import Algebra, LinguisticContext, Rule, Value


def read_linguistic_context(
    path: FilePath,
    algebra: Algebra,
    *,
    rule: Rule | None = None,
    ignore: Collection[str] = (),
    **reading: Any,
) -> LinguisticContext[str, str]:
    """Read a table with attributes in its header and objects in its first column.

    Args:
        path: A CSV, TSV or `.xlsx` file.
        algebra: The algebra whose values the cells name.
        rule: If given, the cells are numbers, and this rule grades each column.
        ignore: Columns to leave out, such as a class.
        **reading: The options of `read_table`.

    Raises:
        InputError: If the file cannot be read. The message names the file and the cell.
    """
    with naming(path):
        if holds_context(path):
            raise InputError("this format holds only crosses, so it needs no trust degree")
        table = read_table(path, **reading).without(ignore)
        if rule is None:
            return LinguisticContext.from_matrix(algebra, *table.labelled(partial(_word, algebra)))
        return LinguisticContext.from_numbers(algebra, *table.labelled(table.number), rule=rule)


def _word(algebra: Algebra, cell: str) -> Value:
    if is_number(cell):
        raise InputError(f"{cell} is a number; add --numbers (rule= in Python) to grade it")
    return algebra.parse(cell)
