"""Laws of L_V(n×2) and of linguistic contexts, true or as printed.

The axioms themselves are `refcca.linguistic.AXIOMS`. Like them, the laws of a triple here use only
what a prover can run.
"""

from itertools import product
from typing import Any

from refcca import linguistic
from refcca.laws.fca import are_the_concepts, subsets
from refcca.linguistic import Algebra, Value

LinguisticContext = linguistic.LinguisticContext[Any, Any]


def printed_axiom_6(L: Algebra, x: Value, y: Value, z: Value) -> bool:
    """(x ∨ y) → z = (x → z) ∨ (y → z)."""
    return L.implies(L.join(x, y), z) == L.join(L.implies(x, z), L.implies(y, z))


def printed_axiom_7(L: Algebra, x: Value, y: Value, z: Value) -> bool:
    """(x ∧ y) → z = (x → z) ∧ (y → z)."""
    return L.implies(L.meet(x, y), z) == L.meet(L.implies(x, z), L.implies(y, z))


def order_agrees_with_meet_and_implication(L: Algebra, x: Value, y: Value, z: Value) -> bool:
    """The statements x ≤ y, x ∧ y = x and x → y = I are equivalent."""
    return L.leq(x, y) == (L.meet(x, y) == x) == (L.implies(x, y) == L.top)


def order_follows_the_hedges(L: Algebra, x: Value, y: Value, z: Value) -> bool:
    """Hedges raise "true" and lower "false", and (hᵢ, c₁) ≤ (hⱼ, c₂) when i + j > n."""
    i, j = x.hedge, y.hedge
    if x.truth == y.truth:
        return L.leq(x, y) == (i <= j if x.truth else j <= i)
    return L.leq(x, y) == (y.truth and i + j > L.n)


def implication_has_its_closed_form(L: Algebra, x: Value, y: Value, z: Value) -> bool:
    """The implication, written in hedges and not in ranks."""
    n, i, j = L.n, x.hedge, y.hedge
    if x.truth and not y.truth:
        return L.implies(x, y) == L.value(max(1, i + j - n), False)
    hedge = n - i + j if x.truth else i + j - 1 if y.truth else n - j + i
    return L.implies(x, y) == L.value(min(n, hedge), True)


def lattice_is_distributive(L: Algebra, x: Value, y: Value, z: Value) -> bool:
    """Meet distributes over join."""
    return L.meet(x, L.join(y, z)) == L.join(L.meet(x, y), L.meet(x, z))


def product_is_residuated(L: Algebra, x: Value, y: Value, z: Value) -> bool:
    """The statements x ⊗ y ≤ z and x ≤ y → z are equivalent."""
    return L.leq(L.multiply(x, y), z) == L.leq(x, L.implies(y, z))


def product_is_a_commutative_monoid(L: Algebra, x: Value, y: Value, z: Value) -> bool:
    """⊗ is associative and commutative, with the unit I."""
    times = L.multiply
    associates = times(x, times(y, z)) == times(times(x, y), z)
    return associates and times(x, y) == times(y, x) and times(x, L.top) == x


def higher_trust_drops_no_less(L: Algebra, x: Value, y: Value, z: Value) -> bool:
    """If x ≤ y, then a cell z that the cut at y keeps is kept at x too."""
    kept_at_x, kept_at_y = (L.leq(t, z) or L.incomparable(t, z) for t in (x, y))
    return kept_at_x or not kept_at_y or not L.leq(x, y)


def hasse_edges_have_nothing_between(L: Algebra) -> bool:
    """Figure 3 joins x to y exactly when x < y with no value between them."""
    below = {(x, y) for x, y in product(L.values, repeat=2) if x < y}
    covers = {(x, y) for x, y in below if not any(x < z < y for z in L.values)}
    return {*L.covers} == covers and len(L.covers) == len(covers)


def cells_read_back(context: LinguisticContext) -> bool:
    """A context is given back by the names of its cells, and by transposing it twice."""
    U, A = context.objects, context.attributes
    words = [[str(context.transposed()[a, x]) for a in A] for x in U]
    return linguistic.LinguisticContext.from_matrix(context.algebra, words, U, A) == context


def cut_drops_what_is_strictly_below(context: LinguisticContext) -> bool:
    """Definition 11: at least λ or incomparable with it, which is not strictly below it."""
    return all(
        context.cut(trust).to_matrix() == [[not x < trust for x in row] for row in context.cells]
        for trust in context.algebra.values
    )


def layered_concepts_are_those_of_the_cut(context: LinguisticContext) -> bool:
    """At each λ, the layered concepts are the maximal rectangles of kept cells."""
    return all(
        are_the_concepts(context.cut(trust), found := linguistic.layered_concepts(context, trust))
        and linguistic.layered_lattice(context, trust).concepts == found
        for trust in context.algebra.values
    )


def printed_operators_are_a_galois_connection(context: LinguisticContext, trust: Value) -> bool:
    """Definition 11 as printed, whose operators range over all of U and all of A."""
    K = context.cut(trust)
    pairs = product(subsets(K.objects), subsets(K.attributes))
    return all((C <= K.intent(K.objects)) == (Y <= K.extent(K.attributes)) for Y, C in pairs)


def higher_trust_gives_no_more_nodes(context: LinguisticContext) -> bool:
    """The remark on Table 5, taken as a law."""
    size = {x: len(linguistic.diagram(context.cut(x)).nodes) for x in context.algebra.values}
    return all(size[higher] <= size[lower] for lower, higher in context.algebra.covers)
