"""The extent of the oracle: the packages of floors 0 and 1, and the modules that they share."""

import tomllib
from pathlib import Path

_PROJECT = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))
*_, _PAPERS, _CLASSICAL, _SHARED = _PROJECT["tool"]["importlinter"]["contracts"][0]["layers"]

PACKAGES = [_CLASSICAL, *_PAPERS.split(" | ")]
SHARED = [Path("refcca", f"{name}.py") for name in _SHARED.split(" : ")]
