"""Laws of implications and rules. They search the power set, so they suit small contexts only."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import combinations, product
from typing import Any

from refcca import fca
from refcca.laws.fca import Context, maximal_rectangles, subsets

Attributes = frozenset[Any]
Implications = Iterable[tuple[Attributes, Attributes]]


def models(implications: Implications, context: Context) -> set[Attributes]:
    """Return the sets of attributes that respect every implication."""
    rules = [*implications]
    return {X for X in subsets(context.attributes) if all(C <= X for P, C in rules if P <= X)}


def is_sound_and_complete(context: Context, implications: Implications) -> bool:
    """The sets that respect the implications are exactly the intents."""
    return models(implications, context) == {B for _, B in maximal_rectangles(context)}


def counterexamples_are_the_rows_that_break_it(context: Context) -> bool:
    """A counterexample has P but not C, and there is none exactly when C ⊆ P″."""
    return all(
        fca.counterexamples(context, (P, C))
        == {g for g, row in context.rows.items() if P <= row and not C <= row}
        and fca.holds(context, (P, C)) == (C <= context.close_attributes(P))
        for P, C in product(subsets(context.attributes), repeat=2)
    )


def entailment_is_truth_in_every_model(context: Context) -> bool:
    """Closure gives the least model above a set. Pairs of rows serve as arbitrary implications."""
    rules = [*zip(context.object_intents[1:], context.object_intents, strict=False)]
    respecting = models(rules, context)
    for P in subsets(context.attributes):
        least = frozenset.intersection(*(X for X in respecting if P <= X))
        entailed = {m for m in context.attributes if fca.entails(rules, (P, {m}))}
        if not fca.close_under(rules, P) == entailed == least:
            return False
    return True


def premises_are_the_pseudo_intents(context: Context) -> bool:
    """They meet the recursive definition, and stand in lectic order."""
    close, found = context.close_attributes, list[Attributes]()
    for P in subsets(context.attributes):
        if P != close(P) and all(close(Q) <= P for Q in found if Q < P):
            found.append(P)
    found.sort(key=lambda P: [m in P for m in context.attributes])
    return [*fca.pseudo_intents(context)] == found


def canonical_basis_is_sound_and_complete(context: Context) -> bool:
    """It entails exactly the implications that hold."""
    return is_sound_and_complete(context, fca.canonical_basis(context))


def no_basis_is_smaller(context: Context) -> bool:
    """No fewer implications are sound and complete.

    It is enough to try those of the form P → P″, since enlarging a conclusion loses nothing.
    """
    size = len(fca.canonical_basis(context))
    full = [(P, context.close_attributes(P)) for P in subsets(context.attributes)]
    intents = {B for _, B in full}
    fewer = combinations([(P, B) for P, B in full if P != B], size - 1) if size else ()
    return all(models(rules, context) != intents for rules in fewer)


def generators_are_the_minimal_sets(context: Context) -> bool:
    """No proper subset of a minimal generator has its closure, and no other set is like that."""
    closure = {P: context.close_attributes(P) for P in subsets(context.attributes)}
    minimal = [(P, B) for P, B in closure.items() if all(closure[Q] != B for Q in closure if Q < P)]
    return [*fca.minimal_generators(context).items()] == minimal


def direct_basis_closes_in_one_pass(context: Context) -> bool:
    """One pass gives X″, and each premise is a minimal one for each attribute that it concludes."""
    basis, every = fca.direct_basis(context), [*subsets(context.attributes)]
    close = context.close_attributes
    return (
        all(X.union(*(C for P, C in basis if P <= X)) == close(X) for X in every)
        and all(C.isdisjoint(close(Q)) for P, C in basis for Q in every if Q < P)
        and fca.proper_premises(context) == tuple(P for P, C in basis if C and C.isdisjoint(P))
    )


def exploration_finds_the_basis_of_the_domain(domain: Context) -> bool:
    """A truthful expert reaches it from no examples or from some, and is asked nothing idle."""

    def finds_it(start: Context) -> bool:
        accepted, idle = list[fca.Implication[Any]](), []

        def expert(question: fca.Implication[Any]) -> tuple[Any, Attributes] | None:
            idle.append(fca.entails(accepted, question) or not fca.holds(start, question))
            for g in domain.objects:
                if g in fca.counterexamples(domain, question):
                    return g, domain.rows[g]
            accepted.append(question)
            return None

        basis, examples = fca.explore(start, expert)
        same = basis == fca.canonical_basis(domain) == fca.canonical_basis(examples)
        return same and not any(idle)

    return all(finds_it(fca.subcontext(domain, domain.objects[:n])) for n in (0, 1))


def rules_have_the_measures_that_rows_give(context: Context) -> bool:
    """There is a rule for each pair of nested intents, and thresholds only filter them."""
    rows, half = context.object_intents, Fraction(1, 2)
    count = {B: sum(B <= row for row in rows) for _, B in maximal_rectangles(context)}
    expected = {
        fca.AssociationRule(P, B - P, Fraction(count[B], len(rows)), Fraction(count[B], count[P]))
        for P, B in product(count, count)
        if P < B
    }
    return (
        {*fca.association_rules(context)} == expected
        and {*fca.association_rules(context, min_support=half)}
        == {rule for rule in expected if rule.support >= half}
        and {*fca.association_rules(context, min_confidence=half)}
        == {rule for rule in expected if rule.confidence >= half}
    )


def luxenburger_basis_is_the_rules_that_are_no_product(context: Context) -> bool:
    """Each other rule joins two shorter ones, and its confidence is the product of theirs."""
    for least in (Fraction(0), Fraction(1, 2)):
        rules = fca.association_rules(context, min_confidence=least)
        confidence = {(r.premise, r.premise | r.conclusion): r.confidence for r in rules}
        products = {
            (P, R): confidence[P, Q] * confidence[Q, R]
            for (P, Q), (middle, R) in product(confidence, confidence)
            if Q == middle
        }
        basic = tuple(r for r in rules if (r.premise, r.premise | r.conclusion) not in products)
        if fca.luxenburger_basis(context, min_confidence=least) != basic or any(
            confidence.get(pair, value) != value for pair, value in products.items()
        ):
            return False
    return True
