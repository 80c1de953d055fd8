"""Sections 3.2 and 4: dynamic construction and its experiments, and our hierarchies."""

from collections.abc import Iterator
from itertools import product
from typing import Any

from hypothesis import strategies as st

from refcca import fca, multilevel
from refcca.claims.domains import every_context, on_contexts
from refcca.claims.evidence import Arguments, example, exhaustive, sampled, witness
from refcca.claims.model import Claim
from refcca.claims.papers.multilevel.shared import (
    BOTH_RULES,
    WIDE_CONTEXTS,
    on_groups,
)
from refcca.examples import multilevel as paper
from refcca.examples.multilevel import TABLE_2, TABLE_3
from refcca.laws import multilevel as laws
from refcca.reproduce.multilevel import experiments


def _every_change() -> Iterator[Arguments]:
    pairs = product(every_context(2, 2), repeat=2)
    return ((old, new) for old, new in pairs if old.objects == new.objects)


def _example_3() -> list[multilevel.Step[str, str]]:
    return list(multilevel.trace_update(paper.EXAMPLE_1, TABLE_2, TABLE_3))


def _experiment(figure: int) -> Claim:
    change = {
        1: "one attribute is refined into 2 to 10 parts",
        2: "2 to 20 attributes are each refined into two",
        3: "2 to 10 attributes are generalised into one",
        4: "2 to 20 pairs of attributes are each generalised",
    }[figure]

    def cases() -> Iterator[tuple[Any, Any]]:
        old, series = experiments(objects=8, attributes=40)
        return ((old, new) for _, new in series[figure - 1].contexts)

    law = laws.dynamic_agrees_with_static
    return Claim(
        f"multilevel/figure-{figure}",
        f"Dynamic construction is clearly quicker than static when {change}.",
        "not-reproduced",
        [multilevel.static_concepts, multilevel.update_concepts],
        [
            example(
                "both constructions agree at every point, on an 8×40 context",
                lambda: {law(old, new) for old, new in cases()},
                {True},
            )
        ],
        "Our copy has lost the figure, so there are no times to compare. "
        "`refcca reproduce multilevel` measures ours.",
    )


CLAIMS = [
    Claim(
        "multilevel/algorithm-1",
        "Removing the old attributes from the known concepts, then inserting the new ones, gives "
        "the concepts of the new context.",
        "corrected",
        [multilevel.trace_update, multilevel.update_as_printed],
        [
            witness(
                laws.printed_update_equals_a_rebuild,
                "one object, at step 2",
                *(fca.concepts(paper.LOST_TOP[0]), *paper.LOST_TOP),
            ),
            witness(
                laws.printed_update_equals_a_rebuild,
                "one object, at step 3",
                *(fca.concepts(paper.WRONG_CANDIDATE[0])[::-1], *paper.WRONG_CANDIDATE),
            ),
            witness(
                laws.bottom_concept_has_no_objects,
                "one object, at step 5",
                paper.WRONG_CANDIDATE[1],
            ),
            example(
                "steps 2 and 3 as printed do succeed on Example 3",
                lambda: set(multilevel.update_as_printed(paper.EXAMPLE_1, TABLE_2, TABLE_3)),
                paper.EXAMPLE_2,
            ),
            *on_groups(laws.update_works_in_both_directions),
            exhaustive(laws.update_equals_a_rebuild, "any two contexts up to 2×2", _every_change),
        ],
        "Step 2 drops a concept whose intent becomes empty, which can lose the top concept; we "
        "keep it. Step 3 keeps the first candidate for an intent, in no stated order; it must keep "
        "the one with the largest extent. Step 5 adds the pair with no objects and all attributes, "
        "which is a concept only if no object has them all. "
        "Our copy lacks part of step 4, for which we use Definitions 6 and 7.",
    ),
    Claim(
        "multilevel/concept-bound",
        "The cost analysis bounds the number of concepts on n attributes by less than 2ⁿ.",
        "corrected",
        [fca.concepts],
        [
            witness(
                laws.concepts_are_fewer_than_the_subsets_of_attributes,
                "a 1×1 context",
                paper.ALL_SUBSETS_ARE_INTENTS,
            ),
            *on_contexts(laws.concepts_are_at_most_the_subsets_of_attributes),
        ],
        "Our copy prints “N<=2n-1-1” without superscripts and breaks off after it, so the fault "
        "may lie there. The bound is 2ⁿ, and it is reached.",
    ),
    Claim(
        "multilevel/example-3",
        "Algorithm 1 takes the concepts of Table 2 to those of Table 3.",
        "corrected",
        [multilevel.trace_update],
        [
            example(
                "B(K) after every step",
                lambda: tuple((step.number, set(step.concepts)) for step in _example_3()),
                paper.EXAMPLE_3,
            ),
            example(
                "B(K*) as the items build it, less the empty intent that the printed step drops",
                lambda: {pair for pair in _example_3()[1].candidates if pair.intent},
                paper.EXAMPLE_3_CANDIDATES,
            ),
            example(
                "one pair in the summary of B(K*) is not a candidate",
                lambda: paper.EXAMPLE_3_CANDIDATES_AS_SUMMARISED - {*_example_3()[1].candidates},
                {(frozenset({"s2", "s4"}), frozenset())},
            ),
        ],
        "The summary of step 2 lists ({s2, s4}, {}) where the items before and after it have "
        "({s2, s4}, {c}). This may be a fault of our copy. Every other set replays.",
    ),
    *map(_experiment, (1, 2, 3, 4)),
    Claim(
        "multilevel/hierarchy",
        "Every route to a level of a hierarchy gives the same context and concepts.",
        "extension",
        [multilevel.Hierarchy.context, multilevel.View],
        [
            sampled(
                laws.views_agree_with_direct_generalisation,
                "contexts up to 5×5",
                st.tuples(WIDE_CONTEXTS, st.sampled_from(BOTH_RULES)),
            )
        ],
    ),
]
