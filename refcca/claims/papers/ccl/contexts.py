"""Section 1, on contexts and scales, and section 4.1, which builds them from raw data."""

from refcca import ccl
from refcca.ccl import FuzzyContext, Ladder, MultiScaleContext
from refcca.claims.evidence import example, witness
from refcca.claims.model import Claim
from refcca.claims.papers.ccl.domains import (
    on_columns,
    on_contexts,
    on_decisions,
    on_tables,
    on_tiny_tables,
)
from refcca.examples.ccl import CLASSES, CONTEXT, ROWS
from refcca.laws import ccl as laws

CONTEXTS = [
    Claim(
        "ccl/definition-1",
        "F gives a set of objects its least degrees, H gives degrees the objects that reach them "
        "(Equations 1 and 2), and a fuzzy concept is a pair that derive each other.",
        "holds",
        [FuzzyContext.intent, FuzzyContext.extent, ccl.fuzzy_concepts],
        [
            *on_contexts(laws.operators_are_a_galois_connection),
            *on_contexts(laws.concepts_are_the_closures_of_object_sets),
        ],
    ),
    Claim(
        "ccl/definition-2",
        "A multi-scale fuzzy context has one fuzzy relation for each of its scales.",
        "holds",
        [MultiScaleContext.at],
        [
            example(
                "scale 2 of the example is the context worked out by hand",
                lambda: ccl.multi_scale_context(ROWS, CONTEXT.objects, CONTEXT.attributes).at(2),
                CONTEXT,
            )
        ],
    ),
    Claim(
        "ccl/definition-3",
        "With a decision attribute, a choice of one scale per attribute gives a single-scale "
        "fuzzy decision context.",
        "interpreted",
        [ccl.decision_classes],
        [
            on_tables(laws.each_attribute_takes_its_own_scale, 1),
            example(
                "the example's decision classes",
                lambda: ccl.decision_classes(CONTEXT, CLASSES),
                {"A": {"x1", "x2", "x3"}, "B": {"x4", "x5", "x6"}},
            ),
        ],
        "One decision attribute with values in {0, 1} can tell only two classes apart, but the "
        "experiments have up to seven. refcca has one such attribute for each class, as Equation 3 "
        "does.",
    ),
    Claim(
        "ccl/definition-4",
        "A context is consistent when objects with equal rows always share a decision class.",
        "holds",
        [ccl.conflict, ccl.is_consistent],
        on_decisions(laws.consistency_is_inclusion_of_partitions),
    ),
    Claim(
        "ccl/definition-5",
        "A scale is optimal when it is consistent and the next one, if any, is not.",
        "interpreted",
        [ccl.optimal_scale],
        [
            on_tiny_tables(laws.optimal_scale_is_unique_if_it_exists),
            on_tables(laws.optimal_scale_is_unique_if_it_exists, 2),
            example(
                "the example's optimal scale is 2",
                lambda: ccl.optimal_scale(ccl.multi_scale_context(ROWS), CLASSES),
                2,
            ),
            witness(laws.optimal_scale_exists, "the column 0, 1, 9", [[0], [1], [9]], [*"ABB"]),
        ],
        "K + 1 has no meaning for Definition 3's vector K, so here all attributes share one scale, "
        "as in the experiments. There may be no optimal scale, even if the raw rows all differ: "
        "`optimal_scale` then returns `None`, and `fit` uses scale 1 and sets `consistent` to "
        "false. If a user's own scales have several optimal ones, the last is taken.",
    ),
]

PREPARATION = [
    Claim(
        "ccl/equation-10",
        "Min-max normalisation turns an attribute's values into degrees.",
        "interpreted",
        [ccl.normalize],
        [on_columns(laws.normalizing_spans_the_unit_interval)],
        "The bounds come from the training rows alone, and a new value outside them counts as the "
        "nearer one. A constant column, for which the equation divides by 0, gets 0.",
    ),
    Claim(
        "ccl/equation-11",
        "A value's first scale is the number of whole standard deviations from the minimum.",
        "interpreted",
        [Ladder.of, Ladder.level],
        [
            on_columns(laws.level_counts_whole_deviations),
            on_columns(laws.levels_ignore_normalizing),
            witness(laws.levels_are_degrees, "the column 0, 1", [0, 1]),
        ],
        "Levels are whole numbers, but Definition 2 needs degrees in [0, 1], so refcca applies "
        "Equation 10 to the levels of each scale. Applying it first would change nothing. σ is the "
        "population's standard deviation, and a constant column has level 0.",
    ),
    Claim(
        "ccl/equation-12",
        "Each further scale merges an attribute's least value into its second least.",
        "interpreted",
        [ccl.coarsen, ccl.multi_scale_context],
        [
            on_tables(laws.scales_raise_the_lowest_level, 1),
            example(
                "0, 3, 1, 0 becomes 1, 3, 1, 1", lambda: ccl.coarsen([0, 3, 1, 0]), [1, 3, 1, 1]
            ),
        ],
        "A column with one value has no second least, and stays as it is. The scales end when all "
        "columns are constant.",
    ),
]
