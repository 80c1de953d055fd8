"""What the claims of several sections use."""

from collections.abc import Iterator
from itertools import product

from hypothesis import strategies as st

from refcca.claims.domains import every_context
from refcca.claims.evidence import Arguments, Law, exhaustive, sampled
from refcca.claims.model import Evidence
from refcca.examples.multilevel import TABLE_1
from refcca.fca import Context
from refcca.multilevel import Rule
from refcca.testing.strategies import contexts

BOTH_RULES: tuple[Rule, ...] = ("any", "all")
WIDE_CONTEXTS = contexts(max_objects=5, min_attributes=3, max_attributes=5)


def on_groups(law: Law, rules: tuple[Rule, ...] = BOTH_RULES) -> list[Evidence]:
    """Check a law of a context, a group of its attributes and a rule."""

    def every_case() -> Iterator[Arguments]:
        for K, size, rule in product(every_context(3, 3), (2, 3), rules):
            if size <= len(K.attributes):
                yield K, K.attributes[:size], rule

    def cases_of(K: Context[str, str]) -> st.SearchStrategy[Arguments]:
        groups = st.lists(st.sampled_from(K.attributes), min_size=2, unique=True)
        return st.tuples(st.just(K), groups, st.sampled_from(rules))

    under = "under " + " and ".join(f"`{rule}`" for rule in rules)
    return [
        exhaustive(law, f"every context up to 3×3, {under}", every_case),
        sampled(law, f"contexts up to 5×5, {under}", WIDE_CONTEXTS.flatmap(cases_of)),
    ]


def students_with(*values: str) -> set[str]:
    """Return the students of Table 1 who have one of these values."""
    return {student for student, record in TABLE_1.items() if {*values} & {*record}}
