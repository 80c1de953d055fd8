"""The four experiments of Xu and Huo, section 4: static against dynamic construction."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from timeit import timeit
from typing import Any, NamedTuple

from refcca import fca, multilevel
from refcca.draw import Chart, Lines
from refcca.engines import Engine, on_engine
from refcca.errors import InputError
from refcca.fca import Context
from refcca.progress import tracked
from refcca.reproduce.report import Report, ResultTable

_SIZES = range(2, 11)
_GROUP_COUNTS = range(2, 21, 2)


class Experiment(NamedTuple):
    """One figure: what varies along its x axis, and the changed context at each point."""

    title: str
    varies: str
    contexts: list[tuple[int, Context[int, Any]]]


def experiments(
    objects: int = 200, attributes: int = 50, density: float = 0.33, seed: int = 0
) -> tuple[Context[int, Any], list[Experiment]]:
    """Return a random context and the paper's four series of changes to it.

    The paper does not say which attributes change, or how a refinement deals out objects. Both
    are random here: always changing the first columns would favour static construction.
    """
    if attributes < 2 * _GROUP_COUNTS[-1]:
        raise InputError(f"Figure 4 merges 20 pairs, so it needs 40 attributes, not {attributes}")
    if objects < 1 or not 0 <= density <= 1:
        raise InputError("there must be at least one object, and a density between 0 and 1")
    random = Random(seed)
    K = Context.from_matrix(
        [[random.random() < density for _ in range(attributes)] for _ in range(objects)]
    )

    chosen = random.sample(K.attributes, attributes)

    def refined(count: int, size: int) -> Context[int, Any]:
        splits: dict[Any, dict[Any, list[int]]] = {}
        for m in chosen[:count]:
            splits[m] = {(m, part): [] for part in range(size)}
            for g in sorted(K.columns[m]):
                splits[m][m, random.randrange(size)].append(g)
        return multilevel.refine_many(K, splits)

    def generalized(count: int, size: int) -> Context[int, Any]:
        groups = {("group", i): chosen[i * size : (i + 1) * size] for i in range(count)}
        return multilevel.generalize_many(K, groups)

    return K, [
        Experiment("Figure 1: refine one", "parts", [(n, refined(1, n)) for n in _SIZES]),
        Experiment(
            "Figure 2: refine several", "groups", [(n, refined(n, 2)) for n in _GROUP_COUNTS]
        ),
        Experiment(
            "Figure 3: generalise one group", "parts", [(n, generalized(1, n)) for n in _SIZES]
        ),
        Experiment(
            "Figure 4: generalise several",
            "groups",
            [(n, generalized(n, 2)) for n in _GROUP_COUNTS],
        ),
    ]


def run(
    *,
    objects: int = 200,
    attributes: int = 50,
    density: float = 0.33,
    seed: int = 0,
    engine: Engine = "reference",
    progress: bool = False,
) -> Report:
    """Time both constructions once at every point, and check that they agree."""
    old, series = experiments(objects, attributes, density, seed)
    # The fast search is itself attribute by attribute, so it is that engine's static construction.
    static = (
        multilevel.static_concepts if engine == "reference" else on_engine(engine, fca.concepts)
    )
    update = on_engine(engine, multilevel.update_concepts)
    known = static(old, limit=None)

    tables, panels, quicker, all_agree = [], [], [], True
    for title, varies, contexts in series:
        rows = []
        for x, new in tracked(contexts, title, progress):
            rebuilt, static_ms = _timed(partial(static, new, limit=None))
            updated, dynamic_ms = _timed(partial(update, known, old, new, limit=None))
            # Reading out every packed concept would take far longer than the experiment.
            stride = 1 if engine == "reference" else 1 + len(rebuilt) // 1000
            all_agree &= len(rebuilt) == len(updated) and rebuilt[::stride] == updated[::stride]
            quicker.append(dynamic_ms < static_ms)
            times = round(static_ms, 1), round(dynamic_ms, 1)
            rows.append((x, len(rebuilt), *times, round(static_ms / dynamic_ms, 2)))
        columns = [varies, "concepts", "static ms", "dynamic ms", "speed-up"]
        tables.append(ResultTable(title, columns, rows))
        xs, _, static_times, dynamic_times, _ = zip(*rows, strict=True)
        lines = {"static": static_times, "dynamic": dynamic_times}
        panels.append(Lines(title, varies, "milliseconds", xs, lines))

    notes = [
        "The paper finds dynamic construction clearly quicker at every point; our copy has lost "
        f"its times. Here it was quicker at {sum(quicker)} of {len(quicker)} points.",
        "The two constructions agree." if all_agree else "The two constructions DISAGREE.",
    ]
    settings = {"objects": objects, "attributes": attributes, "density": density, "seed": seed}
    return Report(
        "multilevel", {**settings, "engine": engine}, tables, notes, Chart(panels), all_agree
    )


def _timed(job: Callable[[], Sequence[Any]]) -> tuple[Sequence[Any], float]:
    # `timeit` pauses the garbage collector, whose passes would swamp the difference.
    results: list[Sequence[Any]] = []
    seconds = timeit(lambda: results.append(job()), number=1)
    return results.pop(), 1000 * seconds
