"""The FCM classifier, as the shared commands and files see it."""

from collections.abc import Hashable, Sequence
from dataclasses import asdict, dataclass
from typing import Any, get_args

from refcca import fcm
from refcca.classifiers.method import Method, Option
from refcca.draw.fcm import classifier_diagram
from refcca.engines import Engine, on_engine
from refcca.fcm.training import DEFAULTS, Initial, Schedule
from refcca.text import aligned, braces, counted, printable


def _fit(
    X: Any,
    y: Sequence[Hashable],
    *,
    attributes: Sequence[Hashable],
    engine: Engine,
    seed: int,
    progress: bool,
    **options: Any,
) -> fcm.Classifier:
    fit = on_engine(engine, fcm.fit_classifier)
    return fit(X, y, fcm.Training(**options), attributes=attributes, seed=seed, progress=progress)


def _predict(model: fcm.Classifier, X: Any, engine: Engine) -> list[Any]:
    return [decision.label for decision in on_engine(engine, fcm.classify_many)(model, X)]


def _from_json(data: Any) -> fcm.Classifier:
    network, scale = fcm.Network(**data["network"]), fcm.Scale(**data["scale"])
    history = tuple(map(float, data["history"]))
    return fcm.Classifier(network, data["attributes"], data["classes"], scale, history)


def _describe(model: fcm.Classifier) -> str:
    network = model.network
    loss = f", training loss {model.history[-1]:.4f}" if model.history else ""
    return (
        f"FCM-{network.model}, structure {network.m}-{network.n}, λ = {network.steepness:g}{loss}"
    )


@dataclass(frozen=True)
class _Explanation:
    classes: tuple[Any, ...]
    states: tuple[fcm.State, ...]
    decision: fcm.Decision

    def to_json(self) -> dict[str, Any]:
        trace = {"classes": self.classes, "states": self.states}
        return {"class": self.decision.label, **asdict(self.decision), **trace}

    def __str__(self) -> str:
        decision = self.decision
        ending = "settled" if decision.settled else "did not settle"
        tie = f", with a tie between {braces(decision.leaders)}" if decision.leaders[1:] else ""
        rows = [(t, *(f"{a:.6f}" for a in state)) for t, state in enumerate(self.states)]
        table = aligned([("step", *self.classes), *rows[:6], *rows[6:][-2:]])
        steps = counted(decision.steps, "step")
        return f"{printable(decision.label)}: the map {ending} in {steps}{tie}\n{table}"


def _explain(model: fcm.Classifier, x: Any) -> _Explanation:
    return _Explanation(model.classes, model.infer(x).states, model.classify(x))


def _option(name: str, kind: Any, text: str) -> Option:
    default = getattr(DEFAULTS, name)
    return Option(name, kind, f"{text}{f'; {default} unless given' if default else ''}.")


METHOD = Method(
    name="fcm",
    options=[
        _option("model", get_args(fcm.Model), "FCM-I or FCM-II"),
        _option("steepness", float, "The sigmoid's λ"),
        _option("class_start", float, "The class nodes' initial value; learned unless given"),
        _option("population", int, "Candidates in the genetic algorithm"),
        _option("generations", int, "Its generations"),
        _option("restarts", int, "How many more times it starts afresh; none unless given"),
        _option("initial", get_args(Initial), "Where it starts"),
        _option("schedule", get_args(Schedule), "Fit all rows at once, or by steps a to h"),
        _option("error_weight", float, "The weight of the model error in the loss"),
        _option("hold_attributes", bool, "A variant: attributes act at every step"),
        _option("steps", int, "A variant: stop after so many steps"),
    ],
    fit=_fit,
    predict=_predict,
    to_json=asdict,
    from_json=_from_json,
    describe=_describe,
    draw=classifier_diagram,
    explain=_explain,
    one_hot=True,  # One weight for a whole column could only follow the alphabet.
)
