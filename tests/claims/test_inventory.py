"""Every numbered item of a paper is the subject of a claim, or is named in a claim's statement."""

import re

import pytest

from refcca import claims

# Typed from our copies. A number that a copy never mentions is left out.
INVENTORY = {
    "multilevel": {
        "definition": "1 to 4, 6 to 11",
        "equation": "1 to 3",
        "property": "1 to 4",
        "algorithm": "1",
        "example": "1 to 3",
        "table": "1 to 3",
        "figure": "1 to 4",
    },
    "linguistic": {
        "definition": "1 to 15",
        "theorem": "1 and 2",
        "algorithm": "1",
        "example": "1 to 4",
        "table": "1 to 7",
        "figure": "1 to 3, 5 to 13",
    },
    "tolerance": {
        "definition": "7 and 8",
        "equation": "7 to 12",
        "theorem": "1",
        "algorithm": "1 and 2",
    },
    "ccl": {
        "definition": "1 to 9",
        "equation": "1 to 12",
        "algorithm": "1 to 3",
        "table": "1 to 4",
        "figure": "1 and 2",
    },
    "fcm": {"equation": "1 to 4", "table": "1", "figure": "1 to 7"},
}


def numbers(text):
    spans = re.findall(r"(\d+)(?: to (\d+))?", text)
    return {n for first, last in spans for n in range(int(first), int(last or first) + 1)}


def test_every_paper_has_an_inventory():
    assert {*INVENTORY, "fca"} == {*claims.paper_names()}


@pytest.mark.parametrize(("paper", "kind"), [(p, k) for p in INVENTORY for k in INVENTORY[p]])
def test_every_numbered_item_has_a_claim(paper, kind):
    text = "\n".join(f"{c.id.replace('-', ' ')}: {c.statement}" for c in claims.catalogue(paper))
    named = re.findall(rf"{kind}s? (\d+(?: (?:and|to) \d+)?)", text.lower())
    assert numbers(", ".join(named)) == numbers(INVENTORY[paper][kind])
