"""Tables 3 to 6 of Pang et al. (2022): diagrams and LLAR on four transposed data sets."""

from pathlib import Path
from time import perf_counter
from typing import Any

from refcca import linguistic
from refcca.draw import Chart, Lines
from refcca.engines import Engine, on_engine
from refcca.errors import InputError
from refcca.examples.linguistic import EXPERIMENTS, SIX_VALUES, TRUSTS
from refcca.io.files import FilePath
from refcca.io.samples import read_samples
from refcca.linguistic import LinguisticContext, Rule
from refcca.progress import tracked
from refcca.reproduce.report import Report, ResultTable


def transposed_data(path: FilePath, rule: Rule = "range") -> LinguisticContext[Any, Any]:
    """Grade a data set's features in L_V(3×2), and make them the objects.

    The column `class` is left out. So is a constant feature, which gives Ionosphere the 33
    objects of Table 3.
    """
    samples = read_samples(path)
    columns = zip(samples.coding.columns, zip(*samples.X, strict=True), strict=True)
    features = {name: column for name, column in columns if len({*column}) > 1}
    rows = zip(*features.values(), strict=True)
    return LinguisticContext.from_numbers(SIX_VALUES, rows, None, features, rule=rule).transposed()


def run(
    data: FilePath, *, rule: Rule = "range", engine: Engine = "reference", progress: bool = False
) -> Report:
    """Build the diagram and run LLAR at each λ, and check each result against Definition 15.

    Args:
        data: A folder with any of `iris.csv`, `glass.csv`, `ionosphere.csv` and
            `wine_quality_red.csv`, in itself or in its `datasets` folder.
        rule: How each feature's numbers become values.
        engine: Which implementation computes.
        progress: Whether to show a bar on a terminal.
    """
    files = _files(Path(data))
    build, reduce = on_engine(engine, linguistic.diagram), on_engine(engine, linguistic.llar)
    sizes: list[Any] = []
    diagrams: list[Any] = []
    reductions: list[Any] = []
    panels, ok = [], True
    for name, path in tracked(files.items(), "data sets", progress):
        context, paper = transposed_data(path, rule), EXPERIMENTS[name]
        shape = len(context.objects), len(context.attributes)
        sizes.append((name, *shape, paper.objects, paper.attributes))
        nodes = []
        for i, trust in enumerate(TRUSTS):
            K, row = context.cut(trust), (name, str(trust))
            start = perf_counter()
            diagram = build(K)
            built = perf_counter()
            D = reduce(K).reduct
            seconds = round(built - start, 4), round(perf_counter() - built, 4)
            ok &= linguistic.is_reduct(K, D) and diagram.partition == linguistic.partition(K)
            nodes.append(len(diagram.nodes))
            diagrams.append((*row, nodes[-1], paper.nodes[i], seconds[0], paper.diagram_seconds[i]))
            counts = len(diagram.partition), len(D), shape[1] - len(D), paper.reduced[i]
            reductions.append((*row, *counts, seconds[1], paper.llar_seconds[i]))
        kept = [sum(not x < trust for x in SIX_VALUES.values) for trust in TRUSTS]
        series = {"ours": nodes, "paper": paper.nodes}
        panels.append(Lines(name, "values that the cut keeps, of 6", "nodes", kept, series))

    case, times = ["data set", "λ"], ["seconds", "paper's seconds"]
    shapes = ["data set", "objects", "attributes", "paper's objects", "paper's attributes"]
    outcome = ["classes", "kept", "removed", "paper's count"]
    tables = [
        ResultTable("Tables 3 and 4: the contexts", shapes, sizes),
        ResultTable("Table 5: the diagram", [*case, "nodes", "paper's nodes", *times], diagrams),
        ResultTable("Table 6: LLAR", [*case, *outcome, *times], reductions),
    ]
    notes = [
        "The paper does not say how numbers became values, so its node counts need not be ours. "
        "Its times are from another computer.",
        "A reduct keeps fewer attributes than there are classes. The paper's counts exceed that, "
        "whether they count the attributes kept or those removed.",
        "Every result of ours is a reduct." if ok else "A result of ours is WRONG.",
    ]
    if missing := [name for name in EXPERIMENTS if name not in files]:
        notes.append(f"Not found, and so not run: {', '.join(missing)}.")
    return Report("linguistic", {"rule": rule, "engine": engine}, tables, notes, Chart(panels), ok)


def _files(folder: Path) -> dict[str, Path]:
    places = [(name, folder / f"{name}.csv") for name in EXPERIMENTS]
    if files := {name: path for name, path in places if path.is_file()}:
        return files
    raise InputError(
        f"{folder} has none of {', '.join(f'{name}.csv' for name in EXPERIMENTS)}; save the UCI "
        "data sets there, each with a header row and its labels in a column named class"
    )
