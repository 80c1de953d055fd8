"""Why a row gets its class."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from refcca.ccl.pseudo import PseudoConcept
from refcca.labels import in_stable_order
from refcca.samples import Vector
from refcca.text import aligned, braces, printable

_MOST_OBJECTS_SHOWN = 10


@dataclass(frozen=True)
class Explanation:
    """The reasons for one prediction. Print it to read it.

    Attributes:
        label: The predicted class.
        distances: The least distance to each class.
        concept: The nearest pseudo-concept. Its `extent` has the training objects in it, of any
            class, and its `sources` are the objects of this class that it was blended from.
        degrees: The row's own memberships.
        shares: Each attribute's share of the squared distance. All are 0 if the distance is.
    """

    label: Any
    distances: Mapping[Any, float]
    concept: PseudoConcept
    degrees: Vector
    shares: Mapping[Any, float]

    def to_json(self) -> dict[str, Any]:
        """Return the explanation as plain data."""
        header = ("attribute", "degree", "concept", "share")
        return {
            "class": self.label,
            "distances": [{"class": k, "distance": d} for k, d in self.distances.items()],
            "extent": in_stable_order(self.concept.extent),
            "sources": list(self.concept.sources),
            "attributes": [dict(zip(header, row, strict=True)) for row in self._table()],
        }

    def _table(self) -> list[tuple[Any, float, float, float]]:
        columns = self.shares, self.degrees, self.concept.intent, self.shares.values()
        return list(zip(*columns, strict=True))

    def __str__(self) -> str:
        ranked = sorted(self.distances.items(), key=lambda item: item[1])
        distances = ", ".join(f"{printable(label)} {d:.4g}" for label, d in ranked)
        rows = [[b, f"{a:.4g}", f"{c:.4g}", f"{share:.0%}"] for b, a, c, share in self._table()]
        return (
            f"class {printable(self.label)} (least distances: {distances})\n"
            f"The nearest pseudo-concept blends the objects {_some(self.concept.sources)}, "
            f"and its extent is {_some(self.concept.extent)}.\n"
            + aligned([["attribute", "row", "pseudo-concept", "share of distance²"], *rows])
        )


def _some(objects: Any) -> str:
    listed = in_stable_order(objects)
    if (more := len(listed) - _MOST_OBJECTS_SHOWN) > 0:
        return braces([*listed[:_MOST_OBJECTS_SHOWN], f"and {more:,} more"])
    return braces(listed)
