"""Section 3.1: refinement and generalisation."""

from collections.abc import Iterator
from itertools import product
from typing import Any

from refcca import fca, multilevel
from refcca.claims.evidence import Arguments, example, exhaustive, witness
from refcca.claims.model import Claim
from refcca.claims.papers.multilevel.shared import (
    on_groups,
    students_with,
)
from refcca.examples import multilevel as paper
from refcca.examples.multilevel import TABLE_2, TABLE_3
from refcca.fca import Context
from refcca.laws import multilevel as laws
from refcca.laws.fca import subsets


def _too_narrow_or_too_short() -> Iterator[Arguments]:
    """Yield each context of 3 attributes or 2 objects. Repeats would not change the lattices."""
    for rows, size in product(subsets([*subsets([*"pqr"])]), (2, 3)):
        yield Context.from_rows({row: row for row in rows}, [*"pqr"]), [*"pqr"][:size], "any"
    for inside, outside in product(subsets([*subsets([1, 2])]), repeat=2):
        group = {(copy, column): column for copy in "pq" for column in inside}
        if group:
            columns: dict[Any, frozenset[int]] = {**group, **{column: column for column in outside}}
            yield Context.from_columns(columns, [1, 2]), [*group], "any"


def _fewest_crosses() -> int:
    """Search the 3×4 contexts for a witness, from the sparsest up."""
    tables = sorted(product(product([0, 1], repeat=4), repeat=3), key=lambda t: sum(map(sum, t)))
    return next(
        sum(map(sum, table))
        for table, size in product(tables, (2, 3, 4))
        if not laws.finer_context_has_no_fewer_concepts(
            Context.from_matrix(table), range(size), "any"
        )
    )


def _counts_on_refinement() -> list[int]:
    K = paper.SMALLEST_GAIN_WHEN_COARSER
    coarser = multilevel.generalize(K, ["p", "q"], "m")
    finer = multilevel.refine(coarser, "m", {part: K.columns[part] for part in "pq"})
    return [len(fca.concepts(coarser)), len(fca.concepts(finer))]


_FEWER_CONCEPTS = [
    *(
        witness(laws.finer_context_has_no_fewer_concepts, where, K, ["p", "q"], "any")
        for where, K in [
            ("a 3×4 context with four crosses, under `any`", paper.SMALLEST_GAIN_WHEN_COARSER),
            ("a 3×4 context with no equal columns", paper.MORE_CONCEPTS_WHEN_COARSER),
        ]
    ),
    *on_groups(laws.finer_context_has_no_fewer_concepts, ("all",)),
]

_NO_SMALLER_WITNESS = [
    exhaustive(
        laws.finer_context_has_no_fewer_concepts,
        "every context of 3 attributes or of 2 objects, up to repeats, under `any`",
        _too_narrow_or_too_short,
    ),
    example("no 3×4 witness has fewer than four crosses", _fewest_crosses, 4),
]

CLAIMS = [
    Claim(
        "multilevel/definition-8",
        "Refinement replaces an attribute by two or more parts, under one of two constraints.",
        "interpreted",
        [multilevel.refine, multilevel.refine_many],
        [
            *on_groups(laws.refinement_undoes_generalisation),
            *on_groups(laws.refinement_refuses_a_broken_rule),
        ],
        "Our copy has lost the quantifiers, so the constraints look alike. Example 2 shows that "
        "the first is `any`. We read both as equivalences, so that generalisation is the inverse.",
    ),
    Claim(
        "multilevel/definition-9",
        "A concept without the refined attribute stays; one with it becomes finer concepts.",
        "interpreted",
        [multilevel.refine_concept],
        [
            *on_groups(laws.concepts_without_the_refined_attribute_stay, ("any",)),
            *on_groups(laws.refined_concepts_share_out_the_extent, ("any",)),
            witness(
                laws.concepts_without_the_refined_attribute_stay,
                "one object under `all`",
                *(paper.ONE_PART, ["b1", "b2"], "all"),
            ),
        ],
        "Our copy has lost the formula. We mirror Definition 11, with one concept for each part. "
        "The definition needs the paper's rule, `any`.",
    ),
    Claim(
        "multilevel/property-1",
        "Refinement gives finer concepts.",
        "interpreted",
        [multilevel.refine_concept],
        [
            *on_groups(laws.finer_context_tells_more_objects_apart),
            *on_groups(laws.refined_concepts_share_out_the_extent, ("any",)),
        ],
        "The paper does not define “finer”. We check that no extent grows.",
    ),
    Claim(
        "multilevel/property-2",
        "Refinement never lowers the number of concepts.",
        "refuted",
        [multilevel.refine],
        [
            example("one refinement takes five concepts to four", _counts_on_refinement, [5, 4]),
            *_FEWER_CONCEPTS,
            *_NO_SMALLER_WITNESS,
        ],
        "It is false under the paper's own rule, `any`: five concepts can become four. Under "
        "`all`, every extent of the coarser context is an extent of the finer, so it holds.",
    ),
    Claim(
        "multilevel/definition-10",
        "Generalisation replaces two or more attributes by one, under one of two constraints.",
        "interpreted",
        [multilevel.generalize, multilevel.generalize_many],
        on_groups(laws.generalisation_follows_its_rule),
        "We read the lost quantifiers as in Definition 8.",
    ),
    Claim(
        "multilevel/definition-11",
        "A concept that misses the group stays; any other trades its parts for the new attribute.",
        "corrected",
        [multilevel.generalize_concept],
        [
            witness(
                laws.concepts_that_miss_the_group_stay, "Table 3", TABLE_3, ["b1", "b2"], "any"
            ),
            *on_groups(laws.generalised_concepts_follow_the_formula, ("any",)),
        ],
        "A concept that misses the group keeps its extent, but gains the new attribute if all of "
        "its objects have it. ({s1, s3}, {a}) of Table 3 becomes ({s1, s3}, {a, b}).",
    ),
    Claim(
        "multilevel/property-3",
        "Generalisation gives coarser concepts.",
        "interpreted",
        [multilevel.generalize_concept],
        [
            *on_groups(laws.finer_context_tells_more_objects_apart),
            *on_groups(laws.generalised_concepts_keep_their_objects, ("any",)),
        ],
        "The text says refinement (细化) but uses ∨; we read generalisation (泛化). "
        "We check that no extent shrinks.",
    ),
    Claim(
        "multilevel/property-4",
        "Generalisation never raises the number of concepts.",
        "refuted",
        [multilevel.generalize],
        _FEWER_CONCEPTS,
        "It is Property 2 read backwards: under `any`, four concepts can become five.",
    ),
    Claim(
        "multilevel/table-3",
        "Table 3 refines talent into singing (b1) and sport (b2).",
        "corrected",
        [multilevel.refine],
        [
            example(
                "the singers of Table 1 and column b1",
                lambda: (students_with("singing"), TABLE_3.columns["b1"]),
                ({"s1", "s4"}, {"s3", "s4"}),
            ),
            example(
                "Table 3 is still a refinement of Table 2",
                lambda: multilevel.refine(TABLE_2, "b", {"b1": ["s3", "s4"], "b2": ["s1", "s2"]}),
                TABLE_3,
            ),
        ],
        "By Table 1 the singers are s1 and s4, but Table 3 has s3 and s4. "
        "The examples follow Table 3, and so do we.",
    ),
    Claim(
        "multilevel/example-2",
        "Table 3 has ten concepts, and generalising b1 and b2 gives Table 2 back.",
        "holds",
        [multilevel.generalize],
        [
            example("the printed list", lambda: set(fca.concepts(TABLE_3)), paper.EXAMPLE_2),
            example("Table 2", lambda: multilevel.generalize(TABLE_3, {"b1", "b2"}, "b"), TABLE_2),
        ],
    ),
]
