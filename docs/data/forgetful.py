"""An adapter with a common mistake: it forgets a bottom concept that has no objects."""


def concepts(objects, attributes, rows):
    if not objects:
        return [([], attributes)]
    has = {g: {m for m, x in zip(attributes, row) if x} for g, row in zip(objects, rows)}
    intents = set()
    for row in map(frozenset, has.values()):
        intents |= {row} | {row & intent for intent in intents}
    return [([g for g in objects if intent <= has[g]], intent) for intent in intents]
