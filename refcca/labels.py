"""Check the labels that users give, and the shape of their labelled matrices."""

import reprlib
from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence, Set
from typing import Any, TypeVar

from refcca.errors import InputError

Label = TypeVar("Label", bound=Hashable)


def in_stable_order(labels: Iterable[Label]) -> list[Label]:
    """Sort labels of any types, so that no output depends on hash seeds.

    Examples:
        >>> in_stable_order({"b", 10, "a", 9})
        [9, 10, 'a', 'b']
    """
    return sorted(labels, key=_sort_key)


def _sort_key(label: object) -> tuple[int, Any]:
    if isinstance(label, int | float):
        return 0, label
    if isinstance(label, str):
        return 1, label
    if isinstance(label, tuple):
        return 2, [_sort_key(part) for part in label]
    if isinstance(label, frozenset):
        return 3, sorted(_sort_key(part) for part in label)
    return 4, repr(label)


def as_labels(labels: Iterable[Label], kind: str) -> tuple[Label, ...]:
    """Return a collection's labels in its own order, or sorted if it is a bare set."""
    # A string is iterable, so "b1" would silently mean the labels "b" and "1".
    if isinstance(labels, str | bytes) or not isinstance(labels, Iterable):
        raise InputError(f"expected a collection of {kind}s, such as [{labels!r}], not {labels!r}")
    if is_frame(labels):
        raise InputError(f"expected a collection of {kind}s, not a frame; give one of its columns")
    given = tuple(
        in_stable_order(labels) if isinstance(labels, set | frozenset) else _plain(labels)
    )
    try:
        hash(given)
    except TypeError as error:
        raise InputError(f"{kind} labels must be hashable ({error})") from error
    return given


def distinct(labels: Iterable[Label], kind: str) -> tuple[Label, ...]:
    """Return the labels in order, and refuse one that is repeated."""
    given = as_labels(labels, kind)
    for label, count in Counter(given).items():
        if count > 1:
            raise InputError(f"{kind} {label!r} is repeated")
    return given


def known(labels: Iterable[Label], universe: Set[Label], kind: str) -> frozenset[Label]:
    """Return the labels as a set, and refuse one that is not in the universe."""
    given = frozenset(labels if isinstance(labels, set | frozenset) else as_labels(labels, kind))
    if not given <= universe:
        unknown = in_stable_order(given - universe)
        raise InputError(f"unknown {kind} {unknown[0]!r}")
    return given


def label_matrix(
    matrix: Iterable[Iterable[Any]],
    objects: Iterable[Any] | None,
    attributes: Iterable[Any] | None,
) -> tuple[tuple[Any, ...], tuple[Any, ...], Sequence[Sequence[Any]]]:
    """Return a matrix's row labels, column labels and rows, having checked its shape.

    The matrix is a sequence of rows, a numpy array, or a pandas or polars frame. A frame brings
    its own labels, `objects` may name its column of labels, and its gaps become `None`. Labels
    otherwise default to 0, 1, 2, ...
    """
    if is_frame(matrix):
        matrix, objects, attributes = unframed(matrix, objects, attributes)
    rows = [listed("a row", row) for row in listed("the matrix", matrix)]
    objects = distinct(range(len(rows)) if objects is None else objects, "object")
    width = len(rows[0]) if rows else getattr(matrix, "shape", [0])[-1]
    attributes = distinct(range(width) if attributes is None else attributes, "attribute")
    if len(objects) != len(rows):
        raise InputError(f"there are {len(objects)} objects but {len(rows)} rows")
    for g, row in zip(objects, rows, strict=True):
        if len(row) != len(attributes):
            raise InputError(
                f"the row of object {g!r} has {len(row)} cells, "
                f"but there are {len(attributes)} attributes"
            )
    return objects, attributes, rows


def listed(name: str, values: Any, length: int | None = None) -> list[Any]:
    """Return the items of an ordered collection, and refuse one of another length."""
    items = values.copy() if type(values) is list else list(_ordered(name, values))
    if length is not None and len(items) != length:
        raise InputError(f"{name} must have length {length}, not {len(items)}")
    return items


def _ordered(name: str, values: Any) -> Iterable[Any]:
    if is_frame(values):
        raise InputError(f"{name} must be a sequence, not a frame")
    plain: object = _plain(values)
    if isinstance(plain, str | bytes | Set | Mapping) or not isinstance(plain, Iterable):
        raise InputError(f"{name} must be a sequence, not {reprlib.repr(plain)}")
    return plain


def _plain(values: Any) -> Any:
    """Turn an array into lists of Python's own values."""
    return values.tolist() if hasattr(values, "tolist") else values


def is_frame(value: object) -> bool:
    """Tell whether a value is a data frame, without importing pandas or polars."""
    return hasattr(type(value), "columns")


def unframed(frame: Any, objects: Any, attributes: Any) -> tuple[list[list[Any]], Any, Any]:
    """Return a frame's rows, row labels and column labels. Iterating it would give columns."""
    if hasattr(frame, "itertuples"):
        rows = frame.astype(object).where(frame.notna(), None).to_numpy().tolist()
        index = frame.index.tolist()
    elif hasattr(frame, "iter_rows"):
        rows, index = [list(row) for row in frame.iter_rows()], None
    else:
        raise InputError(
            f"cannot read a {type(frame).__name__}; give rows, an array, "
            "or a pandas or polars DataFrame"
        )
    columns = list(distinct(frame.columns, "attribute"))
    if isinstance(objects, str):
        known([objects], {*columns}, "column")
        place = columns.index(objects)
        del columns[place]
        objects, index = None, [row.pop(place) for row in rows]
    return rows, _renamed(index, objects, "object"), _renamed(columns, attributes, "attribute")


def _renamed(own: list[Any] | None, given: Any, kind: str) -> Any:
    if given is None:
        return own
    given = list(as_labels(given, kind))
    if own and own not in (given, list(range(len(own)))) and {*given} == {*own}:
        raise InputError(f"the frame has these {kind}s in another order; reorder the frame instead")
    return given
