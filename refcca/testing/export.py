"""Write the test vectors as JSON files."""

import json
from importlib.resources import files
from pathlib import Path
from typing import Any

from refcca.io.files import FilePath, naming, write_file
from refcca.testing.operation import Operation
from refcca.testing.operations import all_operations
from refcca.testing.vectors import all_vectors

VERSION = 1
"""It rises when the layout of the files, or the answer under an existing id, changes."""


def write_vectors(folder: FilePath) -> list[Path]:
    """Write one file of vectors for each operation, and `schema.json`. Return their paths.

    The folder is made if need be. Files of those names are replaced, and others are left alone.
    """
    texts = {"schema": files("refcca.testing").joinpath("schema.json").read_text("utf-8")}
    texts |= {name: _text(operation) for name, operation in all_operations().items()}
    with naming(folder):
        Path(folder).mkdir(parents=True, exist_ok=True)
    paths = {Path(folder, f"{name}.json"): text for name, text in texts.items()}
    for path, text in paths.items():
        write_file(path, text)
    return list(paths)


def _text(operation: Operation) -> str:
    heading = {
        "$schema": "schema.json",
        "version": VERSION,
        "operation": operation.name,
        "claim": operation.claim,
        "parameters": operation.parameters,
        "specification": " ".join(operation.specification.split()),
        "comparison": " ".join(operation.comparison.split()),
    }
    vectors = [
        {
            "id": vector.id,
            "catches": vector.catches,
            "arguments": vector.case,
            "expected": _rounded(operation.solve("reference", *vector.case.values())),
        }
        for vector in all_vectors(operation.name)
    ]
    # One vector to a line: `indent` would give each cell of a table a line of its own.
    lines = [f"  {_json(key)}: {_json(value)}," for key, value in heading.items()]
    listed = ",\n".join(f"    {_json(vector)}" for vector in vectors)
    return "\n".join(["{", *lines, '  "vectors": [', listed, "  ]", "}", ""])


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, allow_nan=False)


def _rounded(answer: Any) -> Any:
    """Drop the last digits of floats, in which Python versions and maths libraries differ."""
    if isinstance(answer, dict):
        return {key: _rounded(value) for key, value in answer.items()}
    if isinstance(answer, list | tuple):
        return [_rounded(part) for part in answer]
    return round(answer, 12) + 0.0 if isinstance(answer, float) else answer
