"""Vectors for multi-level formal concept analysis."""

from refcca.examples import multilevel as paper
from refcca.multilevel import generalize
from refcca.testing.operation import context_case
from refcca.testing.operations.multilevel import insertion_case, update_case
from refcca.testing.vectors import Vector

_GAIN = paper.SMALLEST_GAIN_WHEN_COARSER
_TALENTS = {"coarse": "b", "parts": {"b1": ["s3", "s4"], "b2": ["s1", "s2"]}}
_REFINE_TALENT = {**context_case(paper.TABLE_2), **_TALENTS}
_MERGE_TALENTS = {**context_case(paper.TABLE_3), "group": ["b1", "b2"], "coarse": "b"}

VECTORS = [
    Vector(
        "insert_attribute",
        "example-1",
        insertion_case(paper.TABLE_2),
        "Giving the new attribute to known concepts, but making no new ones.",
    ),
    Vector(
        "insert_attribute",
        "definition-7",
        insertion_case(paper.KNOWN_EXTENT),
        "Definition 7 as printed, in which a known extent takes its parent's intent.",
    ),
    Vector(
        "refine",
        "table-3",
        {**_REFINE_TALENT, "rule": "any"},
        "Keeping the coarse attribute beside its parts.",
    ),
    Vector(
        "refine",
        "broken-rule",
        {**_REFINE_TALENT, "rule": "all"},
        "Accepting parts that do not add up to the coarse attribute.",
    ),
    Vector(
        "refine_concept",
        "example-1",
        {**_MERGE_TALENTS, "concept": [["s1", "s3"], ["a", "b"]]},
        "Putting all of the parts in one intent, instead of making a concept for each.",
    ),
    Vector(
        "generalize",
        "example-2",
        {**_MERGE_TALENTS, "rule": "any"},
        "Demanding all of the parts when any will do.",
    ),
    Vector(
        "generalize",
        "rule-all",
        {**_MERGE_TALENTS, "rule": "all"},
        "Ignoring the rule, or dropping a column with no crosses.",
    ),
    Vector(
        "generalize_concept",
        "definition-11",
        {**_MERGE_TALENTS, "concept": [["s1", "s3"], ["a"]]},
        "Definition 11 as printed, in which a concept that misses the group never changes.",
    ),
    Vector(
        "update_concepts",
        "example-3",
        update_case(paper.TABLE_2, paper.TABLE_3),
        "Skipping step 3, which restores the intents that are missing.",
    ),
    Vector(
        "update_concepts",
        "step-2",
        update_case(*paper.LOST_TOP),
        "Step 2 as printed, which drops an empty intent and so loses the top concept.",
    ),
    Vector(
        "update_concepts",
        "step-3",
        update_case(*paper.WRONG_CANDIDATE, bottom_first=True),
        "Step 3 as printed, which keeps the first candidate instead of the largest.",
    ),
    Vector(
        "update_concepts",
        "step-5",
        update_case(*paper.WRONG_CANDIDATE),
        "Step 5 as printed, which adds a bottom with no objects though one has every attribute.",
    ),
    Vector(
        "update_concepts",
        "property-4",
        update_case(_GAIN, generalize(_GAIN, ["p", "q"], "c")),
        "Trusting Properties 2 and 4, by which generalisation never adds a concept.",
    ),
    Vector(
        "hierarchy_level",
        "uneven-branches",
        {
            **context_case(paper.TABLE_3),
            "parts": {"merit": ["a", "b"], "b": ["b1", "b2"]},
            "rule": "any",
            "level": 1,
        },
        "Losing an attribute that is already finest, or is outside the hierarchy.",
    ),
]
