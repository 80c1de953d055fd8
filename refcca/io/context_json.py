"""Contexts as versioned JSON, the one format that keeps the types of labels."""

import json
import math
from collections.abc import Hashable
from typing import Any

from refcca.errors import InputError
from refcca.fca import Context

_FORMAT, _VERSION = "refcca-context", 1


def parse_json(text: str) -> Context[Any, Any]:
    """Read what `format_json` writes."""
    try:
        return _context(json.loads(text, object_pairs_hook=_fields))
    except InputError:
        raise
    except (ValueError, RecursionError) as error:
        raise InputError(f"this is not valid JSON: {error}") from None


def format_json(context: Context[Any, Any]) -> str:
    """Write the labels, and for each object the positions of its attributes, counted from 0."""
    position = {m: j for j, m in enumerate(context.attributes)}.__getitem__
    fields = {
        "format": _FORMAT,
        "version": _VERSION,
        "objects": _label(context.objects),
        "attributes": _label(context.attributes),
        "rows": [sorted(map(position, row)) for row in context.object_intents],
    }
    lines = (f'  "{key}": {json.dumps(value, ensure_ascii=False)}' for key, value in fields.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


def _fields(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(fields := dict(pairs)) < len(pairs):
        raise InputError("the file is damaged: a key is repeated")
    return fields


def _context(document: Any) -> Context[Any, Any]:
    if not isinstance(document, dict) or document.get("format") != _FORMAT:
        raise InputError(f'this is not a context: it lacks "format": "{_FORMAT}"')
    version = document.get("version")
    if isinstance(version, int) and version > _VERSION:
        raise InputError(f"the file has version {version}, which needs a newer refcca")
    if version != _VERSION:
        raise InputError(f'the file is damaged: "version" must be {_VERSION}')
    for key in ("objects", "attributes", "rows"):
        if not isinstance(document.get(key), list):
            raise InputError(f'the file is damaged: "{key}" must be a list')
    objects, attributes = (tuple(map(_label, document[key])) for key in ("objects", "attributes"))
    for number, row in enumerate(document["rows"], start=1):
        if (
            not isinstance(row, list)
            or not all(type(j) is int and 0 <= j < len(attributes) for j in row)
            or len({*row}) < len(row)
        ):
            raise InputError(
                f"the file is damaged: row {number} must list distinct positions of attributes, "
                "counted from 0"
            )
    intents = tuple(frozenset(attributes[j] for j in row) for row in document["rows"])
    return Context(objects, attributes, intents)


def _label(label: object) -> Hashable:
    if isinstance(label, list | tuple):
        return tuple(map(_label, label))
    if isinstance(label, str | int | None) or (isinstance(label, float) and math.isfinite(label)):
        return label
    raise InputError(f"the label {label!r} is not text, a finite number or a tuple of those")
