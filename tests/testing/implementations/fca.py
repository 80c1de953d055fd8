from itertools import permutations

from tests.testing.implementations import columns, oracle, right, wrong


@wrong("concepts", "multilevel-example-1")
def no_empty_bottom(*table):
    return [(A, B) for A, B in oracle.concepts(*table) if A]


@wrong("concepts", "multilevel-example-2")
def only_attribute_concepts(*table):
    extents = [{*table[0]}, *columns(*table).values()]
    return [(A, B) for A, B in oracle.concepts(*table) if {*A} in extents or B == table[1]]


@wrong("concepts", "multilevel-concept-bound", "multilevel/concept-bound")
def printed_bound(objects, attributes, rows):
    return oracle.concepts(objects, attributes, rows)[: max(1, 2 ** len(attributes) - 1)]


@wrong("concepts", "row-65")
def rows_in_one_word(objects, attributes, rows):
    return oracle.concepts(objects[:64], attributes, rows[:64])


@wrong("concepts", "column-65")
def shifts_wrap_round(objects, attributes, rows):
    wrapped = [[any(row[j % 64 :: 64]) for j in range(len(row))] for row in rows]
    return oracle.concepts(objects, attributes, wrapped)


@wrong("concepts", "repeats")
def equal_rows_are_dropped(objects, attributes, rows):
    distinct = {tuple(row): g for g, row in zip(objects, rows, strict=True)}
    return oracle.concepts(list(distinct.values()), attributes, list(distinct))


@wrong("concepts", "contranominal")
def at_most_two_columns_meet(*table):
    sets = [{*table[0]}, *columns(*table).values()]
    extents = [A & B for A in sets for B in sets]
    return [(A, B) for A, B in oracle.concepts(*table) if {*A} in extents or B == table[1]]


@wrong("concepts", "awkward-labels")
def labels_pass_through_csv(*table):
    pairs = oracle.concepts(*table)
    return [(A, ",".join(B).split(",") if B else []) for A, B in pairs]


@wrong("covers", "chain")
def whole_order(*table):
    intents = [{*B} for _, B in oracle.concepts(*table)]
    return [(lower, upper) for lower, upper in permutations(intents, 2) if upper < lower]


@wrong("covers", "long-step")
def one_step_apart(*table):
    return [
        (B, D)
        for (A, B), (C, D) in permutations(oracle.concepts(*table), 2)
        if {*D} < {*B} and 1 in (len(B) - len(D), len(C) - len(A))
    ]


@wrong("common_objects", "two-chosen")
def union(objects, attributes, rows, chosen):
    has = columns(objects, attributes, rows)
    return set().union(*map(has.get, chosen)) if chosen else objects


@wrong("common_attributes", "none-chosen")
def nothing_from_nothing(objects, attributes, rows, chosen):
    return oracle.common_attributes(objects, attributes, rows, chosen) if chosen else []


@right("concepts")
def close_by_one(objects, attributes, rows):
    has = columns(objects, attributes, rows)

    def descend(A, before, start):
        B = {m for m in attributes if A <= has[m]}
        if (B - before).isdisjoint(attributes[: max(0, start - 1)]):
            yield A, B
            for j in range(start, len(attributes)):
                if attributes[j] not in B:
                    yield from descend(A & has[attributes[j]], B, j + 1)

    return descend(set(objects), set(), 0)
