"""Vectors for fuzzy cognitive maps."""

from refcca.examples.fcm import RESTLESS, RIVALS, SWAP, VIGNETTE, VIGNETTE_START
from refcca.fcm import CognitiveMap, Network
from refcca.testing.operations.fcm import network_case, simulation_case
from refcca.testing.vectors import Vector

_CHAIN = CognitiveMap.from_matrix([[0, 1], [0, 0]])
_RING = CognitiveMap.from_matrix([[0, 1, 0], [0, 0, 1], [1, 0, 0]])
_LOOP = CognitiveMap.from_matrix([[0, 1], [-0.5, 0]])

VECTORS = [
    Vector(
        "simulate",
        "vignette",
        simulation_case(VIGNETTE, VIGNETTE_START, "kosko", "sigmoid", 1, 5),
        "Reading the matrix transposed, or updating nodes one after another.",
    ),
    Vector(
        "simulate",
        "rescaled",
        simulation_case(VIGNETTE, VIGNETTE_START, "rescaled", "sigmoid", 2, 29),
        "Rescaling a node's causes but not the node itself.",
    ),
    Vector(
        "simulate",
        "steep-tanh",
        simulation_case(SWAP, (0.25, 0), "kosko", "tanh", 5, 1),
        "Ignoring the steepness of tanh.",
    ),
    Vector(
        "simulate",
        "no-incoming-edge",
        simulation_case(_CHAIN, (1, 0), "kosko", "sigmoid", 1, 1),
        "Freezing a node that has no incoming edge.",
    ),
    Vector(
        "simulate",
        "reordered-rows",
        simulation_case(_LOOP, (1, 0), "kosko", "sigmoid", 1, 1, causes=["1", "0"]),
        "Matching rows to columns by position.",
    ),
    Vector(
        "simulate",
        "three-cycle",
        simulation_case(_RING, (1, 0, 0), "kosko", "bivalent", None, 6),
        "Taking a limit cycle for a run that needs more steps.",
    ),
    Vector(
        "simulate",
        "huge-steepness",
        simulation_case(_LOOP, (1, 1), "kosko", "sigmoid", 10_000, 1),
        "Overflow in the exponential.",
    ),
    Vector(
        "class_values",
        "equation-3",
        network_case(RIVALS, (0.9, 0.1), 3),
        "Letting FCM-I's attributes act after the first step.",
    ),
    Vector(
        "class_values",
        "equation-4",
        network_case(Network("II", ((0, 1, -1),), 1), (0.25,), 2),
        "Holding FCM-II's attributes at their inputs.",
    ),
    Vector(
        "class_values",
        "no-fixed-point",
        network_case(RESTLESS, (0,), 8),
        "Assuming that a classifier always settles.",
    ),
    Vector(
        "leading_class",
        "rivals",
        network_case(RIVALS, (0.4, 0.6), 1),
        "Taking the first class that is active at all, instead of the largest.",
    ),
    Vector(
        "crossover",
        "equal-parents",
        {"first": [0, 0.25, 0.5, 0.75], "second": [0, 0.25, 0.5, 0.75]},
        "Moving genes to other positions.",
    ),
    Vector("mutations", "zero", {"gene": 0.0, "count": 200}, "Mutating in one direction only."),
]
