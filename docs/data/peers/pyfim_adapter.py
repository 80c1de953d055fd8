"""An adapter for pyfim. It finds closed item sets, which are intents; the adapter adds extents."""

import fim

conventions = ["omits-top", "omits-empty-bottom"]


def concepts(objects, attributes, rows):
    has = {g: [m for m, x in zip(attributes, row) if x] for g, row in zip(objects, rows)}
    closed = fim.fpgrowth(list(has.values()), target="c", supp=-1, zmin=0)
    return [([g for g in objects if {*intent} <= {*has[g]}], intent) for intent, _ in closed]
