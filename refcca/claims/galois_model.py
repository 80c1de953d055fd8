"""A first-order model of a context, on which z3 proves laws for contexts of any size.

The model's formulas are written once, over a `Logic`. z3 reads them as theorems. Python reads
them over a finite context, which ties the model to the oracle's code.
"""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations
from typing import Any

from refcca import fca
from refcca.claims.domains import every_context
from refcca.claims.evidence import exhaustive
from refcca.claims.model import Evidence
from refcca.laws.fca import Context, subsets

Predicate = Callable[[Any], Any]
"""A set, as the test of membership in it."""

Pair = tuple[Predicate, Predicate]


@dataclass(frozen=True)
class Logic:
    """The connectives, the two quantifiers and the incidence relation."""

    both: Callable[..., Any]
    implies: Callable[[Any, Any], Any]
    all_objects: Callable[[Predicate], Any]
    all_attributes: Callable[[Predicate], Any]
    has: Callable[[Any, Any], Any]

    def dual(self) -> "Logic":
        """Exchange objects and attributes."""
        quantifiers = self.all_attributes, self.all_objects
        return Logic(self.both, self.implies, *quantifiers, lambda m, g: self.has(g, m))

    def derive(self, objects: Predicate) -> Predicate:
        """A′."""
        return lambda m: self.all_objects(lambda g: self.implies(objects(g), self.has(g, m)))

    def close(self, objects: Predicate) -> Predicate:
        """A″."""
        return self.dual().derive(self.derive(objects))

    def within(self, smaller: Predicate, larger: Predicate) -> Any:
        """Inclusion between sets of objects."""
        return self.all_objects(lambda g: self.implies(smaller(g), larger(g)))

    def same(self, first: Predicate, second: Predicate) -> Any:
        """Equality between sets of objects."""
        return self.both(self.within(first, second), self.within(second, first))

    def is_concept(self, pair: Pair) -> Any:
        """A′ = B and B′ = A."""
        A, B = pair
        return self.both(self.dual().same(self.derive(A), B), self.same(self.dual().derive(B), A))

    def meet(self, x: Pair, y: Pair) -> Pair:
        """(A1 ∩ A2, (A1 ∩ A2)′). In the dual logic this is the join."""

        def common(g: Any) -> Any:
            return self.both(x[0](g), y[0](g))

        return common, self.derive(common)


Theorem = Callable[[Logic, Pair, Pair, Pair], Any]
"""A formula about three arbitrary pairs of a set of objects and a set of attributes."""


def galois_connection(L: Logic, x: Pair, y: Pair, z: Pair) -> Any:
    """A ⊆ B′ exactly when B ⊆ A′."""
    A, B = x
    return L.within(A, L.dual().derive(B)) == L.dual().within(B, L.derive(A))


def closure(L: Logic, x: Pair, y: Pair, z: Pair) -> Any:
    """A ↦ A″ is extensive and monotone, and A‴ = A′, so that it is idempotent."""
    A, C = x[0], y[0]
    return L.both(
        L.within(A, L.close(A)),
        L.implies(L.within(A, C), L.within(L.close(A), L.close(C))),
        L.dual().same(L.derive(L.close(A)), L.derive(A)),
    )


def greatest_lower_bound(L: Logic, x: Pair, y: Pair, z: Pair) -> Any:
    """The meet of two concepts is a concept, and exactly their lower bounds lie below it."""
    meet = L.meet(x, y)
    is_best = L.within(z[0], meet[0]) == L.both(L.within(z[0], x[0]), L.within(z[0], y[0]))
    return L.implies(L.both(*map(L.is_concept, (x, y, z))), L.both(L.is_concept(meet), is_best))


def every_set_is_closed(L: Logic, x: Pair, y: Pair, z: Pair) -> Any:
    """A″ ⊆ A. This is false, and the prover must say so."""
    return L.within(L.close(x[0]), x[0])


def proof(theorem: Theorem) -> Evidence:
    """Have z3 prove a theorem. The context is arbitrary, so the dual theorem follows."""

    def run() -> str | None:
        if _counterexample(every_set_is_closed) != "sat":
            return "z3 did not reject a false statement"
        answer = _counterexample(theorem)
        return None if answer == "unsat" else f"asked for a counterexample, z3 said {answer}"

    summary = f"z3 proves `{theorem.__name__}` for non-empty contexts of any size"
    return Evidence("proved on a model", summary, run, needs="z3")


def _counterexample(theorem: Theorem) -> str:
    import z3

    def for_all(sort: Any) -> Callable[[Predicate], Any]:
        def quantify(body: Predicate) -> Any:
            variable = z3.FreshConst(sort)
            return z3.ForAll(variable, body(variable))

        return quantify

    G, M, truth = z3.DeclareSort("G"), z3.DeclareSort("M"), z3.BoolSort()
    logic = Logic(z3.And, z3.Implies, for_all(G), for_all(M), z3.Function("I", G, M, truth))
    x, y, z = ((z3.Function(f"A{i}", G, truth), z3.Function(f"B{i}", M, truth)) for i in range(3))
    solver = z3.Solver()
    solver.set(timeout=30_000)
    solver.add(z3.Not(theorem(logic, x, y, z)))
    return str(solver.check())


def finite_logic(context: Context) -> Logic:
    """Read the model's formulas over one context."""
    return Logic(
        lambda *parts: all(parts),
        lambda premise, conclusion: not premise or conclusion,
        lambda body: all(map(body, context.objects)),
        lambda body: all(map(body, context.attributes)),
        lambda g, m: m in context.rows[g],
    )


def model_agrees_with_the_oracle(context: Context) -> bool:
    """The model's derivations, closures, concepts, meets and joins are the oracle's."""
    G, M, logic = context.objects, context.attributes, finite_logic(context)
    dual, lattice = logic.dual(), fca.lattice(context)

    def as_concept(extent: Predicate, intent: Predicate) -> fca.Concept[Any, Any]:
        return fca.Concept(frozenset(filter(extent, G)), frozenset(filter(intent, M)))

    def bounds_agree(first: fca.Concept[Any, Any], second: fca.Concept[Any, Any]) -> bool:
        x, y = ((c.extent.__contains__, c.intent.__contains__) for c in (first, second))
        meet, join = logic.meet(x, y), dual.meet(x[::-1], y[::-1])[::-1]
        expected = lattice.meet(first, second), lattice.join(first, second)
        return (as_concept(*meet), as_concept(*join)) == expected

    def sets_agree(side: Logic, K: Context, A: frozenset[Any]) -> bool:
        has, derived = A.__contains__, side.derive(A.__contains__)
        return (
            {*filter(derived, K.attributes)} == K.intent(A)
            and {*filter(side.close(has), K.objects)} == K.close_objects(A)
            and side.is_concept((has, derived)) == fca.is_concept(K, A, K.intent(A))
        )

    sides = (logic, context), (dual, context.transposed())
    return all(sets_agree(side, K, A) for side, K in sides for A in subsets(K.objects)) and all(
        bounds_agree(*pair) for pair in combinations(lattice, 2)
    )


def _tie(size: int, *, thorough: bool) -> Evidence:
    return exhaustive(
        model_agrees_with_the_oracle,
        f"every context up to {size}×{size}",
        lambda: zip(every_context(size, size)),
        thorough=thorough,
    )


TIES_TO_THE_CODE = _tie(3, thorough=False), _tie(4, thorough=True)
