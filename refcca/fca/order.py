"""The concept lattice: its order, covers, meets and joins."""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Generic, NamedTuple

from refcca.errors import InputError
from refcca.fca.concept import (
    Concept,
    attribute_concept,
    concept_of_attributes,
    concept_of_objects,
    concepts,
    is_concept,
    lectic_rank,
    object_concept,
)
from refcca.fca.context import Context, G, M
from refcca.fca.support import Support, least_objects
from refcca.limits import MAX_CONCEPTS
from refcca.sequences import LazySequence
from refcca.text import counted

if TYPE_CHECKING:
    import networkx as nx


class Labels(NamedTuple, Generic[G, M]):
    """The objects and attributes that reduced labelling writes at one concept."""

    objects: tuple[G, ...]
    attributes: tuple[M, ...]


@dataclass(frozen=True, repr=False)
class ConceptLattice(Generic[G, M]):
    """All concepts of a context, ordered by inclusion of their extents.

    Attributes:
        context: The context.
        concepts: Its concepts, in lectic order.
        cover_indices: The covers as (lower, upper) positions in `concepts`, sorted by the upper
            and then the lower.
        min_support: The fewest objects in an extent. Above 0 this is an iceberg: the upper part
            of the lattice. It has every join, but refuses a meet or bottom that was cut off.

    References:
        Xu and Huo, Definition 4.
    """

    context: Context[G, M]
    concepts: Sequence[Concept[G, M]]
    cover_indices: Sequence[tuple[int, int]]
    min_support: int = 0

    @property
    def covers(self) -> Sequence[tuple[Concept[G, M], Concept[G, M]]]:
        """The (lower, upper) pairs of concepts with none between them."""
        return _Covers(self)

    @property
    def top(self) -> Concept[G, M]:
        """The concept of all objects."""
        return self.concepts[0]

    @property
    def bottom(self) -> Concept[G, M]:
        """The concept of all attributes."""
        return self._kept(concept_of_attributes(self.context, self.context.attributes))

    def leq(self, lower: Concept[G, M], upper: Concept[G, M]) -> bool:
        """Tell whether the first concept is a sub-concept of the second, or equal to it."""
        self._require_members(lower, upper)
        return lower.extent <= upper.extent

    def meet(self, *concepts: Concept[G, M]) -> Concept[G, M]:
        """Return the greatest common sub-concept: its extent is the extents' intersection."""
        self._require_members(*concepts)
        attributes = {m for c in concepts for m in c.intent}
        return self._kept(concept_of_attributes(self.context, attributes))

    def join(self, *concepts: Concept[G, M]) -> Concept[G, M]:
        """Return the least common super-concept: its intent is the intents' intersection."""
        self._require_members(*concepts)
        return concept_of_objects(self.context, {g for c in concepts for g in c.extent})

    def lower_covers(self, concept: Concept[G, M]) -> tuple[Concept[G, M], ...]:
        """Return the concepts directly below this one, in lectic order."""
        return tuple(self.concepts[i] for i in self._below[self.index(concept)])

    def upper_covers(self, concept: Concept[G, M]) -> tuple[Concept[G, M], ...]:
        """Return the concepts directly above this one, in lectic order."""
        return tuple(self.concepts[i] for i in self._above[self.index(concept)])

    @property
    def join_irreducibles(self) -> tuple[Concept[G, M], ...]:
        """The concepts with exactly one lower cover, in lectic order."""
        return tuple(self.concepts[i] for i, below in enumerate(self._below) if len(below) == 1)

    @property
    def meet_irreducibles(self) -> tuple[Concept[G, M], ...]:
        """The concepts with exactly one upper cover, in lectic order."""
        return tuple(self.concepts[i] for i, above in enumerate(self._above) if len(above) == 1)

    def labels(self, concept: Concept[G, M]) -> Labels[G, M]:
        """Return the objects g with γg, and the attributes m with μm, equal to the concept."""
        return self.reduced_labels[self.index(concept)]

    @cached_property
    def reduced_labels(self) -> tuple[Labels[G, M], ...]:
        """The labels of every concept, in the order of `concepts`."""
        K = self.context
        objects: list[list[G]] = [[] for _ in range(len(self))]
        attributes: list[list[M]] = [[] for _ in range(len(self))]
        for g in K.objects:
            if len((concept := object_concept(K, g)).extent) >= self.min_support:
                objects[self.index(concept)].append(g)
        for m in K.attributes:
            if len((concept := attribute_concept(K, m)).extent) >= self.min_support:
                attributes[self.index(concept)].append(m)
        return tuple(map(Labels, map(tuple, objects), map(tuple, attributes)))

    def index(self, concept: Concept[G, M]) -> int:
        """Return the concept's position in `concepts`."""
        self._require_members(concept)
        rank = lectic_rank(self.context)
        return bisect_left(self.concepts, rank(concept), key=rank)

    def to_networkx(self) -> nx.DiGraph[Concept[G, M]]:
        """Return the Hasse diagram, with an edge from each concept to each of its upper covers.

        The nodes are the concepts. Each has its reduced labels as `objects` and `attributes`.
        """
        import networkx as nx  # Slow to load, and only this method needs it.

        nodes = tuple(self.concepts)
        graph: nx.DiGraph[Concept[G, M]] = nx.DiGraph()
        for concept, labels in zip(nodes, self.reduced_labels, strict=True):
            graph.add_node(concept, objects=labels.objects, attributes=labels.attributes)
        graph.add_edges_from((nodes[lower], nodes[upper]) for lower, upper in self.cover_indices)
        return graph

    @cached_property
    def _below(self) -> list[list[int]]:
        below: list[list[int]] = [[] for _ in range(len(self))]
        for lower, upper in self.cover_indices:
            below[upper].append(lower)
        return below

    @cached_property
    def _above(self) -> list[list[int]]:
        above: list[list[int]] = [[] for _ in range(len(self))]
        for lower, upper in self.cover_indices:
            above[lower].append(upper)
        return above

    def _require_members(self, *concepts: Concept[G, M]) -> None:
        for concept in concepts:
            if not isinstance(concept, Concept) or not is_concept(self.context, *concept):
                raise InputError(f"{concept} is not a concept of this lattice")
            self._kept(concept)

    def _kept(self, concept: Concept[G, M]) -> Concept[G, M]:
        if len(concept.extent) < self.min_support:
            raise InputError(f"{concept} is below the minimum support of {self.min_support}")
        return concept

    def __len__(self) -> int:
        return len(self.concepts)

    def __iter__(self) -> Iterator[Concept[G, M]]:
        return iter(self.concepts)

    def __repr__(self) -> str:
        sizes = counted(len(self), "concept"), counted(len(self.cover_indices), "cover")
        return f"<ConceptLattice: {', '.join(sizes)}>"


@dataclass(frozen=True, eq=False, repr=False)
class _Covers(LazySequence[tuple[Concept[G, M], Concept[G, M]]]):
    lattice: ConceptLattice[G, M]

    def __len__(self) -> int:
        return len(self.lattice.cover_indices)

    def _item(self, index: int) -> tuple[Concept[G, M], Concept[G, M]]:
        lower, upper = self.lattice.cover_indices[index]
        return self.lattice.concepts[lower], self.lattice.concepts[upper]

    def __iter__(self) -> Iterator[tuple[Concept[G, M], Concept[G, M]]]:
        # A packed concept is unpacked once here, not once for each of its covers.
        concepts = tuple(self.lattice.concepts)
        return ((concepts[lower], concepts[upper]) for lower, upper in self.lattice.cover_indices)


def lattice(
    context: Context[G, M], *, min_support: Support = 0, limit: int | None = MAX_CONCEPTS
) -> ConceptLattice[G, M]:
    """Return the concept lattice of the context, or with `min_support` its upper part.

    Each attribute m outside B leads from (A, B) down to the concept with extent A ∩ m′. That
    concept is a lower cover exactly when every attribute that it gains leads to it.

    Raises:
        LimitError: If there are more than `limit` concepts.

    Examples:
        >>> L = lattice(Context.from_rows({1: ["a", "b"], 2: ["b", "c"]}))
        >>> L
        <ConceptLattice: 4 concepts, 4 covers>
        >>> print(L.join(*L.join_irreducibles))
        ({1, 2}, {b})
    """
    least = least_objects(context, min_support)
    found = concepts(context, min_support=least, limit=limit)
    index = {concept.extent: i for i, concept in enumerate(found)}
    columns = context.columns.items()
    covers = []
    for upper, (A, B) in enumerate(found):
        extents = (A & column for m, column in columns if m not in B)
        leads = Counter(index[extent] for extent in extents if len(extent) >= least)
        for lower in sorted(leads):
            if leads[lower] == len(found[lower].intent) - len(B):
                covers.append((lower, upper))
    return ConceptLattice(context, found, tuple(covers), least)
