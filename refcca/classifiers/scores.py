"""Random splits, and the scores of predictions."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from math import ceil
from random import Random
from statistics import fmean

from refcca.errors import InputError
from refcca.text import counted


def holdouts(
    rows: int, *, repeats: int = 10, test_share: float = 0.2, seed: int = 0
) -> Iterator[tuple[list[int], list[int]]]:
    """Yield independent random splits of the row numbers, as (training, test).

    The number of test rows is rounded up, as in scikit-learn.
    """
    if rows < 2:
        raise InputError(f"{counted(rows, 'row')} cannot be split into training and test rows")
    if not 0 < test_share < 1:
        raise InputError(f"the test share must lie between 0 and 1, not {test_share!r}")
    held_out = min(ceil(rows * test_share), rows - 1)
    random = Random(seed)
    for _ in range(repeats):
        order = random.sample(range(rows), rows)
        yield sorted(order[held_out:]), sorted(order[:held_out])


def accuracy(truth: Sequence[Hashable], predicted: Sequence[Hashable]) -> float:
    """Return the share of right predictions."""
    return fmean(t == p for t, p in zip(truth, predicted, strict=True))


def macro_f1(truth: Sequence[Hashable], predicted: Sequence[Hashable]) -> float:
    """Return the mean F1 score of the classes that occur or are predicted.

    Examples:
        >>> macro_f1("aabb", "aaab") == (4 / 5 + 2 / 3) / 2
        True
    """
    hits = Counter(t for t, p in zip(truth, predicted, strict=True) if t == p)
    mentions = Counter(truth) + Counter(predicted)
    return fmean(2 * hits[label] / count for label, count in mentions.items())
