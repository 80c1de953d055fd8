"""Vectors for linguistic values, partial order diagrams and reducts."""

from refcca.examples import linguistic as paper
from refcca.testing.operation import context_case
from refcca.testing.vectors import Vector
from refcca.testing.vectors.fca import EDGES, crosses

_CONTEXTS = [
    *EDGES,
    (
        "every-row",
        crosses(".../..X/.X./.XX/X../X.X/XX./XXX"),
        "Trusting the printed O(n²), though n attributes can need 2ⁿ nodes.",
    ),
    *(
        (name, context_case(context), catches)
        for name, context, catches in [
            (
                "examples-2-to-4",
                paper.TABLE_2_CUT,
                "Choosing children in column order, or taking the core for a reduct.",
            ),
            ("missed-by-the-scan", paper.MISSED_BY_THE_SCAN, "Stopping where Algorithm 1 stops."),
            ("unused-attribute", paper.UNUSED_ATTRIBUTE, "Keeping what no object has."),
            ("two-sizes", paper.SHORTER_REDUCT, "Assuming that all reducts have one size."),
            (
                "trust-and-size",
                paper.MORE_NODES_AT_HIGHER_TRUST.cut(paper.SIX_VALUES.top),
                "Trusting that a greater λ, which leaves this cut, never gives more nodes.",
            ),
        ]
    ),
]
_EVERY_VALUE = [[[x.hedge, x.truth] for x in paper.SIX_VALUES.values]]

VECTORS = [
    *(
        Vector(operation, *context)
        for operation in ("partial_order_diagram", "reduct", "reducts", "core")
        for context in _CONTEXTS
    ),
    *(
        Vector("linguistic_operations", name, {"n": n, "x": x, "y": y}, catches)
        for name, n, x, y, catches in [
            ("two-valued", 1, [1, True], [1, False], "Assuming that there are two hedges."),
            ("incomparable", 3, [1, False], [2, True], "Putting the values in one chain."),
            ("rung", 3, [2, False], [2, True], "Missing that i + j = n + 1 is comparable."),
            ("both-false", 3, [3, False], [1, False], "Letting a hedge raise a false value."),
            ("true-to-false", 4, [2, True], [1, False], "Letting a hedge fall below 1."),
        ]
    ),
    *(
        Vector("linguistic_cut", name, {"n": 3, "cells": _EVERY_VALUE, "trust": trust}, catches)
        for name, trust, catches in [
            ("example-4", [2, True], "Dropping the values that are incomparable with λ."),
            ("top", [3, True], "Dropping λ itself."),
            ("weakest-false", [1, False], "Letting a hedge raise a false value."),
            ("weakest-true", [1, True], "Dropping every false value."),
        ]
    ),
]
