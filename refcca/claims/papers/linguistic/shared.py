"""What this paper's claims share."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from hypothesis import strategies as st

from refcca import linguistic
from refcca.claims.domains import every_context
from refcca.claims.evidence import Arguments, Law, exhaustive, sampled
from refcca.claims.model import Evidence
from refcca.examples.linguistic import TABLE_2_CUT
from refcca.testing.strategies import contexts


@cache
def _tiny_contexts() -> list[Arguments]:
    return [*zip(every_context(3, 3))]


def on_tiny_contexts(law: Law) -> list[Evidence]:
    """Check a law on every context up to 3×3."""
    return [exhaustive(law, "every context up to 3×3", _tiny_contexts)]


def on_contexts(law: Law) -> list[Evidence]:
    """Check a law on the tiny contexts, and on some with enough rows to have several reducts."""
    larger = contexts(min_objects=4, max_objects=7, min_attributes=4, max_attributes=5)
    domain = "contexts from 4×4 to 7×5"
    return [*on_tiny_contexts(law), sampled(law, domain, st.tuples(larger), examples=25)]


def without(attributes: str) -> linguistic.Diagram[int, str]:
    """Return the diagram of the paper's running example, less some attributes."""
    return linguistic.diagram(TABLE_2_CUT.restricted_to(TABLE_2_CUT.all_attributes - {*attributes}))


def word(labels: Iterable[Any]) -> str:
    """Write a set as the paper does, such as `abc` or `1245`."""
    return "".join(sorted(map(str, labels)))


def words(nodes: Iterable[linguistic.Node[int, str]]) -> list[tuple[str, str]]:
    """Write nodes as the paper does."""
    return [(word(B), word(X)) for B, X in nodes]
