"""The experiment of the MSA-CCL paper, section 4: nine data sets, 80/20 splits, ten times."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from statistics import fmean, pstdev
from typing import Any

from refcca import ccl
from refcca.classifiers import Samples, accuracy, holdouts, macro_f1, read_samples
from refcca.classifiers.tuning import tune
from refcca.draw.bars import Bars
from refcca.draw.charts import Chart
from refcca.engines import on_engine
from refcca.errors import InputError, needs_extra, require_choice
from refcca.examples import ccl as paper
from refcca.io.files import FilePath
from refcca.progress import tracked
from refcca.reproduce.ranks import mean_ranks, wilcoxon_p
from refcca.reproduce.report import Report, ResultTable

FILES = (
    "parkinsons",
    "glass",
    "breast_cancer",
    "monk2",
    "tic_tac_toe",
    "wine_quality_red",
    "spambase",
    "twonorm",
    "dry_bean",
)
"""The stems of the CSV files, in the order of Table 1."""

_OURS = ("default", "literal", "tuned", "KNN", "DT", "NB")
_MEASURES = {"Accuracy": (accuracy, paper.TABLE_2), "Macro F1": (macro_f1, paper.TABLE_3)}


@dataclass
class _Results:
    """What was measured on one data set: for each measure, a row of scores for each split."""

    number: int
    samples: Samples
    scores: dict[str, list[list[float]]] = field(default_factory=dict)
    scales: list[str] = field(default_factory=list)
    choices: list[str] = field(default_factory=list)

    @property
    def name(self) -> str:
        return paper.TABLE_1[self.number].name

    def means(self, measure: str) -> list[float]:
        return [*map(fmean, zip(*self.scores[measure], strict=True))]


def read_data_set(folder: FilePath, stem: str) -> Samples:
    """Read one of `FILES`. Red wine keeps the qualities 5 to 7, which gives Table 1's size."""
    X, y, coding = read_samples(Path(folder, f"{stem}.csv"))
    if stem == "wine_quality_red":
        kept = [i for i, quality in enumerate(y) if quality in ("5", "6", "7")]
        X, y = [X[i] for i in kept], [y[i] for i in kept]
    return Samples(X, y, coding)


def run(
    data: FilePath,
    *,
    only: Collection[str] = (),
    repeats: int = 10,
    seed: int = 0,
    progress: bool = False,
) -> Report:
    """Run the paper's protocol on the fast path. It needs the `sklearn` extra.

    Args:
        data: A folder with `FILES` as CSV, each with a header and a column named `class`.
        only: Some of `FILES`, instead of all.
        repeats: The number of random splits.
        seed: Decides the splits, the inner folds and the decision tree's ties.
        progress: Whether to show a bar on a terminal.
    """
    for stem in only:
        require_choice("a data set", stem, FILES)
    if repeats < 1:
        raise InputError("there must be at least one repeat")
    stems = [stem for stem in FILES if not only or stem in only]
    if missing := [f"{stem}.csv" for stem in stems if not Path(data, f"{stem}.csv").is_file()]:
        raise InputError(
            f"{data} lacks {', '.join(missing)}; the docs of this paper say where to get them, "
            "and --only runs the others"
        )
    sets = [_Results(FILES.index(stem), read_data_set(data, stem)) for stem in stems]
    jobs = [(r, s) for r in sets for s in holdouts(len(r.samples.y), repeats=repeats, seed=seed)]
    for results, (training, test) in tracked(jobs, "splits", progress):
        _measure(results, training, test, seed)
    tables = [_data_table(sets)]
    for measure in _MEASURES:
        tables += [_our_table(sets, measure), _paper_table(sets, measure)]
    notes = [
        "literal keeps the clusters of Algorithm 2's line 14 as printed. tuned chooses membership, "
        "δ and λ\nby 5-fold cross-validation on each split's training rows. KNN, DT and NB are "
        "scikit-learn's defaults,\non the same splits after Equation 10. The paper's figures are "
        "quoted, and come from other splits."
    ]
    chart = Chart([_panel(sets, measure) for measure in _MEASURES])
    return Report("ccl", {"repeats": repeats, "seed": seed}, [*tables, _ranks(sets)], notes, chart)


def _measure(results: _Results, training: list[int], test: list[int], seed: int) -> None:
    with needs_extra("sklearn"):
        import numpy as np
        from sklearn.naive_bayes import GaussianNB
        from sklearn.neighbors import KNeighborsClassifier
        from sklearn.pipeline import make_pipeline
        from sklearn.preprocessing import MinMaxScaler
        from sklearn.tree import DecisionTreeClassifier

    rows, labels = np.array(results.samples.X), np.array(results.samples.y)
    X, y = rows[training], labels[training]
    tuned = tune(X, y, seed=seed, engine="fast")
    grid = ccl.Settings(), ccl.Settings(clusters="literal"), tuned
    models = [*on_engine("fast", ccl.fit_each)(X, y, grid)]
    peers = KNeighborsClassifier(), DecisionTreeClassifier(random_state=seed % 2**32), GaussianNB()
    rivals = [make_pipeline(MinMaxScaler(), peer).fit(X, y) for peer in peers]
    predictions = [model.predict(rows[test]) for model in [*models, *rivals]]
    for measure, (score, _) in _MEASURES.items():
        percentages = [100 * score(labels[test].tolist(), guesses) for guesses in predictions]
        results.scores.setdefault(measure, []).append(percentages)
    results.scales.append(str(models[0].scale) if models[0].consistent else "none")
    results.choices.append(f"{tuned.membership}, δ {tuned.delta}, λ {tuned.lam}")


def _commonest(values: list[str]) -> str:
    ((value, count),) = Counter(values).most_common(1)
    return f"{value} ({count}/{len(values)})"


def _data_table(sets: Sequence[_Results]) -> ResultTable:
    columns = "data", "rows", "attributes", "classes", "paper's scale", "our scale", "tuned"
    rows: list[list[Any]] = []
    for r in sets:
        sizes = len(r.samples.y), len(r.samples.coding.columns), len(set(r.samples.y))
        scale = paper.TABLE_1[r.number].scale
        rows.append([r.name, *sizes, scale, _commonest(r.scales), _commonest(r.choices)])
    return ResultTable("Data, with the commonest optimal scale and tuned settings", columns, rows)


def _rounded(values: Iterable[float]) -> list[float]:
    return [round(value, 2) for value in values]


def _with_mean(sets: Sequence[_Results], rows: Sequence[Sequence[float]]) -> list[list[Any]]:
    names = [*(r.name for r in sets), "Mean"]
    body = [*rows, [*map(fmean, zip(*rows, strict=True))]]
    return [[name, *_rounded(row)] for name, row in zip(names, body, strict=True)]


def _our_table(sets: Sequence[_Results], measure: str) -> ResultTable:
    printed = _MEASURES[measure][1].means
    rows = [
        [printed[r.number][0], *r.means(measure)]
        + [pstdev(split[k] for split in r.scores[measure]) for k in range(len(_OURS))]
        for r in sets
    ]
    columns = ["data", "paper", *_OURS, *(f"± {name}" for name in _OURS)]
    return ResultTable(f"{measure} (%), measured", columns, _with_mean(sets, rows))


def _paper_table(sets: Sequence[_Results], measure: str) -> ResultTable:
    rows = [_MEASURES[measure][1].means[r.number] for r in sets]
    title = f"{measure.removeprefix('Macro ')} (%), quoted from the paper"
    return ResultTable(title, ["data", *paper.METHODS], _with_mean(sets, rows))


def _ranks(sets: Sequence[_Results]) -> ResultTable:
    rows: list[list[Any]] = []
    for measure in _MEASURES:
        scores = [r.means(measure) for r in sets]
        rows.append([f"{measure}: mean rank", *_rounded(mean_ranks(scores))])
        for name in ("default", "tuned"):
            k = _OURS.index(name)
            p = [None if j == k else round(wilcoxon_p(scores, k, j), 4) for j in range(len(_OURS))]
            rows.append([f"{measure}: p, {name} against", *p])
    return ResultTable("Ranks and one-sided Wilcoxon tests, measured", ["figure", *_OURS], rows)


def _panel(sets: Sequence[_Results], measure: str) -> Bars:
    series = {name: [r.means(measure)[k] for r in sets] for k, name in enumerate(_OURS)}
    printed = [_MEASURES[measure][1].means[r.number][0] for r in sets]
    return Bars(measure, "%", [r.name for r in sets], {"paper": printed, **series})
