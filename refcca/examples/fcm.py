"""The paper's Table 1, and maps with known runs. Our copy has lost the paper's own example."""

from refcca.fcm import CognitiveMap, Model, Network

TABLE_1: dict[Model, tuple[float, float]] = {"I": (0.0587, 89.24), "II": (0.0601, 88.58)}
"""The printed model error and accuracy, in per cent, of each model on Iris."""

VIGNETTE = CognitiveMap.from_matrix(
    [
        [0, 0, 0.6, 0.9, 0, 0],
        [0.1, 0, 0, 0, 0, 0],
        [0, 0.7, 0, 0, 0.9, 0],
        [0, 0, 0, 0, 0, 0.9],
        [0, 0, 0, 0, 0, -0.9],
        [-0.3, 0, 0, 0, 0, 0],
    ]
)
"""The map in the vignette of the R package `fcm`."""

VIGNETTE_START = (1, 1, 1, 0, 0, 0)
"""The vignette's initial state."""

VIGNETTE_KOSKO = (0.4778365, 0.5986462, 0.5712033, 0.6059079, 0.6257586, 0.4955168)
"""Its published state after 5 updates by Kosko's rule, with λ = 1."""

VIGNETTE_RESCALED = (0.8654104, 0.9534946, 0.9309104, 0.9589686, 0.9684847, 0.3186077)
"""Its published state after 29 updates by the rescaled rule, with λ = 2."""

SWAP = CognitiveMap.from_matrix([[0, 1], [1, 0]])
"""Two nodes that pass a value back and forth."""

RIVALS = Network("I", ((1, -1), (-1, 1), (0, -1), (-1, 0)), steepness=5)
"""An FCM-I in which each of two attributes backs one of two classes that inhibit each other."""

RESTLESS = Network("I", ((0, 0, 0), (0, -1, -1), (-1, 0, -1), (-1, -1, 0)), steepness=10)
"""An FCM-I whose three classes rise and fall together for ever."""
