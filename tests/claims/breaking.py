from refcca.laws import linguistic as laws


def forget_diagrams():
    laws._diagram.cache_clear()
    laws._minimal_sets.cache_clear()
