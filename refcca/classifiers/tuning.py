"""Choose the settings of MSA-CCL by cross-validation on the training rows."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from operator import eq
from random import Random
from typing import Any

from refcca import ccl
from refcca.ccl import Settings
from refcca.engines import Engine, default_engine, on_engine
from refcca.errors import InputError
from refcca.progress import tracked
from refcca.samples import class_indices, numeric_rows

_CANDIDATES: dict[str, Sequence[Any]] = {
    "membership": ("levels", "clip", "minmax"),
    "delta": (0, 0.2, 0.4),
    "lam": (0.8, 0.95, 1, 0.5, 0.2),
}


def tune(
    X: Any,
    y: Any,
    *,
    folds: int = 5,
    seed: int = 0,
    engine: Engine | None = None,
    progress: bool = False,
    limit: int | None = ccl.MAX_CLASS_CONCEPTS,
    **fixed: Any,
) -> Settings:
    """Return the settings that classify the most held-out rows rightly.

    It tries each membership with δ in {0, 0.2, 0.4} and λ in {0.2, 0.5, 0.8, 0.95, 1}, except
    that the settings in `fixed` stay as given. The defaults win a tie.
    """
    engine = engine or default_engine()
    base = Settings(**fixed)
    free = {name: values for name, values in _CANDIDATES.items() if name not in fixed}
    grid = [replace(base, **dict(zip(free, v, strict=True))) for v in product(*free.values())]
    rows = numeric_rows(X)
    _, labels = class_indices(y, len(rows))
    if not 2 <= folds <= len(rows):
        raise InputError(f"tuning needs at least 2 folds and a row for each of its {folds} folds")
    order = Random(seed).sample(range(len(rows)), len(rows))
    hits = [0] * len(grid)
    for fold in tracked(range(folds), "tuning", progress):
        held_out = order[fold::folds]
        training = sorted(set(order) - set(held_out))
        queries, truth = _table([rows[i] for i in held_out], engine), [labels[i] for i in held_out]
        models = on_engine(engine, ccl.fit_each)(
            [rows[i] for i in training], [labels[i] for i in training], grid, limit=limit
        )
        for k, model in enumerate(models):
            hits[k] += sum(map(eq, model.predict(queries), truth))
    return grid[hits.index(max(hits))]


def _table(rows: Any, engine: Engine) -> Any:
    """Convert rows once for the engine that will read them many times."""
    if engine == "reference":
        return rows
    from refcca.fast.samples import numeric_matrix

    return numeric_matrix(rows)
