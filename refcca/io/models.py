"""The envelope of a saved model: plain JSON with a version and a checksum. Loading runs no code."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from typing import Any

from refcca.errors import InputError
from refcca.io.files import FilePath, read_text, write_file

FORMAT = "refcca-model"
VERSION = 1


def write_model(path: FilePath, content: Mapping[str, Any]) -> None:
    """Save a model's plain data."""
    try:
        plain = json.loads(json.dumps(content, allow_nan=False, default=_plain))
    except (TypeError, ValueError) as error:
        raise InputError(f"the model cannot be saved as JSON: {error}") from None
    document = {"format": FORMAT, "version": VERSION, "sha256": _checksum(plain), **plain}
    write_file(path, json.dumps(document, separators=(",", ":")) + "\n")


def read_model(path: FilePath) -> dict[str, Any]:
    """Return what `write_model` saved. Call it inside `naming(path)`."""
    try:
        document = json.loads(read_text(path))
    except (ValueError, RecursionError):
        raise InputError("this is not a refcca model, or it is damaged: it is not JSON") from None
    if not isinstance(document, dict) or document.pop("format", None) != FORMAT:
        raise InputError("this is not a refcca model")
    version = document.pop("version", None)
    if isinstance(version, int) and version > VERSION:
        raise InputError(
            f"the model has format version {version}, which is newer than the version {VERSION} "
            "that this refcca reads; upgrade refcca"
        )
    if version != VERSION or document.pop("sha256", None) != _checksum(document):
        raise InputError("the model is damaged: it has changed since it was saved; fit it again")
    return document


def check_labels(labels: Iterable[object]) -> None:
    """Refuse a label that JSON would not give back as it was."""
    for label in labels:
        if not isinstance(label, str | int | float):
            raise InputError(f"the label {label!r} cannot be saved; use text or a number")


def _plain(value: Any) -> Any:
    if not hasattr(value, "tolist"):  # numpy's arrays and scalars have it.
        raise TypeError(f"{value!r} is not text, a number or a list")
    return value.tolist()


def _checksum(content: Any) -> str:
    """Digest the values alone, so that reformatting the file does no harm."""
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()
