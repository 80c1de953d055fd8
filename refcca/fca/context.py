"""Formal contexts and their Galois operators."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, compress
from types import MappingProxyType
from typing import Any, Generic, TypeVar

from refcca.errors import InputError, require_mapping
from refcca.labels import as_labels, distinct, known, label_matrix
from refcca.text import aligned

G = TypeVar("G", bound=Hashable)
M = TypeVar("M", bound=Hashable)


@dataclass(frozen=True, repr=False)
class Context(Generic[G, M]):
    """A formal context (G, M, I): objects, attributes, and which object has which.

    Build one with `from_rows`, `from_columns`, `from_matrix` or `refcca.read_context`. Labels
    are any hashable values, and one label may name both an object and an attribute. Two contexts
    are equal when they have the same labels in the same order, and the same crosses.

    Attributes:
        objects: G, in the order given.
        attributes: M, in the order given.
        object_intents: The attributes of each object, in the order of `objects`.

    Examples:
        >>> K = Context.from_rows({"s1": {"a", "b"}, "s2": {"b", "c"}})
        >>> print(K)
            a  b  c
        s1  X  X  .
        s2  .  X  X
        >>> K.intent({"s1", "s2"})
        frozenset({'b'})

    References:
        Xu and Huo, Definitions 1 and 2.
    """

    objects: tuple[G, ...]
    attributes: tuple[M, ...]
    object_intents: tuple[frozenset[M], ...]

    def __post_init__(self) -> None:
        distinct(self.objects, "object")
        attributes = frozenset(distinct(self.attributes, "attribute"))
        if len(self.object_intents) != len(self.objects):
            raise InputError(
                f"there are {len(self.objects)} objects but {len(self.object_intents)} rows"
            )
        for g, row in zip(self.objects, self.object_intents, strict=True):
            try:
                known(row, attributes, "attribute")
            except InputError as error:
                raise InputError(f"object {g!r} has the {error}") from None

    @staticmethod
    def from_rows(
        rows: Mapping[G, Iterable[M]], attributes: Iterable[M] | None = None
    ) -> Context[G, M]:
        """Build a context from each object's attributes.

        Without `attributes`, they stand in order of first appearance, and sorted within a set.
        """
        listed = members_of(rows, "object", "attribute")
        if attributes is None:
            attributes = dict.fromkeys(chain.from_iterable(listed))
        return Context(
            tuple(rows), as_labels(attributes, "attribute"), tuple(map(frozenset, listed))
        )

    @staticmethod
    def from_columns(
        columns: Mapping[M, Iterable[G]], objects: Iterable[G] | None = None
    ) -> Context[G, M]:
        """Build a context from each attribute's objects, as `from_rows` does from rows."""
        listed = members_of(columns, "attribute", "object")
        if objects is None:
            objects = dict.fromkeys(chain.from_iterable(listed))
        rows: dict[G, list[M]] = {g: [] for g in distinct(objects, "object")}
        for m, column in zip(columns, listed, strict=True):
            for g in column:
                if g not in rows:
                    raise InputError(f"attribute {m!r} has the unknown object {g!r}")
                rows[g].append(m)
        return Context.from_rows(rows, tuple(columns))

    @staticmethod
    def from_matrix(
        matrix: Iterable[Iterable[Any]],
        objects: Iterable[Any] | None = None,
        attributes: Iterable[Any] | None = None,
    ) -> Context[Any, Any]:
        """Build a context from rows of booleans, or of 0 and 1. Labels default to 0, 1, 2, ..."""
        objects, attributes, rows = label_matrix(matrix, objects, attributes)
        for g, row in zip(objects, rows, strict=True):
            if not _all_bits(row):
                m, cell = next(p for p in zip(attributes, row, strict=True) if not _all_bits(p[1:]))
                raise InputError(
                    f"object {g!r}, attribute {m!r}: {cell!r} is not 0, 1 or a boolean"
                )
        intents = tuple(frozenset(compress(attributes, row)) for row in rows)
        return Context(objects, attributes, intents)

    @property
    def rows(self) -> Mapping[G, frozenset[M]]:
        """Each object's attributes."""
        return MappingProxyType(self._rows)

    @property
    def columns(self) -> Mapping[M, frozenset[G]]:
        """Each attribute's objects."""
        return MappingProxyType(self._columns)

    @cached_property
    def _rows(self) -> dict[G, frozenset[M]]:
        return dict(zip(self.objects, self.object_intents, strict=True))

    @cached_property
    def _columns(self) -> dict[M, frozenset[G]]:
        columns: dict[M, list[G]] = {m: [] for m in self.attributes}
        for g, row in self._rows.items():
            for m in row:
                columns[m].append(g)
        return {m: frozenset(column) for m, column in columns.items()}

    @cached_property
    def all_objects(self) -> frozenset[G]:
        """G, as a set."""
        return frozenset(self.objects)

    @cached_property
    def all_attributes(self) -> frozenset[M]:
        """M, as a set."""
        return frozenset(self.attributes)

    def intent(self, objects: Iterable[G]) -> frozenset[M]:
        """Return A′, the attributes that all of the objects have."""
        rows = [self._rows[g] for g in known(objects, self.all_objects, "object")]
        return frozenset.intersection(*rows) if rows else self.all_attributes

    def extent(self, attributes: Iterable[M]) -> frozenset[G]:
        """Return B′, the objects that have all of the attributes."""
        columns = [self._columns[m] for m in known(attributes, self.all_attributes, "attribute")]
        return frozenset.intersection(*columns) if columns else self.all_objects

    def close_objects(self, objects: Iterable[G]) -> frozenset[G]:
        """Return A″, the least extent that contains the objects."""
        return self.extent(self.intent(objects))

    def close_attributes(self, attributes: Iterable[M]) -> frozenset[M]:
        """Return B″, the least intent that contains the attributes."""
        return self.intent(self.extent(attributes))

    def transposed(self) -> Context[M, G]:
        """Return the context in which objects and attributes have changed places."""
        return Context(self.attributes, self.objects, tuple(self._columns.values()))

    def restricted_to(self, attributes: Iterable[M]) -> Context[G, M]:
        """Return the context with only these attributes, in their present order."""
        kept = known(attributes, self.all_attributes, "attribute")
        return Context(
            self.objects,
            tuple(m for m in self.attributes if m in kept),
            tuple(row & kept for row in self.object_intents),
        )

    def to_matrix(self) -> list[list[bool]]:
        """Return the cross table as rows of booleans."""
        return [[m in row for m in self.attributes] for row in self.object_intents]

    def __str__(self) -> str:
        rows = [
            [g, *("X" if m in row else "." for m in self.attributes)]
            for g, row in self._rows.items()
        ]
        return aligned([["", *self.attributes], *rows])

    def __repr__(self) -> str:
        rows = {g: [m for m in self.attributes if m in row] for g, row in self._rows.items()}
        return f"Context.from_rows({rows!r}, attributes={list(self.attributes)!r})"


def members_of(table: Mapping[Any, Iterable[M]], key: str, member: str) -> list[tuple[M, ...]]:
    """Return the labels that a mapping lists under each key. The two words are for messages."""
    require_mapping(table, key, f"{member}s")
    # Iterating {"a": False} would silently give the object the attribute that it denies.
    for label, members in table.items():
        if isinstance(members, Mapping):
            raise InputError(f"{key} {label!r}: list the {member}s that it has, not a mapping")
    return [as_labels(members, member) for members in table.values()]


def _all_bits(cells: Iterable[Any]) -> bool:
    try:
        return {False, True}.issuperset(cells)
    except TypeError:  # Such as a list.
        return False
