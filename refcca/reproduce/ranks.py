"""Compare classifiers over several data sets. Scores have a row for each set. Needs scipy."""

from collections.abc import Sequence

from refcca.errors import needs_extra

Scores = Sequence[Sequence[float]]


def mean_ranks(scores: Scores) -> list[float]:
    """Return each column's mean rank, where 1 is the best and ties share their ranks."""
    with needs_extra("sklearn"):
        from scipy.stats import rankdata
    ranks = rankdata([[-score for score in row] for row in scores], axis=1)
    return [*map(float, ranks.mean(axis=0))]


def wilcoxon_p(scores: Scores, column: int, rival: int) -> float:
    """Return the p-value of the one-sided signed-rank test that a column beats its rival."""
    with needs_extra("sklearn"):
        from scipy.stats import wilcoxon
    # Without rounding, equal differences of decimals would be ranked by floating-point noise.
    differences = [d for row in scores if (d := round(row[column] - row[rival], 9))]
    return float(wilcoxon(differences, alternative="greater").pvalue) if differences else 1.0
