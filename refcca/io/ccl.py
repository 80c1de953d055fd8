"""MSA-CCL models as plain data. Floats survive JSON exactly, and σ² is kept as a fraction."""

from fractions import Fraction
from typing import Any

from refcca.ccl import FuzzyContext, Ladder, Membership, Model, Settings
from refcca.errors import InputError
from refcca.io.models import check_labels
from refcca.labels import distinct, known
from refcca.samples import finite_number, numeric_rows


def model_to_json(model: Model) -> dict[str, Any]:
    """Return all of a model, with the training degrees that `explain` needs."""
    check_labels([*model.context.objects, *model.attributes])
    return {
        "settings": vars(model.settings),
        "scale": model.scale,
        "consistent": model.consistent,
        "attributes": model.attributes,
        "memberships": [_membership_to_json(f) for f in model.memberships],
        "classes": [
            {
                "label": label,
                "weights": model.weights[label],
                "intents": list(model.intents[label]),
                "sources": list(model.sources[label]),
            }
            for label in model.classes
        ],
        "objects": model.context.objects,
        "degrees": list(model.context.rows),
    }


def _membership_to_json(f: Membership) -> dict[str, Any]:
    ladder = f.ladder and {**vars(f.ladder), "variance": str(f.ladder.variance)}
    return {"low": f.low, "high": f.high, "ladder": ladder}


def model_from_json(data: Any) -> Model:
    """Undo `model_to_json`, and check that the parts fit together."""
    context = FuzzyContext.from_matrix(data["degrees"], data["objects"], data["attributes"])
    M, U = context.attributes, frozenset(context.objects)
    classes = distinct((part["label"] for part in data["classes"]), "class")
    weights, intents, sources = {}, {}, {}
    for label, part in zip(classes, data["classes"], strict=True):
        (weights[label],) = numeric_rows([part["weights"]], M)
        intents[label] = tuple(numeric_rows(part["intents"], M))
        sources[label] = tuple(map(tuple, part["sources"]))
        known([x for cluster in sources[label] for x in cluster], U, "object")
        if not len(intents[label]) == len(sources[label]) > 0:
            raise InputError(f"the pseudo-concepts of class {label!r} are incomplete")
    memberships = tuple(map(_membership_from_json, data["memberships"]))
    if not classes or len(memberships) != len(M):
        raise InputError("classes or memberships are missing")
    scale = tuple(data["scale"]) if isinstance(data["scale"], list) else data["scale"]
    learnt = weights, intents, sources, Settings(**data["settings"])
    return Model(context, memberships, scale, data["consistent"], *learnt)


def _membership_from_json(data: Any) -> Membership:
    ladder = None
    if part := data["ladder"]:
        low, high = finite_number(part["minimum"]), finite_number(part["maximum"])
        ladder = Ladder(low, high, Fraction(part["variance"]), tuple(part["seen"]))
    return Membership(finite_number(data["low"]), finite_number(data["high"]), ladder)
