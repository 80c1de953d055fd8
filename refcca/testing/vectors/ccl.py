"""Vectors for MSA-CCL."""

from refcca.examples.ccl import CLASSES, CONTEXT, FLOOR, FORK, ROWS
from refcca.testing.vectors import Vector

_RAW = {"values": [*map(list, ROWS)], "labels": [*CLASSES]}
_FUZZY = {"degrees": [*map(list, CONTEXT.rows)], "labels": [*CLASSES]}
_DEFAULTS = {"delta": 0, "lam": 0.8}

VECTORS = [
    Vector(
        "ccl_concepts",
        "empty-extent",
        {"degrees": [[0.5, 0], [0, 0.5]]},
        "Listing only the granular concepts, or leaving out the one with no objects.",
    ),
    Vector(
        "ccl_degrees",
        "population-deviation",
        {"values": [[0], [1], [2], [3], [4]], "scale": 1},
        "Dividing by the sample's standard deviation.",
    ),
    Vector(
        "ccl_degrees",
        "constant-column",
        {"values": [[7, 0], [7, 1]], "scale": 1},
        "Dividing by a standard deviation of 0.",
    ),
    Vector("ccl_optimal_scale", "example", _RAW, "Stopping at the first consistent scale."),
    Vector(
        "ccl_optimal_scale",
        "none-consistent",
        {"values": [[0], [1], [9]], "labels": [*"ABB"]},
        "Assuming that the finest scale is consistent.",
    ),
    Vector("ccl_attention", "example", _FUZZY, "Taking the softmax over the classes."),
    Vector(
        "ccl_pseudo_concepts",
        "example",
        {**_FUZZY, **_DEFAULTS},
        "Definition 8 as printed, in which θ is always 1.",
    ),
    Vector(
        "ccl_pseudo_concepts",
        "row-of-zeros",
        {"degrees": [*map(list, FLOOR.rows)], "labels": [*"AAB"], **_DEFAULTS},
        "Line 14 of Algorithm 2 as printed, which keeps only the cluster of the zeros.",
    ),
    Vector(
        "ccl_pseudo_concepts",
        "fork",
        {"degrees": [*map(list, FORK.rows)], "labels": [*"AAA"], "delta": 0, "lam": 0},
        "Definition 8 as printed, in which a cluster must be a chain.",
    ),
    Vector(
        "ccl_pseudo_concepts",
        "on-the-threshold",
        {**_FUZZY, "delta": 0, "lam": 1},
        "Definition 8 as printed, in which θ must be more than λ.",
    ),
    Vector(
        "ccl_pseudo_concepts",
        "chain-of-three",
        {"degrees": [[0], [0.25], [1]], "labels": [*"AAA"], "delta": 0, "lam": 0},
        "Taking a plain mean, or the wrong order, in Equation 8.",
    ),
    Vector(
        "ccl_pseudo_concepts",
        "row-65",
        {"degrees": [[0.5, 0]] * 64 + [[1, 0.5]], "labels": ["A"] * 65, **_DEFAULTS},
        "Keeping an extent in one 64-bit word.",
    ),
    Vector(
        "ccl_distances",
        "example",
        {**_RAW, "queries": [[4, 6, 7], [9, 1, 2], [99, -9, 2]], **_DEFAULTS},
        "Equation 9 as printed, weights outside the square, or a query that is not clipped.",
    ),
    Vector(
        "ccl_predict",
        "thresholds",
        {**_RAW, "queries": [[4, 6, 7], [9, 1, 2]], "delta": 0.1, "lam": 0.5},
        "Ignoring δ and λ.",
    ),
]
