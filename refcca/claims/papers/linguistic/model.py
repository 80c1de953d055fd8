"""Classes of objects in the first-order model, on which z3 proves Theorem 2 and half of Theorem 1.

The model takes the classes to be those of equal rows. The theorems delete any set of attributes,
and so a single one too.
"""

from typing import Any

from refcca import linguistic
from refcca.claims.galois_model import Logic, Pair, Predicate, finite_logic
from refcca.laws.fca import Context, subsets


def _agree(L: Logic, B: Predicate, g: Any, h: Any) -> Any:
    return L.all_attributes(lambda a: L.implies(B(a), L.has(g, a) == L.has(h, a)))


def _positive_region(L: Logic, B: Predicate) -> Predicate:
    return lambda g: L.all_objects(
        lambda h: L.implies(_agree(L, B, g, h), _agree(L, lambda a: True, g, h))
    )


def _is_consistent(L: Logic, B: Predicate) -> Any:
    return L.all_objects(_positive_region(L, B))


def _without(L: Logic, E: Predicate) -> Predicate:
    return lambda a: L.implies(E(a), False)


def deletion_outside_a_consistent_set_keeps_the_classes(L: Logic, x: Pair, y: Pair, z: Pair) -> Any:
    """If a consistent set D, such as a reduct, misses E, then A − E is consistent."""
    D, rest = x[1], _without(L, y[1])
    return L.implies(
        L.both(_is_consistent(L, D), L.dual().within(D, rest)), _is_consistent(L, rest)
    )


def dispensable_extent_lies_in_a_positive_region(L: Logic, x: Pair, y: Pair, z: Pair) -> Any:
    """If E can be deleted, its extent lies in POS(B) for B = A − E."""
    E, B = x[1], _without(L, x[1])
    return L.implies(_is_consistent(L, B), L.within(L.dual().derive(E), _positive_region(L, B)))


def model_of_classes_agrees_with_the_oracle(context: Context) -> bool:
    """The model's consistent sets and positive regions are the oracle's."""
    L = finite_logic(context)
    for E in subsets(context.attributes):
        B, modelled = context.all_attributes - E, _without(L, E.__contains__)
        region = frozenset(filter(_positive_region(L, modelled), context.objects))
        expected = linguistic.positive_region(context, B), linguistic.is_consistent(context, B)
        if (region, _is_consistent(L, modelled)) != expected:
            return False
    return True
