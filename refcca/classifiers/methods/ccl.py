"""MSA-CCL for `refcca fit`, `predict` and `evaluate`."""

from typing import Any, get_args

from refcca import ccl
from refcca.ccl.membership import MembershipKind
from refcca.ccl.pseudo import ClusterRule
from refcca.classifiers import tuning
from refcca.classifiers.method import Method, Option
from refcca.draw.ccl import attention_chart
from refcca.engines import Engine, on_engine
from refcca.io.ccl import model_from_json, model_to_json


def _fit(
    X: Any,
    y: Any,
    *,
    attributes: Any,
    engine: Engine,
    seed: int,
    progress: bool,
    tune: bool = False,
    **options: Any,
) -> ccl.Model:
    if tune:
        options |= vars(tuning.tune(X, y, seed=seed, engine=engine, progress=progress, **options))
    return on_engine(engine, ccl.fit)(X, y, attributes=attributes, **options)


def scale(text: str) -> str | int | tuple[int, ...]:
    """Read `optimal`, `2` or `1,3,2`."""
    if text == "optimal":
        return text
    return tuple(map(int, text.split(","))) if "," in text else int(text)


METHOD = Method(
    name="ccl",
    options=[
        Option("delta", float, "Keep concepts with this much attention. Default 0."),
        Option("lam", float, "Cluster concepts that are this similar. Default 0.8."),
        Option("membership", get_args(MembershipKind), "What is normalised. Default levels."),
        Option("scale", scale, "A number, or one per attribute as in 1,3,2. Default optimal."),
        Option("clusters", get_args(ClusterRule), "Which clusters are kept. Default maximal."),
        Option("tune", bool, "Choose --membership, --delta and --lam by cross-validation."),
        Option("limit", int, f"Most distinct rows in a class. Default {ccl.MAX_CLASS_CONCEPTS}."),
    ],
    fit=_fit,
    predict=lambda model, X, engine: on_engine(engine, ccl.predict)(model, X),
    to_json=model_to_json,
    from_json=model_from_json,
    describe=str,
    draw=attention_chart,
    explain=ccl.Model.explain,
)
