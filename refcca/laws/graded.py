"""Laws of graded concepts. They try every graded set, so they suit tiny contexts only."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import Any

from refcca import fca
from refcca.laws.fca import Context

Algebra = fca.ResiduatedLattice[Any]
GradedContext = fca.GradedContext[Any, Any, Any]


def graded_sets(L: Algebra, labels: Sequence[Any]) -> Iterator[dict[Any, Any]]:
    """Yield every way to give the labels degrees."""
    for degrees in product(L.values, repeat=len(labels)):
        yield dict(zip(labels, degrees, strict=True))


def _within(L: Algebra, X: Mapping[Any, Any], Y: Mapping[Any, Any]) -> bool:
    return all(L.leq(X[x], Y[x]) for x in X)


def is_residuated(L: Algebra) -> bool:
    """The values form a bounded lattice and a commutative monoid, and ⊗ is adjoint to →."""
    return all(
        L.leq(L.bottom, a)
        and L.leq(a, L.top)
        and (L.leq(a, b) and L.leq(b, a)) == (a == b)
        and L.leq(c, L.meet(a, b)) == (L.leq(c, a) and L.leq(c, b))
        and L.leq(L.join(a, b), c) == (L.leq(a, c) and L.leq(b, c))
        and L.multiply(a, L.top) == a
        and L.multiply(a, b) == L.multiply(b, a)
        and L.multiply(L.multiply(a, b), c) == L.multiply(a, L.multiply(b, c))
        and L.leq(L.multiply(a, b), c) == L.leq(a, L.implies(b, c))
        for a, b, c in product(L.values, repeat=3)
    )


def graded_derivation_is_a_galois_connection(K: GradedContext) -> bool:
    """A ⊆ B′, B ⊆ A′ and A(g) ⊗ B(m) ≤ I(g, m) everywhere all say the same."""
    L = K.algebra
    intents = [(A, K.intent(A)) for A in graded_sets(L, K.objects)]
    extents = [(B, K.extent(B)) for B in graded_sets(L, K.attributes)]
    return all(
        _within(L, A, extent)
        == _within(L, B, intent)
        == all(L.leq(L.multiply(A[g], B[m]), K.degrees[g, m]) for g, m in K.degrees)
        for (A, intent), (B, extent) in product(intents, extents)
    )


def graded_concepts_are_the_fixed_points(K: GradedContext) -> bool:
    """The lattice lists each (B′, B) with B″ = B once, and its covers have nothing between."""
    L, lattice = K.algebra, fca.graded_lattice(K)
    fixed = [(A, B) for B in graded_sets(L, K.attributes) if K.intent(A := K.extent(B)) == B]
    extents = [*enumerate(A for A, _ in lattice.concepts)]
    below = {(i, j) for (i, X), (j, Y) in product(extents, extents) if i != j and _within(L, X, Y)}
    covers = {
        (i, j) for i, j in below if not any((i, k) in below and (k, j) in below for k, _ in extents)
    }
    return (
        len(lattice.concepts) == len(fixed)
        and all(pair in lattice.concepts for pair in fixed)
        and {*lattice.cover_indices} == covers
    )


def two_values_give_the_classical_lattice(context: Context) -> bool:
    """With only 0 and 1, the concepts, their order and the covers are the classical ones."""
    G, M, classical = context.objects, context.attributes, fca.lattice(context)
    expected = fca.GradedLattice[Any, Any, Any](
        tuple(
            fca.GradedConcept({g: g in A for g in G}, {m: m in B for m in M}) for A, B in classical
        ),
        classical.cover_indices,
    )
    return all(
        fca.graded_lattice(fca.GradedContext.from_matrix(L, context.to_matrix(), G, M)) == expected
        for L in (fca.Lukasiewicz(2), fca.Godel(2))
    )
