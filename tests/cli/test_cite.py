import json
from pathlib import Path

from refcca import __version__, claims

ROOT = Path(__file__).parents[2]


def test_the_library_and_every_paper_have_an_entry(refcca):
    entries = json.loads(refcca("cite", "--json").stdout)
    assert {*entries} >= {"refcca", *claims.paper_names()} - {"fca"}
    assert "pages = {352--358}," in refcca("cite", "tolerance").stdout


def test_the_version_is_the_same_everywhere():
    assert f"version: {__version__}\n" in (ROOT / "CITATION.cff").read_text("utf-8")
    assert f"## {__version__}\n" in (ROOT / "CHANGELOG.md").read_text("utf-8")
