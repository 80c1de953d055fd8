"""The Galois and lattice laws.

They judge the oracle by the cross table and the power set, so they suit small contexts only.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, pairwise, product
from typing import Any

from refcca import fca
from refcca.fca import Concept
from refcca.labels import Label

Context = fca.Context[Any, Any]
Concepts = Iterable[Concept[Any, Any]]


def subsets(labels: Sequence[Label]) -> Iterator[frozenset[Label]]:
    """Yield every subset, smallest first."""
    for size in range(len(labels) + 1):
        yield from map(frozenset, combinations(labels, size))


def _full(context: Context, objects: Iterable[Any], attributes: Iterable[Any]) -> bool:
    return all(m in context.rows[g] for g, m in product(objects, attributes))


def maximal_rectangles(context: Context) -> set[Concept[Any, Any]]:
    """Find the concepts without the Galois operators: as full rectangles that cannot grow."""
    rectangles = set()
    for B in subsets(context.attributes):
        A = frozenset(g for g in context.objects if _full(context, [g], B))
        if not any(_full(context, A, [m]) for m in context.attributes if m not in B):
            rectangles.add(Concept(A, B))
    return rectangles


def constructors_agree(context: Context) -> bool:
    """Rows, columns and the matrix describe the same relation."""
    G, M, matrix = context.objects, context.attributes, context.to_matrix()
    return (
        context
        == fca.Context.from_matrix(matrix, G, M)
        == fca.Context.from_rows(context.rows, M)
        == fca.Context.from_columns(context.columns, G)
        == context.transposed().transposed()
    ) and context.transposed().to_matrix() == [[row[j] for row in matrix] for j in range(len(M))]


def derivation_is_a_galois_connection(context: Context) -> bool:
    """A ⊆ B′, B ⊆ A′ and A × B ⊆ I all say the same."""
    return all(
        (A <= context.extent(B)) == (B <= context.intent(A)) == _full(context, A, B)
        for A, B in product(subsets(context.objects), subsets(context.attributes))
    )


def derivation_turns_unions_into_intersections(context: Context) -> bool:
    """(A1 ∪ A2)′ = A1′ ∩ A2′, and the same for attributes."""
    return all(
        K.intent(A1 | A2) == K.intent(A1) & K.intent(A2)
        for K in (context, context.transposed())
        for A1, A2 in combinations(subsets(K.objects), 2)
    )


def double_derivation_is_a_closure(context: Context) -> bool:
    """X ↦ X″ is extensive, monotone and idempotent, and X‴ = X′, on both sides."""
    sides = [
        (context.objects, context.close_objects, context.intent),
        (context.attributes, context.close_attributes, context.extent),
    ]
    return all(
        X <= close(X) == close(close(X))
        and derive(close(X)) == derive(X)
        and all(close(X) <= close(X | {x}) for x in labels)
        and all((x in close(X)) == (derive(X) <= derive({x})) for x in labels)
        for labels, close, derive in sides
        for X in subsets(labels)
    )


def are_the_concepts(context: Context, concepts: Concepts) -> bool:
    """The list holds each maximal full rectangle once, in lectic order."""
    listed = list(concepts)
    digits = [[m in concept.intent for m in context.attributes] for concept in listed]
    return set(listed) == maximal_rectangles(context) and all(a < b for a, b in pairwise(digits))


def concepts_are_the_maximal_rectangles(context: Context) -> bool:
    """`concepts` lists them, and `is_concept` accepts exactly them."""
    pairs = product(subsets(context.objects), subsets(context.attributes))
    accepted = {pair for pair in pairs if fca.is_concept(context, *pair)}
    return accepted == maximal_rectangles(context) and are_the_concepts(
        context, fca.concepts(context)
    )


def extents_and_intents_are_ordered_oppositely(context: Context) -> bool:
    """X1 ≤ X2 exactly when A1 ⊆ A2, and exactly when B1 ⊇ B2."""
    L = fca.lattice(context)
    return all(
        L.leq(x, y) == (x <= y) == (x.extent <= y.extent) == (x.intent >= y.intent)
        for x, y in product(L, L)
    )


def meet_and_join_are_the_best_bounds(context: Context) -> bool:
    """Any concepts have a greatest lower and a least upper bound; none have the top and bottom."""
    L = fca.lattice(context)
    for family in (family for size in range(3) for family in combinations(L, size)):
        below = {z for z in L if all(z <= x for x in family)}
        above = {z for z in L if all(x <= z for x in family)}
        meet, join = L.meet(*family), L.join(*family)
        if below != {z for z in L if z <= meet} or above != {z for z in L if join <= z}:
            return False
    return (L.top, L.bottom) == (L.meet(), L.join())


def covers_have_nothing_between(context: Context) -> bool:
    """The covers are the pairs x < y with no concept between, in every form that we give them."""
    L = fca.lattice(context)
    pairs = [(x, y) for y, x in product(L, L) if x < y and not any(x < z < y for z in L)]
    return (
        list(L.covers) == list(L.covers[:]) == pairs
        and all(L.lower_covers(c) == tuple(x for x, y in pairs if y == c) for c in L)
        and all(L.upper_covers(c) == tuple(y for x, y in pairs if x == c) for c in L)
    )


def irreducibles_are_not_bounds_of_others(context: Context) -> bool:
    """A concept is join-irreducible when it is not the join of those below it, and dually."""
    L = fca.lattice(context)
    no_joins = tuple(x for x in L if L.join(*(y for y in L if y < x)) != x)
    no_meets = tuple(x for x in L if L.meet(*(y for y in L if y > x)) != x)
    one_below = tuple(x for x in L if len(L.lower_covers(x)) == 1)
    one_above = tuple(x for x in L if len(L.upper_covers(x)) == 1)
    return (
        L.join_irreducibles == no_joins == one_below
        and L.meet_irreducibles == no_meets == one_above
    )


def labelled_diagram_gives_back_the_context(context: Context) -> bool:
    """Each label stands once, at γg or μm, and g has m exactly when a path leads up to it."""
    from networkx import has_path  # Slow to load.

    L = fca.lattice(context)
    graph = L.to_networkx()
    gamma = [(g, node) for node, labels in graph.nodes(data=True) for g in labels["objects"]]
    mu = [(m, node) for node, labels in graph.nodes(data=True) for m in labels["attributes"]]
    return (
        (len(gamma), len(mu)) == (len(context.objects), len(context.attributes))
        and all(g in L.labels(node).objects for g, node in gamma)
        and dict(gamma) == {g: fca.object_concept(context, g) for g in context.objects}
        and dict(mu) == {m: fca.attribute_concept(context, m) for m in context.attributes}
        and all(
            has_path(graph, lower, upper) == _full(context, [g], [m])
            for (g, lower), (m, upper) in product(gamma, mu)
        )
    )
