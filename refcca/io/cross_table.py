"""Contexts as cross tables: attributes in the header, objects in the first column."""

from typing import Any

from refcca.fca import Context
from refcca.io.cells import parse_cross
from refcca.io.table import Table, format_table
from refcca.io.xlsx import format_sheet
from refcca.text import latex

__all__ = [
    "format_cross_sheet",
    "format_cross_table",
    "format_latex",
    "parse_cross",
    "table_to_context",
]


def table_to_context(table: Table) -> Context[str, str]:
    """Interpret a table as a cross table."""
    return Context.from_matrix(*table.labelled(parse_cross))


def format_cross_table(context: Context[Any, Any]) -> str:
    """Write a context as CSV."""
    return format_table(_grid(context))


def format_cross_sheet(context: Context[Any, Any]) -> bytes:
    """Write a context as an Excel workbook."""
    return format_sheet(_grid(context))


def format_latex(context: Context[Any, Any]) -> str:
    r"""Return a context as a LaTeX `tabular`, which needs no package.

    Examples:
        >>> print(format_latex(Context.from_rows({"s_1": ["50%"], "s_2": []})), end="")
        \begin{tabular}{l|c}
         & 50\% \\
        \hline
        s\_1 & $\times$ \\
        s\_2 &  \\
        \end{tabular}
    """
    (_, *attributes), *body = _grid(context)
    rows = [["", *map(latex, attributes)]]
    rows += [[latex(g), *(r"$\times$" if cell else "" for cell in cells)] for g, *cells in body]
    header, *lines = (" & ".join(row) + r" \\" for row in rows)
    begin = r"\begin{tabular}{l|" + "c" * len(attributes) + "}"
    return "\n".join([begin, header, r"\hline", *lines, r"\end{tabular}"]) + "\n"


def _grid(context: Context[Any, Any]) -> list[list[str]]:
    rows = zip(context.objects, context.to_matrix(), strict=True)
    return [
        ["object", *map(str, context.attributes)],
        *([str(g), *("X" if cross else "" for cross in row)] for g, row in rows),
    ]
