"""The forgetful adapter, mended: the intersection of no rows is an intent too."""


def concepts(objects, attributes, rows):
    has = {g: {m for m, x in zip(attributes, row) if x} for g, row in zip(objects, rows)}
    intents = {frozenset(attributes)}
    for row in has.values():
        intents |= {intent & row for intent in intents}
    return [([g for g in objects if intent <= has[g]], intent) for intent in intents]
