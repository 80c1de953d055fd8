"""Consistent sets, reducts, the core and the positive region.

However its ties are broken, a diagram's partition groups exactly the objects with equal rows. So
these functions compare rows, and build no diagram.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from refcca.fca.context import Context, G, M
from refcca.labels import known
from refcca.limits import check_limit
from refcca.linguistic.context import require_cut
from refcca.linguistic.tree import Partition

MAX_REDUCTS = 10_000
"""The most reducts that `reducts` finds before it refuses."""


def partition(context: Context[G, M], attributes: Iterable[M] | None = None) -> Partition[G]:
    """Return the classes of objects that agree on the attributes, by default on all of them."""
    require_cut(context)
    A = context.all_attributes
    D = A if attributes is None else known(attributes, A, "attribute")
    classes: dict[frozenset[M], list[G]] = {}
    for g, row in context.rows.items():
        classes.setdefault(row & D, []).append(g)
    return tuple(map(frozenset, classes.values()))


def is_consistent(context: Context[G, M], attributes: Iterable[M]) -> bool:
    """Tell whether the attributes alone give the same classes (简化集, Definition 15)."""
    return partition(context, attributes) == partition(context)


def is_reduct(context: Context[G, M], attributes: Iterable[M]) -> bool:
    """Tell whether the attributes are consistent and none can go (约简集, Definition 15)."""
    require_cut(context)
    D = known(attributes, context.all_attributes, "attribute")
    return is_consistent(context, D) and not any(is_consistent(context, D - {d}) for d in D)


def core(context: Context[G, M]) -> frozenset[M]:
    """Return the attributes that belong to every reduct.

    They are those whose deletion alone changes the classes.

    References:
        Pang et al. (2022), Theorem 1.
    """
    classes, A = partition(context), context.all_attributes
    return frozenset(e for e in A if partition(context, A - {e}) != classes)


def positive_region(context: Context[G, M], attributes: Iterable[M]) -> frozenset[G]:
    """Return POS(B), the objects whose class the attributes B suffice to determine (正域)."""
    certain = {*partition(context, attributes)} & {*partition(context)}
    return frozenset(g for objects in certain for g in objects)


def differences(context: Context[G, M]) -> list[frozenset[M]]:
    """Return the minimal sets of attributes in which two unequal rows differ, in the order met.

    They are the clauses of the discernibility function. A set of attributes is consistent exactly
    when it meets them all.
    """
    require_cut(context)
    minimal: list[frozenset[M]] = []
    for first, second in combinations(dict.fromkeys(context.object_intents), 2):
        difference = first ^ second
        if not any(smaller <= difference for smaller in minimal):
            minimal = [*(other for other in minimal if not difference <= other), difference]
    return minimal


def reducts(context: Context[G, M], *, limit: int | None = MAX_REDUCTS) -> tuple[frozenset[M], ...]:
    """Return every reduct: the smallest first, and those of one size in column order.

    Every two unequal rows are compared, so this suits hundreds of objects; `refcca.fast` takes
    thousands.

    Raises:
        LimitError: If there are more than `limit` reducts. There can be exponentially many.

    Examples:
        >>> [sorted(D) for D in reducts(Context.from_rows({1: ["a", "b"], 2: ["c"], 3: []}))]
        [['a', 'c'], ['b', 'c']]
    """
    return reducts_from(differences(context), context.attributes, limit)


def reducts_from(
    clauses: Sequence[frozenset[M]], attributes: Sequence[M], limit: int | None
) -> tuple[frozenset[M], ...]:
    """Return the minimal sets that meet every clause, in the order of `reducts`."""
    column = {a: j for j, a in enumerate(attributes)}
    numbered = sorted(sorted(column[a] for a in clause) for clause in clauses)
    found = []
    for reduct in _minimal_hitting_sets([*map(frozenset, numbered)], len(attributes)):
        found.append(sorted(reduct))
        check_limit(len(found), limit, "reducts")
    found.sort(key=lambda reduct: (len(reduct), reduct))
    return tuple(frozenset(attributes[j] for j in reduct) for reduct in found)


def _minimal_hitting_sets(clauses: Sequence[frozenset[int]], width: int) -> Iterator[list[int]]:
    """Search depth first, so that the limit is met early and no dead set is stored.

    A state has the clauses that each chosen column alone meets, the clauses not yet met, and the
    columns still allowed. A column that is in all of a chosen one's own clauses would make that
    one redundant, so it is not allowed.
    """
    meets = [frozenset(i for i, c in enumerate(clauses) if j in c) for j in range(width)]
    states: list[tuple[dict[int, frozenset[int]], frozenset[int], frozenset[int]]]
    states = [({}, frozenset(range(len(clauses))), frozenset(range(width)))]
    while states:
        chosen, unmet, allowed = states.pop()
        if not unmet:
            yield [*chosen]
            continue
        options = min((clauses[i] & allowed for i in unmet), key=len)
        allowed -= options
        # Each option may be joined only by those before it, so no set is found twice.
        for j in sorted(options, key=lambda j: len(unmet & meets[j])):
            changed = {
                k: own - meets[j] for k, own in chosen.items() if not own.isdisjoint(meets[j])
            }
            changed[j] = unmet & meets[j]
            rivals = (
                frozenset.intersection(*(clauses[i] for i in own)) for own in changed.values()
            )
            states.append((chosen | changed, unmet - meets[j], allowed.difference(*rivals)))
            allowed |= {j}
