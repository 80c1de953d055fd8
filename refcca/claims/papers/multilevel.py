"""The claims of Xu and Huo's paper on multi-level formal concept analysis."""

from collections.abc import Iterator
from itertools import product
from typing import Any

from hypothesis import strategies as st

from refcca import fca, multilevel
from refcca.claims.domains import every_context, on_contexts
from refcca.claims.evidence import Arguments, Law, example, exhaustive, sampled, witness
from refcca.claims.model import Claim, Evidence
from refcca.examples import multilevel as paper
from refcca.examples.multilevel import TABLE_1, TABLE_2, TABLE_3
from refcca.fca import ConceptLattice, Context
from refcca.laws import fca as fca_laws
from refcca.laws import multilevel as laws
from refcca.multilevel import Rule
from refcca.reproduce.multilevel import experiments
from refcca.testing.strategies import contexts

_BOTH: tuple[Rule, ...] = ("any", "all")
_CONTEXTS = contexts(max_objects=5, min_attributes=3, max_attributes=5)


def _on_groups(law: Law, rules: tuple[Rule, ...] = _BOTH) -> list[Evidence]:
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
        sampled(law, f"contexts up to 5×5, {under}", _CONTEXTS.flatmap(cases_of)),
    ]


def _every_change() -> Iterator[Arguments]:
    pairs = product(every_context(2, 2), repeat=2)
    return ((old, new) for old, new in pairs if old.objects == new.objects)


def _students_with(*values: str) -> set[str]:
    return {student for student, record in TABLE_1.items() if {*values} & {*record}}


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


_FEWER_CONCEPTS = [
    witness(
        laws.finer_context_has_no_fewer_concepts,
        "a 3×4 context under `any`",
        *(paper.MORE_CONCEPTS_WHEN_COARSER, ["p", "q"], "any"),
    ),
    *_on_groups(laws.finer_context_has_no_fewer_concepts, ("all",)),
    # No witness is that small, even under `any`.
    _on_groups(laws.finer_context_has_no_fewer_concepts, ("any",))[0],
]

CLAIMS = [
    Claim(
        "multilevel/definition-1",
        "A formal context is a set of objects, a set of attributes and a relation between them.",
        "holds",
        [Context.from_rows],
        on_contexts(fca_laws.constructors_agree),
    ),
    Claim(
        "multilevel/table-2",
        "Table 2 records who in Table 1 has excellent grades, a talent, and a pass.",
        "holds",
        [Context.from_columns],
        [
            example(
                "Table 1 gives the columns of Table 2",
                lambda: dict(TABLE_2.columns),
                {
                    "a": _students_with("excellent"),
                    "b": _students_with("singing", "sport"),
                    "c": _students_with("pass"),
                },
            )
        ],
    ),
    Claim(
        "multilevel/definition-2",
        "Equations 1 and 2 derive the attributes that objects share, and the reverse.",
        "holds",
        [Context.intent, Context.extent],
        on_contexts(fca_laws.derivation_is_a_galois_connection),
    ),
    Claim(
        "multilevel/definition-3",
        "A concept is a set of objects and a set of attributes, each deriving the other.",
        "holds",
        [fca.is_concept],
        on_contexts(fca_laws.concepts_are_the_maximal_rectangles),
    ),
    Claim(
        "multilevel/definition-4",
        "Equation 3 orders concepts by their extents, and they form a complete lattice.",
        "holds",
        [ConceptLattice.leq],
        [
            *on_contexts(fca_laws.extents_and_intents_are_ordered_oppositely),
            *on_contexts(fca_laws.meet_and_join_are_the_best_bounds),
        ],
    ),
    Claim(
        "multilevel/definition-6",
        "A concept whose objects all have a new attribute gains it.",
        "holds",
        [multilevel.insert_attribute],
        on_contexts(laws.concepts_inside_a_new_column_gain_it),
    ),
    Claim(
        "multilevel/definition-7",
        "Any other concept yields a child, whose extent is its objects with the new attribute.",
        "corrected",
        [multilevel.insert_attribute, multilevel.static_concepts],
        [
            witness(
                laws.child_with_a_known_extent_takes_the_parents_intent,
                "a 2×2 context",
                *(paper.KNOWN_EXTENT, "m"),
            ),
            *on_contexts(laws.insertion_gives_the_concepts),
        ],
        "The two cases are swapped, perhaps only in our copy: it is a known extent that keeps its "
        "own intent. A new extent must also take the largest intent among those that yield it.",
    ),
    Claim(
        "multilevel/example-1",
        "Table 2 has six concepts.",
        "holds",
        [fca.concepts],
        [example("the printed list", lambda: set(fca.concepts(TABLE_2)), paper.EXAMPLE_1)],
    ),
    Claim(
        "multilevel/definition-8",
        "Refinement replaces an attribute by two or more parts, under one of two constraints.",
        "interpreted",
        [multilevel.refine, multilevel.refine_many],
        [
            *_on_groups(laws.refinement_undoes_generalisation),
            *_on_groups(laws.refinement_refuses_a_broken_rule),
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
            *_on_groups(laws.concepts_without_the_refined_attribute_stay, ("any",)),
            *_on_groups(laws.refined_concepts_share_out_the_extent, ("any",)),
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
        _on_groups(laws.finer_context_tells_more_objects_apart),
        "The paper does not define “finer”. We check that no object concept grows.",
    ),
    Claim(
        "multilevel/property-2",
        "Refinement never lowers the number of concepts.",
        "refuted",
        [multilevel.refine],
        _FEWER_CONCEPTS,
        "It is false under the paper's own rule, `any`: eight concepts can become seven. Under "
        "`all`, every extent of the coarser context is an extent of the finer, so it holds.",
    ),
    Claim(
        "multilevel/definition-10",
        "Generalisation replaces two or more attributes by one, under one of two constraints.",
        "interpreted",
        [multilevel.generalize, multilevel.generalize_many],
        _on_groups(laws.generalisation_follows_its_rule),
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
            *_on_groups(laws.generalised_concepts_follow_the_formula, ("any",)),
        ],
        "A concept that misses the group keeps its extent, but gains the new attribute if all of "
        "its objects have it. ({s1, s3}, {a}) of Table 3 becomes ({s1, s3}, {a, b}).",
    ),
    Claim(
        "multilevel/property-3",
        "Generalisation gives coarser concepts.",
        "interpreted",
        [multilevel.generalize_concept],
        _on_groups(laws.finer_context_tells_more_objects_apart),
        "The text says refinement (细化) but uses ∨; we read generalisation (泛化). "
        "We check that no object concept shrinks.",
    ),
    Claim(
        "multilevel/property-4",
        "Generalisation never raises the number of concepts.",
        "refuted",
        [multilevel.generalize],
        _FEWER_CONCEPTS,
        "It is Property 2 read backwards: under `any`, seven concepts can become eight.",
    ),
    Claim(
        "multilevel/table-3",
        "Table 3 refines talent into singing (b1) and sport (b2).",
        "corrected",
        [multilevel.refine],
        [
            example(
                "the singers of Table 1 and column b1",
                lambda: (_students_with("singing"), TABLE_3.columns["b1"]),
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
            example(
                "the printed steps do succeed on Example 3",
                lambda: set(multilevel.update_as_printed(paper.EXAMPLE_1, TABLE_2, TABLE_3)),
                paper.EXAMPLE_2,
            ),
            *_on_groups(laws.update_works_in_both_directions),
            exhaustive(laws.update_equals_a_rebuild, "any two contexts up to 2×2", _every_change),
        ],
        "Step 2 drops a concept whose intent becomes empty, which can lose the top concept; we "
        "keep it. Step 3 keeps the first candidate for an intent; it must keep the one with the "
        "largest extent. Our copy lacks part of step 4, for which we use Definitions 6 and 7.",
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
                st.tuples(_CONTEXTS, st.sampled_from(_BOTH)),
            )
        ],
    ),
]
