"""An adapter for caspailleur."""

import caspailleur
import pandas as pd

conventions = ["refuses-empty-contexts"]


def concepts(objects, attributes, rows):
    table = pd.DataFrame(rows, objects, attributes)
    found = caspailleur.mine_concepts(table, to_compute=["extent", "intent"], min_support=0)
    return zip(found.extent, found.intent)


def canonical_basis(objects, attributes, rows):
    table = pd.DataFrame(rows, objects, attributes)
    found = caspailleur.mine_implications(table, basis_name="Canonical", min_support=0)
    return zip(found.premise, found.conclusion_full)
