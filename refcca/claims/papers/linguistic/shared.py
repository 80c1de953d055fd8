"""What this paper's claims share."""

from collections.abc import Iterable
from functools import cache
from random import Random
from typing import Any

from hypothesis import strategies as st

from refcca import linguistic
from refcca.claims.domains import every_context
from refcca.claims.evidence import Arguments, Law, exhaustive, sampled
from refcca.claims.model import Evidence
from refcca.examples.linguistic import TABLE_2_CUT
from refcca.testing.strategies import labelled


@cache
def _tiny_contexts() -> list[Arguments]:
    return [*zip(every_context(3, 3))]


def on_tiny_contexts(law: Law) -> list[Evidence]:
    """Check a law on every context up to 3×3."""
    return [exhaustive(law, "every context up to 3×3", _tiny_contexts)]


def on_random_contexts(law: Law, objects: int, attributes: int) -> Evidence:
    """Check a law on tables of coin tosses, which have many reducts. Sparse ones have few."""

    def tossed(seed: int) -> Arguments:
        toss = Random(seed).random
        rows = [[toss() < 0.5 for _ in range(attributes)] for _ in range(objects)]
        return (labelled(rows, attributes),)

    domain = f"random {objects}×{attributes} contexts"
    return sampled(law, domain, st.integers(0, 10**6).map(tossed), examples=25)


def on_contexts(law: Law) -> list[Evidence]:
    """Check a law on the tiny contexts, and on some larger ones."""
    return [*on_tiny_contexts(law), on_random_contexts(law, 6, 5)]


def without(attributes: str) -> linguistic.Diagram[int, str]:
    """Return the diagram of the paper's running example, less some attributes."""
    return linguistic.diagram(TABLE_2_CUT.restricted_to(TABLE_2_CUT.all_attributes - {*attributes}))


def word(labels: Iterable[Any]) -> str:
    """Write a set as the paper does, such as `abc` or `1245`."""
    return "".join(sorted(map(str, labels)))


def words(nodes: Iterable[linguistic.Node[int, str]]) -> list[tuple[str, str]]:
    """Write nodes as the paper does."""
    return [(word(B), word(X)) for B, X in nodes]
