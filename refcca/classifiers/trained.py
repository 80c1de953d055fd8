"""A trained model together with the coding of its input, and its file."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from refcca.classifiers.method import method_named
from refcca.coding import Coding
from refcca.errors import InputError
from refcca.io.files import FilePath, naming
from refcca.io.models import check_labels, read_model, write_model


@dataclass(frozen=True)
class Trained:
    """All that a model file holds.

    Attributes:
        method: `ccl` or `fcm`.
        model: That paper's own model, which takes numbers.
        coding: The input's columns, and the codes of its text.
        options: The settings that were asked for.
    """

    method: str
    model: Any
    coding: Coding
    options: Mapping[str, Any] = field(default_factory=dict)

    def save(self, path: FilePath) -> None:
        """Write the model as JSON. Labels must be text, numbers or booleans."""
        check_labels([*self.model.classes, *self.coding.columns])
        columns = [
            {"name": name, "categories": self.coding.categories.get(name)}
            for name in self.coding.columns
        ]
        model = method_named(self.method).to_json(self.model)
        settings = {"method": self.method, "options": dict(self.options)}
        write_model(
            path, {**settings, "columns": columns, "one_hot": self.coding.one_hot, "model": model}
        )


def load(path: FilePath) -> Trained:
    """Read a model that `refcca fit`, an estimator or `Trained.save` wrote."""
    with naming(path):
        data = read_model(path)
        try:
            columns = {column["name"]: column["categories"] for column in data["columns"]}
            coded = {name: tuple(texts) for name, texts in columns.items() if texts is not None}
            model = method_named(data["method"]).from_json(data["model"])
            coding = Coding((*columns,), coded, bool(data["one_hot"]))
            return Trained(data["method"], model, coding, {**data["options"]})
        except (TypeError, ValueError, LookupError, ArithmeticError) as error:
            raise InputError(f"the model is damaged: {type(error).__name__}: {error}") from None
