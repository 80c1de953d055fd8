"""Operations on incomplete fuzzy contexts."""

from fractions import Fraction
from typing import Any

from hypothesis import strategies as st

from refcca import tolerance
from refcca.engines import Engine, on_engine
from refcca.testing.judges import (
    same_measures,
    show_measures,
)
from refcca.testing.operation import (
    Case,
    Labels,
    Operation,
    plain,
)
from refcca.testing.strategies.tolerance import (
    incomplete_contexts,
    large_incomplete_contexts,
    rounding_traps,
    shares,
    windows,
)
from refcca.tolerance import IncompleteContext
from refcca.tolerance.context import WINDOW, Window

Degrees = list[list[float | None]]


def approximate_concepts(
    engine: Engine,
    objects: Labels,
    attributes: Labels,
    degrees: Degrees,
    threshold: float,
    window: list[float],
) -> list[Any]:
    """Return every approximate concept, as (extent, intent, membership, roughness).

    `degrees` has a row for each object, with `None` for a missing cell. `window` is [t1, t2].
    The membership of an empty extent is `None`.
    """
    F = IncompleteContext.from_matrix(degrees, objects, attributes)
    found = on_engine(engine, tolerance.approximate_concepts)(F, threshold, (window[0], window[1]))
    return [
        [plain(c.extent, objects), plain(c.intent, attributes), *_floats(c.membership, c.roughness)]
        for c in found
    ]


def compatible_concepts(
    engine: Engine,
    objects: Labels,
    attributes: Labels,
    degrees: Degrees,
    threshold: float,
    window: list[float],
    alpha: float,
    beta: float,
) -> list[Any]:
    """Return every concept with γ ≥ β, as (extent, intent, γ).

    The first five arguments are those of `approximate_concepts`. `alpha` and `beta` stand for the
    decimals that they print as.
    """
    F = IncompleteContext.from_matrix(degrees, objects, attributes)
    find = on_engine(engine, tolerance.compatible_concepts)
    return [
        [plain(c.extent, objects), plain(c.intent, attributes), float(c.gamma)]
        for c in find(F, alpha, beta, threshold, (window[0], window[1]))
    ]


def compatible_rules(
    engine: Engine,
    objects: Labels,
    attributes: Labels,
    degrees: Degrees,
    threshold: float,
    window: list[float],
    alpha: float,
    beta: float,
    min_confidence: float,
) -> list[Any]:
    """Return each confident enough rule, as (premise, conclusion, support, confidence, reliance).

    The first seven arguments are those of `compatible_concepts`. A conclusion does not repeat its
    premise.
    """
    F = IncompleteContext.from_matrix(degrees, objects, attributes)
    find = on_engine(engine, tolerance.compatible_rules)
    return [
        [
            *(plain(side, attributes) for side in (r.premise, r.conclusion)),
            *_floats(r.support, r.confidence, r.reliance),
        ]
        for r in find(
            F, alpha, beta, threshold, (window[0], window[1]), min_confidence=min_confidence
        )
    ]


def _floats(*values: Fraction | None) -> list[float | None]:
    return [None if value is None else float(value) for value in values]


def degrees_case(
    F: IncompleteContext[Any, Any], threshold: float = 0, window: Window = WINDOW, **rest: float
) -> Case:
    """Turn a context and its parameters into an operation's arguments."""
    labels = {"objects": [*map(str, F.objects)], "attributes": [*map(str, F.attributes)]}
    return {**labels, "degrees": F.to_matrix(), "threshold": threshold, "window": [*window], **rest}


def _cases(*names: str) -> list[st.SearchStrategy[Case]]:
    """Draw a context, a threshold, a window and then the named shares."""

    def case(F: IncompleteContext[str, str], T: float, window: Window, *values: float) -> Case:
        return degrees_case(F, T, window, **dict(zip(names, values, strict=True)))

    rest = st.just(0) | shares(), windows(), *(shares() for _ in names)
    cases = [
        st.builds(case, F, *rest) for F in (incomplete_contexts(), large_incomplete_contexts())
    ]
    if names == ("alpha", "beta"):
        cases.insert(
            1, rounding_traps().map(lambda trap: degrees_case(trap[0], alpha=trap[1], beta=0))
        )
    return cases


def _operation(solve: Any, claim: str, parameters: list[str], measures: list[str]) -> Operation:
    cases, judge = _cases(*parameters), same_measures(*measures)
    return Operation(solve, claim, cases, judge, show_measures, _show_case)


def _show_case(case: Case) -> str:
    objects, attributes, degrees, *_ = case.values()
    F = IncompleteContext.from_matrix(degrees, objects, attributes)
    settings = ", ".join(f"{name} {value}" for name, value in [*case.items()][3:])
    return f"{F if objects and attributes else F.describe()}\n{settings}"


OPERATIONS = [
    _operation(approximate_concepts, "tolerance/algorithm-1", [], ["membership", "roughness"]),
    _operation(compatible_concepts, "tolerance/algorithm-2", ["alpha", "beta"], ["gamma"]),
    _operation(
        compatible_rules,
        "tolerance/rules",
        ["alpha", "beta", "min_confidence"],
        ["support", "confidence", "reliance"],
    ),
]
