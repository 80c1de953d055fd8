import pytest

from refcca import fca
from refcca.testing import strategies
from refcca.testing.search import smallest_fault


def find(strategy, condition):
    return smallest_fault(strategy, lambda x: x if condition(x) else None, examples=100, seed=0)


def cells(context):
    return [cell for row in context.to_matrix() for cell in row]


HARD_CASES = {
    "no objects": (strategies.contexts(), lambda K: K.attributes and not K.objects),
    "full": (strategies.shaped_contexts(), lambda K: len(cells(K)) > 8 and all(cells(K))),
    "contranominal": (strategies.shaped_contexts(), lambda K: len(fca.concepts(K)) >= 16),
    "repeated columns": (
        strategies.shaped_contexts(),
        lambda K: 2 < len(set(K.columns.values())) < len(K.attributes),
    ),
    "past 64 both ways": (
        strategies.large_contexts(),
        lambda K: min(len(K.objects), len(K.attributes)) > 64,
    ),
    "gaps past 64": (
        strategies.large_incomplete_contexts(),
        lambda F: len(F.objects) > 64 and None in F.to_matrix()[-1],
    ),
    "three scales": (strategies.multi_scale_contexts(), lambda S: len(S.scales) > 2),
    "equal rows in two classes": (
        strategies.training_tables(),
        lambda T: (
            len({*map(tuple, T.rows)}) < len({*zip(map(tuple, T.rows), T.labels, strict=True)})
        ),
    ),
    "a node with no incoming edge": (
        strategies.cognitive_maps(min_nodes=3),
        lambda M: {*map(any, zip(*M.weights, strict=True))} == {True, False},
    ),
    "deep hierarchy": (strategies.hierarchies("abcde"), lambda H: len(H.levels) > 3),
    "attributes go and come": (
        strategies.context_changes(),
        lambda pair: all(K.all_attributes - L.all_attributes for K, L in (pair, pair[::-1])),
    ),
}


@pytest.mark.parametrize("name", HARD_CASES)
def test_a_hard_case_is_reached_within_the_default_budget(name):
    assert find(*HARD_CASES[name]) is not None


def test_a_hierarchy_shrinks_to_one_group():
    assert len(find(strategies.hierarchies("abcde"), lambda H: True).parts) == 1
