"""The order among compatible concepts."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations, groupby
from operator import itemgetter
from typing import Generic

from refcca.fca.context import G, M
from refcca.fca.rules import comparable_pairs
from refcca.text import counted
from refcca.tolerance.concepts import ApproximateConcept


@dataclass(frozen=True, repr=False)
class ConceptOrder(Generic[G, M]):
    """Some concepts of a context, ordered by inclusion of their extents.

    Attributes:
        concepts: The concepts, in the order given.
        cover_indices: The covers as (lower, upper) positions in `concepts`, sorted by the upper
            and then the lower.
    """

    concepts: tuple[ApproximateConcept[G, M], ...]
    cover_indices: tuple[tuple[int, int], ...]

    @property
    def covers(self) -> tuple[tuple[ApproximateConcept[G, M], ApproximateConcept[G, M]], ...]:
        """The (lower, upper) pairs with none of these concepts between them."""
        return tuple((self.concepts[i], self.concepts[j]) for i, j in self.cover_indices)

    def is_lattice(self) -> bool:
        """Tell whether there is a least concept, and every two have a least upper bound."""
        up_sets = {
            frozenset(i for i, upper in enumerate(self.concepts) if lower <= upper)
            for lower in self.concepts
        }
        everything = frozenset(range(len(self.concepts)))
        return everything in up_sets and all(U & V in up_sets for U, V in combinations(up_sets, 2))

    def __repr__(self) -> str:
        sizes = counted(len(self.concepts), "concept"), counted(len(self.cover_indices), "cover")
        return f"<ConceptOrder: {', '.join(sizes)}>"


def concept_order(concepts: Iterable[ApproximateConcept[G, M]]) -> ConceptOrder[G, M]:
    """Return the order among any concepts of one context.

    A cover here need not be one in the whole lattice: the concepts between may have been dropped.
    """
    found = tuple(concepts)
    covers = []
    for lower, pairs in groupby(comparable_pairs([c.pair for c in found]), itemgetter(0)):
        nearest: list[int] = []
        for upper in sorted((upper for _, upper in pairs), key=lambda i: len(found[i].extent)):
            if not any(found[between] < found[upper] for between in nearest):
                nearest.append(upper)
        covers += [(lower, upper) for upper in nearest]
    return ConceptOrder(found, tuple(sorted(covers, key=itemgetter(1, 0))))
