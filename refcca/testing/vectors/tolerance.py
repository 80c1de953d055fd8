"""Vectors for incomplete fuzzy contexts."""

from refcca.examples.tolerance import (
    GAP_LOST_BELOW,
    NO_JOIN,
    ONE_KNOWN_CELL,
    ONE_MISSING_CELL,
    SEVEN_OF_25,
    TABLE_1,
    WORKED,
)
from refcca.testing.operations.tolerance import degrees_case as case
from refcca.testing.strategies.tolerance import labelled
from refcca.testing.vectors import Vector

_CASES = {
    "approximate_concepts": [
        ("table-1", case(TABLE_1), "Giving a membership to an empty extent."),
        ("worked", case(WORKED), "Reading a gap as 0, or filling it with 1."),
        ("threshold", case(WORKED, 0.8), "Applying the threshold after filling the gaps."),
        ("narrow-window", case(WORKED, 0, (0.6, 0.7)), "Taking every gap for a cross."),
        ("theorem-1", case(ONE_MISSING_CELL), "Expecting a proper sub-concept under a rough one."),
        (
            "theorem-1-proof",
            case(GAP_LOST_BELOW),
            "Trusting Theorem 1's proof, by which a rough concept has only rough sub-concepts.",
        ),
    ],
    "compatible_concepts": [
        ("worked", case(WORKED, alpha=0.6, beta=0.5), "Counting filled cells as known."),
        ("ties", case(ONE_KNOWN_CELL, alpha=1, beta=1), "Comparing with α or β strictly."),
        ("7-of-25", case(SEVEN_OF_25, alpha=0.28, beta=0), "Computing α × |A| in floating point."),
        ("nothing", case(labelled([], 0), alpha=1, beta=1), "Dividing by |A| + |B| when it is 0."),
        ("no-join", case(NO_JOIN, alpha=1, beta=1), "Keeping the top, as if this were a lattice."),
    ],
    "compatible_rules": [
        (
            "worked",
            case(WORKED, alpha=0.6, beta=0.5, min_confidence=0),
            "Making rules from covers only, or from concepts that were dropped.",
        ),
        (
            "ties",
            case(WORKED, alpha=0.6, beta=0.5, min_confidence=0.75),
            "Comparing with the least confidence strictly.",
        ),
        (
            "empty-extent",
            case(TABLE_1, alpha=1, beta=1, min_confidence=0),
            "Dividing by zero for the reliance of a rule that counts no cell.",
        ),
    ],
}

VECTORS = [Vector(operation, *entry) for operation, entries in _CASES.items() for entry in entries]
