"""Vectors for the FCA toolbox."""

from refcca.testing.vectors import Vector
from refcca.testing.vectors.fca import EDGES, crosses

VECTORS = [
    *(Vector(name, *edge) for name in ("canonical_basis", "reduce_context") for edge in EDGES),
    Vector(
        "canonical_basis",
        "follows-from-the-others",
        crosses("XXX./.XX./.X../..XX"),
        "Listing an implication that follows from the others.",
    ),
    Vector(
        "direct_basis",
        "follows-in-two-steps",
        crosses("XXX/.XX/..X/..."),
        "Leaving out a conclusion that follows from two other implications.",
    ),
    Vector(
        "minimal_generators",
        "two-for-one-intent",
        crosses("XX./..X"),
        "Keeping one generator for each intent, or only the shortest.",
    ),
    Vector(
        "close_under",
        "needs-two-passes",
        {"implications": [[["b"], ["c"]], [[], ["a"]], [["a"], ["b"]]], "chosen": []},
        "Stopping after one pass, or skipping an empty premise.",
    ),
    *(
        Vector(
            name,
            "on-the-threshold",
            {**crosses("XX./.XX/..X"), "min_objects": 2},
            "Dropping what has exactly the minimum support.",
        )
        for name in ("frequent_concepts", "luxenburger_basis")
    ),
    Vector("stability", "repeated-rows", crosses("X./X./.X"), "Clarifying before counting."),
    *(
        Vector(name, "repeated-rows", crosses("XX./XX./..X"), "Taking an equal row for a larger.")
        for name in ("arrows", "clarify_context")
    ),
    Vector(
        "scale_column",
        "two-digits",
        {"values": [10, 9, 10], "kind": "ordinal"},
        "Ordering numbers as text.",
    ),
    *(
        Vector(
            "graded_concepts",
            logic,
            {"logic": logic, "top": 2, "grades": [[2, 1], [1, 0]]},
            "Using the other logic's implication.",
        )
        for logic in ("lukasiewicz", "godel")
    ),
]
