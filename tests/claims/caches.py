from refcca.laws import linguistic as laws


def forget_diagrams():
    """Make the laws call the oracle again."""
    laws._diagram.cache_clear()
    laws._minimal_sets.cache_clear()
