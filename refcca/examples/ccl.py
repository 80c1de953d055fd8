"""The tables of the MSA-CCL paper, and examples of ours. The paper has no worked example."""

from itertools import product
from typing import NamedTuple

from refcca.ccl import FuzzyContext

ROWS = ((6, 6, 6), (6, 5, 6), (0, 5, 6), (8, 9, 9), (5, 2, 3), (7, 0, 0))
"""Six raw rows, on which every step of the method has something to do."""

CLASSES = ("A", "A", "A", "B", "B", "B")
"""The classes of `ROWS`."""

CONTEXT = FuzzyContext.from_matrix(
    [(0.5, 0.5, 0.5), (0.5, 0, 0.5), (0, 0, 0.5), (1, 1, 1), (0, 0, 0), (0.5, 0, 0)],
    ["x1", "x2", "x3", "x4", "x5", "x6"],
    ["a", "b", "c"],
)
"""`ROWS` at their optimal scale, 2."""

FORK = FuzzyContext.from_matrix([(0, 0), (1, 0), (0, 1)], ["top", "left", "right"])
"""With one class and λ = 0, Algorithm 2 makes one cluster of these, which is not a chain."""

FLOOR = FuzzyContext.from_matrix([[0], [1], [0.5]], ["floor", "high", "middle"])
"""With the classes A, A, B, the printed line 14 leaves class A nothing but the floor."""


def monk_2() -> tuple[list[tuple[int, ...]], list[bool]]:
    """Return all 432 robots of the second MONK's problem: are exactly two attributes 1?"""
    rows = list(product(*(range(1, size + 1) for size in (3, 3, 2, 3, 4, 2))))
    return rows, [row.count(1) == 2 for row in rows]


class DataSet(NamedTuple):
    """A row of Table 1, with the optimal scale that section 4.2 reports."""

    name: str
    rows: int
    attributes: int
    classes: int
    scale: int


class Scores(NamedTuple):
    """Percentages, with a row for each of `TABLE_1` and a column for each of `METHODS`."""

    means: tuple[tuple[float, ...], ...]
    deviations: tuple[tuple[float, ...], ...]


class Ranking(NamedTuple):
    """The mean rank of each of `METHODS`, and the p-value of MSA-CCL against each other one."""

    ranks: tuple[float, ...]
    p_values: tuple[float, ...]


METHODS = ("MSA-CCL", "KNN", "DT", "NB", "DMPWFC", "IFCRL", "IF-KNN", "PFKNN")
"""The classifiers that the paper compares."""

TABLE_1 = (
    DataSet("Parkinsons", 195, 23, 2, 3),
    DataSet("Glass", 214, 9, 6, 5),
    DataSet("Breast-cancer", 286, 9, 2, 5),
    DataSet("Monk-2", 601, 6, 2, 3),
    DataSet("Tic-tac-toe", 958, 9, 2, 1),
    DataSet("Wine-red", 1518, 11, 3, 1),
    DataSet("Spam", 4601, 57, 2, 2),
    DataSet("Twonorm", 7400, 20, 2, 1),
    DataSet("Dry-bean", 13611, 17, 7, 1),
)
"""The data sets, as printed."""

TABLE_2 = Scores(
    means=(
        (94.87, 93.33, 86.92, 68.97, 90.42, 91.03, 91.02, 76.41),
        (96.05, 89.30, 91.16, 76.05, 33.95, 68.60, 88.60, 82.55),
        (74.14, 68.79, 65.34, 72.93, 65.17, 69.31, 70.51, 68.79),
        (85.79, 79.75, 98.26, 62.89, 48.85, 62.81, 81.98, 52.31),
        (95.36, 80.98, 88.80, 71.93, 83.33, 86.20, 82.03, 56.66),
        (65.79, 62.17, 67.37, 60.86, 54.87, 59.11, 60.23, 52.73),
        (90.18, 91.41, 89.74, 81.91, 51.24, 90.25, 89.71, 82.87),
        (97.05, 96.49, 84.42, 95.79, 80.97, 96.74, 96.70, 95.78),
        (91.52, 91.45, 89.41, 89.45, 88.52, 90.28, 91.47, 87.10),
    ),
    deviations=(
        (3.6261, 2.3500, 3.7069, 5.8974, 4.2748, 5.9860, 4.0134, 6.4664),
        (2.9508, 2.9782, 5.0738, 9.3672, 7.2205, 4.4133, 3.8142, 5.7201),
        (4.3617, 3.5711, 5.1407, 4.0837, 5.2814, 3.0649, 5.2551, 8.1764),
        (2.1803, 2.2858, 1.7512, 3.9884, 5.1737, 2.6395, 3.1317, 3.5072),
        (0.8542, 2.7088, 3.0033, 3.7446, 2.3754, 1.9383, 2.9669, 2.7834),
        (3.1825, 2.4660, 1.5967, 2.6845, 4.6909, 2.7720, 2.7657, 1.7095),
        (1.0254, 0.9508, 0.8056, 0.6608, 2.4442, 0.9401, 0.8683, 0.9513),
        (0.6605, 0.5337, 0.4683, 0.3576, 1.2455, 0.3485, 0.4130, 0.3482),
        (0.6428, 0.7000, 0.8021, 0.5944, 0.7846, 0.6896, 0.5646, 0.3454),
    ),
)
"""Accuracy, as printed."""

TABLE_3 = Scores(
    means=(
        (92.75, 91.23, 80.85, 65.58, 88.34, 87.75, 92.04, 72.62),
        (93.45, 81.01, 92.42, 82.92, 28.49, 59.13, 81.50, 68.62),
        (61.00, 58.43, 58.99, 62.39, 59.61, 63.20, 56.40, 60.98),
        (84.03, 76.80, 98.08, 38.57, 46.44, 62.55, 79.59, 50.22),
        (96.19, 78.57, 87.49, 58.53, 78.24, 82.88, 77.97, 56.30),
        (62.26, 60.07, 64.57, 57.91, 52.19, 55.82, 59.53, 49.76),
        (90.02, 91.02, 89.21, 81.80, 48.14, 89.52, 89.47, 82.48),
        (97.05, 96.49, 84.41, 95.79, 77.49, 96.74, 96.40, 95.80),
        (92.20, 91.76, 90.96, 90.49, 89.22, 90.84, 91.86, 88.26),
    ),
    deviations=(
        (8.0430, 3.0807, 4.6436, 5.8258, 5.2618, 7.8813, 4.8089, 5.0533),
        (5.3993, 8.7201, 7.2491, 4.5118, 6.8396, 4.8074, 6.5741, 9.3668),
        (6.7753, 4.6945, 5.4088, 7.2484, 11.3427, 4.7639, 7.3447, 4.3975),
        (2.6890, 4.4145, 1.9376, 1.5029, 6.4953, 2.6119, 3.9126, 3.8480),
        (1.5716, 1.9942, 3.6041, 4.1998, 3.6843, 2.0160, 2.8014, 2.0731),
        (3.8855, 2.8273, 2.5308, 2.8158, 4.6107, 1.9176, 2.3592, 3.0866),
        (0.9876, 1.0230, 0.8474, 0.6200, 3.1639, 1.0498, 0.8303, 1.2697),
        (0.6606, 0.5338, 0.4677, 0.3580, 2.6658, 0.3485, 0.4107, 0.2218),
        (0.5842, 0.5634, 0.6550, 0.5173, 0.7254, 0.6428, 0.5284, 0.3682),
    ),
)
"""F1, as printed."""

TABLE_4 = {
    "accuracy": Ranking(
        (1.4444, 3.4444, 4.0000, 5.4444, 7.0000, 4.1111, 3.7778, 6.6667),
        (0.0137, 0.0273, 0.0019, 0.0019, 0.0039, 0.0019, 0.0019),
    ),
    "F1": Ranking(
        (1.5556, 3.7778, 3.7778, 5.8889, 6.6667, 4.1111, 4.2222, 6.0000),
        (0.0039, 0.0195, 0.0039, 0.0019, 0.0097, 0.0019, 0.0019),
    ),
}
"""Ranks and Wilcoxon tests, as printed."""
