"""Train and predict on tables that may have text columns."""

from typing import Any

from refcca.classifiers.method import method_named
from refcca.classifiers.trained import Trained
from refcca.coding import Coding
from refcca.engines import Engine, default_engine


def train(
    method: str,
    table: Any,
    labels: Any,
    *,
    engine: Engine | None = None,
    seed: int = 0,
    progress: bool = False,
    one_hot: bool | None = None,
    **options: Any,
) -> Trained:
    """Fit a method to a table that may have text columns. `options` go to the method."""
    spread = method_named(method).one_hot if one_hot is None else one_hot
    coding = Coding.of(table, one_hot=spread)
    model = method_named(method).fit(
        coding.encode(table),
        labels,
        attributes=coding.attributes,
        engine=engine or default_engine(),
        seed=seed,
        progress=progress,
        **options,
    )
    return Trained(method, model, coding, {**options, "seed": seed})


def predict(trained: Trained, table: Any, *, engine: Engine | None = None) -> list[Any]:
    """Classify rows that may hold text. A DataFrame's columns are matched by name."""
    rows = trained.coding.encode(table)
    method = method_named(trained.method)
    return list(method.predict(trained.model, rows, engine or default_engine()))
