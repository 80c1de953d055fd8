"""Finite domains of contexts, and the evidence that most laws of one context share."""

from collections.abc import Iterator
from itertools import product

from hypothesis import strategies as st

from refcca.claims.evidence import Law, exhaustive, sampled
from refcca.claims.model import Evidence
from refcca.fca import Context
from refcca.testing.strategies import contexts, labelled


def every_context(objects: int, attributes: int) -> Iterator[Context[str, str]]:
    """Yield every context with at most so many objects and attributes."""
    for height, width in product(range(objects + 1), range(attributes + 1)):
        for rows in product(product([False, True], repeat=width), repeat=height):
            yield labelled(rows, width)


def on_contexts(law: Law) -> list[Evidence]:
    """Check a law of one context on all tiny contexts and on some larger ones."""
    return [
        exhaustive(law, "every context up to 3×3", lambda: zip(every_context(3, 3))),
        sampled(law, "contexts up to 5×5", st.tuples(contexts(max_objects=5, max_attributes=5))),
    ]
