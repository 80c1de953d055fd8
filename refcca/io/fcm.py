"""Read and write fuzzy cognitive maps as labelled CSV matrices."""

from typing import Any

from refcca.errors import InputError
from refcca.fcm import CognitiveMap
from refcca.io.files import FilePath, naming
from refcca.io.table import read_table, write_table


def read_map(path: FilePath, **reading: Any) -> CognitiveMap:
    """Read a matrix with causes down its first column and effects along its header.

    Rows and columns are matched by label, and an empty cell is no edge. `reading` goes to
    `read_table`.
    """
    with naming(path):
        table = read_table(path, **reading)

        def weight(cell: str) -> float:
            value = table.number(cell) if cell else 0.0
            if abs(value) > 1:
                raise InputError(f"a weight must be from -1 to 1, not {cell}")
            return value

        names = {row.cells[0] for row in table.rows}
        # Say so before a cell is refused: an edge list would otherwise fail on its second column.
        if table.has_row_labels is None and names.isdisjoint(table.header[1:]):
            raise InputError(
                "a map names its nodes both in the header and in the first column, "
                "but no name is in both; they must be spelt alike, capitals included"
            )
        weights, nodes, columns = table.labelled(weight)
        # Without a header, the columns follow the order of the rows.
        return CognitiveMap.from_matrix(
            weights, nodes, None if table.has_header is False else columns
        )


def write_map(cognitive_map: CognitiveMap, path: FilePath) -> None:
    """Write a `.csv` file so that `read_map` gives the same weights back. Labels become text."""
    names = [str(node) for node in cognitive_map.nodes]
    rows = zip(names, cognitive_map.weights, strict=True)
    write_table(path, [["", *names], *([name, *row] for name, row in rows)])
