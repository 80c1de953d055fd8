from itertools import combinations

from refcca import Context, linguistic
from tests.testing.implementations import columns, oracle, right, wrong


def _operations(n, x, y, join=max, meet=min):
    """Work in the product of two Łukasiewicz chains."""
    (i, s), (j, t) = ((h if truth else n + 1 - h, truth) for h, truth in (x, y))

    def value(place, truth):
        return (place if truth else n + 1 - place, bool(truth))

    return {
        "leq": i <= j and s <= t,
        "join": value(join(i, j), join(s, t)),
        "meet": value(meet(i, j), meet(s, t)),
        "implies": value(min(n, n - i + j), s <= t),
        "negate": (x[0], not s),
    }


@right("linguistic_operations")
def product_of_chains(*case):
    return _operations(*case)


@wrong("linguistic_operations", "two-valued", "linguistic/definition-8")
def printed_axioms_6_and_7(*case):
    return _operations(*case, join=min, meet=max)


@wrong("linguistic_operations", "incomparable")
def one_chain(n, x, y):
    return {**_operations(n, x, y), "leq": _place(x) <= _place(y)}


def _place(value):
    return value[0] if value[1] else -value[0]


@wrong("linguistic_cut", "example-4")
def incomparable_cells_are_lost(n, cells, trust):
    return [[_operations(n, trust, cell)["leq"] for cell in row] for row in cells]


@wrong("linguistic_cut", "example-4")
def trust_itself_is_lost(n, cells, trust):
    return [[not _operations(n, cell, trust)["leq"] for cell in row] for row in cells]


@wrong("common_attributes", "two-chosen", "linguistic/definition-11")
def printed_definition_11(objects, attributes, rows, chosen):
    """Its quantifier ranges over every object."""
    return oracle.common_attributes(objects, attributes, rows, objects)


def _diagram(table, choose):
    has = columns(*table)

    def grow(B, X):
        yield B, X
        left = set(X)
        while useful := [m for m in has if m not in B and has[m] & left]:
            m = choose(useful, {m: len(has[m] & left) for m in useful}.get)
            yield from grow(B | {m}, has[m] & left)
            left -= has[m]

    return grow(set(), set(table[0]))


@right("partial_order_diagram")
def ties_go_to_the_last_column(*table):
    return _diagram(table, lambda useful, gain: max(reversed(useful), key=gain))


@wrong("partial_order_diagram", "examples-2-to-4")
def column_order(*table):
    return _diagram(table, lambda useful, gain: useful[0])


@wrong("partial_order_diagram")
def counts_are_not_updated(*table):
    has = columns(*table)
    return _diagram(table, lambda useful, gain: max(useful, key=lambda m: len(has[m])))


def _classes(rows, kept):
    return len({tuple(row[j] for j in kept) for row in rows})


@right("reduct")
def delete_from_the_right(objects, attributes, rows):
    kept = list(range(len(attributes)))
    classes = _classes(rows, kept)
    for j in reversed(range(len(attributes))):
        if _classes(rows, kept[:j] + kept[j + 1 :]) == classes:
            del kept[j]
    return {attributes[j] for j in kept}


@wrong("reduct", "missed-by-the-scan", "linguistic/algorithm-1")
def printed_algorithm_1(objects, attributes, rows):
    return linguistic.llar(Context.from_matrix(rows, objects, attributes), as_printed=True).reduct


@wrong("reduct", "examples-2-to-4")
def only_the_core(*table):
    return oracle.core(*table)


@wrong("reduct", "missed-by-the-scan")
def adds_but_never_deletes(objects, attributes, rows):
    kept = []
    for j in reversed(range(len(attributes))):
        if _classes(rows, [*kept, j]) > _classes(rows, kept):
            kept.append(j)
    return [attributes[j] for j in kept]


@right("reducts")
def multiply_out_the_discernibility_function(objects, attributes, rows):
    found = {frozenset()}
    for one, other in combinations({*map(tuple, rows)}, 2):
        differing = {m for m, x, y in zip(attributes, one, other, strict=True) if x != y}
        grown = {D if D & differing else D | {m} for D in found for m in differing}
        found = {D for D in grown if not any(E < D for E in grown)}
    return found


@wrong("reducts", "two-sizes")
def only_the_shortest(*table):
    found = oracle.reducts(*table)
    return [D for D in found if len(D) == min(map(len, found))]


@wrong("core", "examples-2-to-4")
def union_of_reducts(*table):
    return set().union(*oracle.reducts(*table))
