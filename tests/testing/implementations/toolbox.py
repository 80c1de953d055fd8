from tests.testing.implementations import columns, oracle, right, wrong


@wrong("canonical_basis", "chain")
def empty_premise_is_skipped(*table):
    return [(P, C) for P, C in oracle.canonical_basis(*table) if P]


@wrong("canonical_basis", "follows-from-the-others")
def proper_premises(*table):
    return oracle.direct_basis(*table)


@wrong("canonical_basis", "blank")
def only_supported_premises(*table):
    return [(P, C) for P, C in oracle.canonical_basis(*table) if oracle.common_objects(*table, P)]


@wrong("canonical_basis")
def one_attribute_in_each_conclusion(*table):
    return [(P, C[:1]) for P, C in oracle.canonical_basis(*table)]


@wrong("direct_basis", "follows-in-two-steps")
def only_the_nearest_consequence(*table):
    return [(P, C[-1:]) for P, C in oracle.direct_basis(*table)]


@wrong("minimal_generators", "two-for-one-intent")
def one_for_each_intent(*table):
    return {tuple(B): (P, B) for P, B in oracle.minimal_generators(*table)}.values()


@wrong("close_under", "needs-two-passes")
def one_pass(implications, chosen):
    closed = set(chosen)
    for premise, conclusion in implications:
        if closed.issuperset(premise):
            closed.update(conclusion)
    return closed


@wrong("frequent_concepts", "on-the-threshold")
def strictly_more(objects, attributes, rows, min_objects):
    return [(A, B) for A, B in oracle.concepts(objects, attributes, rows) if len(A) > min_objects]


@wrong("luxenburger_basis", "on-the-threshold")
def strictly_more_support(objects, attributes, rows, min_objects):
    rules = oracle.luxenburger_basis(objects, attributes, rows, min_objects)
    return [rule for rule in rules if round(rule[2] * len(objects)) > min_objects]


@wrong("arrows", "repeated-rows")
def an_equal_row_counts_as_larger(objects, attributes, rows):
    repeated = {g for g, row in zip(objects, rows, strict=True) if rows.count(row) > 1}
    found = oracle.arrows(objects, attributes, rows)
    return [(g, m, way) for g, m, way in found if way == "up" or g not in repeated]


@wrong("clarify_context", "repeated-rows")
def only_the_rows(objects, attributes, rows):
    return oracle.clarify_context(objects, attributes, rows)[0], attributes


@wrong("scale_column", "two-digits")
def numbers_as_text(values, kind):
    texts = sorted(map(str, values))
    return oracle.scale_column([texts.index(str(value)) for value in values], kind)


@wrong("stability")
def one_decimal(*table):
    return [(A, B, round(s, 1)) for A, B, s in oracle.stability(*table)]


@wrong("reduce_context", "chain")
def only_clarifies(*table):
    return oracle.clarify_context(*table)


@wrong("graded_concepts", "godel")
def always_lukasiewicz(logic, top, grades):
    return oracle.graded_concepts("lukasiewicz", top, grades)


@right("canonical_basis")
def conclusions_repeat_premises(*table):
    return [(P[::-1], {*P, *C}) for P, C in reversed(oracle.canonical_basis(*table))]


@right("clarify_context")
def last_of_equals_stays(objects, attributes, rows):
    kept_rows = {tuple(row): g for g, row in zip(objects, rows, strict=True)}
    kept_columns = {frozenset(A): m for m, A in columns(objects, attributes, rows).items()}
    return kept_rows.values(), kept_columns.values()


@right("reduce_context")
def last_of_equal_rows_stays(objects, attributes, rows):
    return oracle.reduce_context(objects[::-1], attributes, rows[::-1])
