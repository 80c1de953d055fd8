"""The inputs on which the laws of MSA-CCL are checked."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations_with_replacement, product
from typing import Any

from hypothesis import strategies as st

from refcca.ccl import FuzzyContext
from refcca.claims.evidence import Arguments, Law, exhaustive, sampled
from refcca.claims.model import Evidence
from refcca.testing.strategies import ccl as strategies

_SAMPLES = 30
_TINY = "every choice of up to 3 rows from {0, ½, 1}²"


def rounded(values: Iterable[float]) -> list[float]:
    """Round to the six places of the hand calculations."""
    return [round(value, 6) for value in values]


def _tiny_contexts() -> Iterator[FuzzyContext]:
    for size in range(4):
        for rows in combinations_with_replacement([*product((0.0, 0.5, 1.0), repeat=2)], size):
            yield FuzzyContext(tuple(range(size)), (0, 1), rows)


def on_contexts(law: Law) -> list[Evidence]:
    """Check a law of one fuzzy context."""
    larger = st.tuples(strategies.fuzzy_contexts(max_objects=5, max_attributes=3))
    return [
        exhaustive(law, _TINY, lambda: zip(_tiny_contexts())),
        sampled(law, "fuzzy contexts up to 5×3", larger, examples=_SAMPLES),
    ]


def on_decisions(law: Law, *choices: Sequence[Any]) -> list[Evidence]:
    """Check a law of a fuzzy context, its classes, and one value from each of the `choices`."""

    def every_case() -> Iterator[Arguments]:
        for K in _tiny_contexts():
            for others in product("AB", repeat=len(K.objects) - 1) if K.objects else ():
                yield from product([K], [["A", *others]], *choices)

    larger = st.tuples(strategies.decision_contexts(), *map(st.sampled_from, choices))
    cases = larger.map(lambda case: (*case[0], *case[1:]))
    return [
        exhaustive(law, f"{_TINY}, in one or two classes", every_case),
        sampled(law, "labelled fuzzy contexts up to 9×4", cases, examples=_SAMPLES),
    ]


def on_columns(law: Law, *choices: Sequence[Any]) -> Evidence:
    """Check a law of one column of raw values, and one value from each of the `choices`."""
    columns = [c for n in range(1, 6) for c in combinations_with_replacement(range(5), n)]
    domain = "every choice of up to 5 values from 0 to 4"
    return exhaustive(law, domain, lambda: product(columns, *choices))


def on_tiny_tables(law: Law, *others: Any) -> Evidence:
    """Check a law of raw rows, their classes and some `others`."""

    def every_case() -> Iterator[Arguments]:
        for size in range(1, 5):
            for rows in combinations_with_replacement([*zip(range(4))], size):
                for classes in product("AB", repeat=size - 1):
                    yield rows, ["A", *classes], *others

    return exhaustive(
        law, "every column of up to 4 values from 0 to 3, in one or two classes", every_case
    )


def on_tables(law: Law, arguments: int) -> Evidence:
    """Check a law that takes so many of: raw rows, their classes, queries, and settings."""
    cases = st.tuples(strategies.training_tables(max_attributes=3), strategies.model_settings())
    chosen = cases.map(lambda case: (*case[0], case[1])[:arguments])
    return sampled(law, "tables up to 10×3", chosen, examples=_SAMPLES)
