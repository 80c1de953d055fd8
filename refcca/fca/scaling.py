"""Turn a table of values into a context. A scale is a context whose objects are values."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from numbers import Number
from typing import Any, Literal, get_args

from refcca.errors import InputError, require_choice, require_mapping
from refcca.fca.context import Context, G
from refcca.fca.operations import apposition
from refcca.labels import as_labels, distinct, in_stable_order, known, label_matrix
from refcca.limits import MAX_VALUES, check_limit

ScaleKind = Literal["nominal", "ordinal", "interordinal", "dichotomic"]


def nominal(values: Iterable[G]) -> Context[G, str]:
    """Return the scale with the attribute `= v` for each value."""
    order = distinct(values, "value")
    return Context.from_rows({v: [f"= {v}"] for v in order}, [f"= {v}" for v in order])


def dichotomic(values: Iterable[G]) -> Context[G, str]:
    """Return the nominal scale of two values, such as yes and no, and refuse a third."""
    order = distinct(values, "value")
    if len(order) > 2:
        raise InputError(f"a dichotomic scale has two values, but there are {len(order)}")
    return nominal(order)


def ordinal(values: Iterable[G]) -> Context[G, str]:
    """Return the scale with the attribute `<= v` for each value. List the least value first."""
    order = distinct(values, "value")
    names = [f"<= {v}" for v in order]
    return Context.from_rows({v: names[i:] for i, v in enumerate(order)}, names)


def interordinal(values: Iterable[G]) -> Context[G, str]:
    """Return the scale with `<= v` and `>= v` for each value. Its extents are the intervals."""
    order = distinct(values, "value")
    names = [f">= {v}" for v in order]
    at_least = Context.from_rows({v: names[: i + 1] for i, v in enumerate(order)}, names)
    return apposition(ordinal(order), at_least)


SCALES: Mapping[str, Callable[[Iterable[Any]], Context[Any, str]]] = {
    function.__name__: function for function in (nominal, ordinal, interordinal, dichotomic)
}


def scale(
    matrix: Iterable[Iterable[Any]],
    objects: Iterable[Any] | None = None,
    columns: Iterable[Any] | None = None,
    scales: Mapping[Any, ScaleKind | Context[Any, Any]] | None = None,
    *,
    limit: int | None = MAX_VALUES,
) -> Context[Any, str]:
    """Give each object the attributes that its values have in their columns' scales.

    Args:
        matrix: A row of values for each object. `None` and NaN are missing, and give nothing.
        objects: The rows' labels; by default 0, 1, 2, ...
        columns: The columns' labels, likewise. Each stands in front of its scale's attributes.
        scales: For each column that is not nominal, a scale, or the kind of scale to build on
            the values that occur. Only numbers have an order of their own.
        limit: The most different values of which a scale is built.

    Examples:
        >>> print(scale([["red", 1], ["blue", 2]], ["g", "h"], ["hue", "n"], {"n": "ordinal"}))
           hue = blue  hue = red  n <= 1  n <= 2
        g  .           X          X       X
        h  X           .          .       X
    """
    objects, columns, table = label_matrix(matrix, objects, columns)
    scales = {} if scales is None else scales
    require_mapping(scales, "column", "scale")
    known(scales, {*columns}, "column")
    attributes: list[str] = []
    rows: dict[Any, list[str]] = {g: [] for g in objects}
    for j, column in enumerate(columns):
        try:
            cells = zip(objects, as_labels([row[j] for row in table], "value"), strict=True)
            values = {g: v for g, v in cells if v is not None and v == v}
            S = _scale_of({*values.values()}, scales.get(column, "nominal"), column, limit)
        except InputError as error:
            raise InputError(f"column {column!r}: {error}") from None
        name = {m: f"{column} {m}" for m in S.attributes}
        attributes += name.values()
        for g, v in values.items():
            rows[g] += map(name.__getitem__, S.rows[v])
    return Context.from_rows(rows, attributes)


def _scale_of(
    values: set[Any], choice: ScaleKind | Context[Any, Any], column: Hashable, limit: int | None
) -> Context[Any, Any]:
    if isinstance(choice, Context):
        known(values, choice.all_objects, "value")
        return choice
    require_choice("the scale", choice, get_args(ScaleKind))
    check_limit(len(values), limit, f"values in column {column!r}", "round them, drop the column")
    if choice in ("nominal", "dichotomic"):
        return SCALES[choice](values)
    if words := in_stable_order(v for v in values if not isinstance(v, Number)):
        raise InputError(f"{words[0]!r} is not a number; give the order, as in {choice}([...])")
    return SCALES[choice](sorted(values))
