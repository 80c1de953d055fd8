"""Section 4: the experiments. `refcca reproduce ccl` runs those that need the data."""

from dataclasses import replace

from refcca import ccl
from refcca.claims.evidence import example
from refcca.claims.model import Claim, Evidence
from refcca.classifiers import accuracy, holdouts, macro_f1
from refcca.examples.ccl import METHODS, TABLE_1, TABLE_2, TABLE_3, TABLE_4, Scores, monk_2
from refcca.reproduce.ranks import mean_ranks, wilcoxon_p

_MONK_2 = TABLE_1[3]
_TABLES = {"accuracy": TABLE_2, "F1": TABLE_3}


def _monk_scale() -> int | None:
    rows, labels = monk_2()
    return ccl.optimal_scale(ccl.multi_scale_context(rows), labels)


def _wins(table: Scores, count: int) -> Evidence:
    return example(
        f"in the printed table, MSA-CCL is the best on {count} sets, as the text says",
        lambda: sum(row[0] == max(row) for row in table.means),
        count,
    )


def _misprinted_ranks() -> list[int]:
    return [
        sum(
            abs(ours - printed) > 1e-3
            for ours, printed in zip(mean_ranks(table.means), TABLE_4[name].ranks, strict=True)
        )
        for name, table in _TABLES.items()
    ]


def _other_differing_p_values() -> int:
    return sum(
        (p := wilcoxon_p(table.means, 0, rival)) < 0.05 and abs(p - printed) > 1e-4
        for name, table in _TABLES.items()
        for rival, printed in enumerate(TABLE_4[name].p_values, start=1)
    )


def _insignificant() -> list[tuple[str, str, float]]:
    return [
        (name, METHODS[rival], round(p, 3))
        for name, table in _TABLES.items()
        for rival in range(1, len(METHODS))
        if (p := wilcoxon_p(table.means, 0, rival)) >= 0.05
    ]


RESULTS = [
    Claim(
        "ccl/table-1",
        "The experiments use nine data sets of the stated sizes.",
        "interpreted",
        [holdouts],
        [
            example(
                "Monk-2 has 169 rows more than there are different robots",
                lambda: _MONK_2.rows - len(set(monk_2()[0])),
                169,
            )
        ],
        "Parkinsons has 22 attributes and Dry-bean 16; the table probably counts the class too. "
        "Red wine has the table's 1,518 rows and 3 classes if only qualities 5 to 7 are kept. "
        "Monk-2's 601 rows repeat 169 of its 432, so many test rows are also training rows.",
    ),
    Claim(
        "ccl/optimal-scales",
        "The nine sets have the optimal scales 3, 5, 5, 3, 1, 1, 2, 1 and 1.",
        "not-reproduced",
        [ccl.multi_scale_context, ccl.optimal_scale],
        [example("Monk-2, generated from its rule, has no consistent scale", _monk_scale, None)],
        "Equations 11 and 12 give 1 for Parkinsons, 2 for Tic-tac-toe and 3 for Twonorm, and no "
        "consistent scale for the other six. Breast-cancer and Spam have equal raw rows in "
        "different classes, so no construction of scales could make them consistent.",
    ),
    Claim(
        "ccl/table-2",
        "MSA-CCL's accuracy averages 87.9%, and is the best of eight methods on six sets. "
        "Figure 2 charts this table and the next.",
        "not-reproduced",
        [accuracy],
        [_wins(TABLE_2, 6)],
        "No reading that we tried reaches the table. The widest gap is on Glass, where the paper's "
        "baselines are also over 20 points above ours. That would fit the file's Id column, which "
        "is sorted by class, having been kept: with it, our KNN scores 84.4%. We cannot confirm "
        "that it was.",
    ),
    Claim(
        "ccl/table-3",
        "MSA-CCL's F1 score averages 85.4%, and is the best of eight methods on five sets.",
        "not-reproduced",
        [macro_f1],
        [_wins(TABLE_3, 5)],
        "The paper does not say how F1 is averaged over classes; refcca takes the plain mean. Our "
        "figures fall short as those for accuracy do.",
    ),
    Claim(
        "ccl/stability",
        "MSA-CCL has a lower standard deviation than the seven other methods.",
        "refuted",
        [holdouts],
        [
            example(
                "in Tables 2 and 3, its deviation is the least on 2 sets and on 1",
                lambda: [sum(r[0] == min(r) for r in t.deviations) for t in _TABLES.values()],
                [2, 1],
            ),
            example(
                "in both tables, KNN's deviations are lower on average",
                lambda: [sum(r[1] - r[0] for r in t.deviations) < 0 for t in _TABLES.values()],
                [True, True],
            ),
        ],
        "The paper's own tables give it the least deviation on only two of the nine sets for "
        "accuracy, and on one for F1. KNN's is lower on average in both.",
    ),
    Claim(
        "ccl/table-4",
        "MSA-CCL ranks first, and beats each other method with a Wilcoxon p below 0.05.",
        "corrected",
        [mean_ranks, wilcoxon_p],
        [
            example(
                "eight mean ranks must add up to 36, but the printed ones for accuracy do not",
                lambda: round(sum(TABLE_4["accuracy"].ranks), 2),
                35.89,
            )
        ]
        + [
            replace(evidence, needs="scipy")
            for evidence in [
                example(
                    "Tables 2 and 3 give MSA-CCL its printed mean ranks",
                    lambda: [round(mean_ranks(t.means)[0], 4) for t in _TABLES.values()],
                    [ranking.ranks[0] for ranking in TABLE_4.values()],
                ),
                example(
                    "2 other ranks differ for accuracy, and 5 for F1", _misprinted_ranks, [2, 5]
                ),
                example(
                    "only the tests against the decision tree miss 0.05",
                    _insignificant,
                    [("accuracy", "DT", 0.082), ("F1", "DT", 0.180)],
                ),
                example("4 of the other 12 p-values differ", _other_differing_p_values, 4),
            ]
        ],
        "It does rank first. But from Tables 2 and 3, p against the decision tree is 0.082 for "
        "accuracy and 0.180 for F1, not 0.0273 and 0.0195. We take the tests as one-sided, "
        "since the printed 0.0019 fits 1/512. Five of the F1 ranks also differ, and two for "
        "accuracy, where a tie was given the better rank twice. Four other p-values differ, and "
        "stay below 0.05.",
    ),
]
