"""Tables of numbers as arrays."""

from collections.abc import Hashable, Sequence
from contextlib import suppress
from typing import Any

import numpy as np
from numpy.typing import NDArray

from refcca.samples import in_column_order, numeric_rows

Matrix = NDArray[np.float64]


def numeric_matrix(table: Any, columns: Sequence[Hashable] | None = None) -> Matrix:
    """Return `refcca.samples.numeric_rows` as an array. It may share the table's memory."""
    table = in_column_order(table, columns)
    with suppress(ValueError):  # Ragged rows.
        array = np.asarray(table)
        if (
            array.dtype.kind in "biuf"
            and array.ndim == 2
            and (columns is None or array.shape[1] == len(columns))
            and np.isfinite(array).all()
        ):
            return np.ascontiguousarray(array, dtype=np.float64)
    # Anything unusual goes to the oracle, which converts it or names the fault.
    rows = numeric_rows(table, columns)
    width = len(rows[0]) if rows else len(columns or ())
    return np.array(rows, dtype=np.float64).reshape(len(rows), width)
