from refcca import multilevel
from refcca.fca import Concept, Context
from refcca.multilevel.dynamic import restore, set_aside
from tests.testing.implementations import columns, oracle, right, wrong


def _concepts(pairs):
    return [Concept(frozenset(A), frozenset(B)) for A, B in pairs]


@wrong("insert_attribute", "definition-7", "multilevel/definition-7")
def printed_definition_7(concepts, attribute, column):
    known = {frozenset(A): {*B} for A, B in concepts}
    found = dict(_concepts(oracle.insert_attribute(concepts, attribute, column)))
    for A, B in known.items():
        if not A <= {*column} and A & {*column} in known:
            found[A & {*column}] = B | {attribute}
    return found.items()


@wrong("insert_attribute")
def first_parent_gives_the_intent(concepts, attribute, column):
    found = {A: B | {attribute} if A <= {*column} else B for A, B in _concepts(concepts)}
    for A, B in _concepts(concepts):
        found.setdefault(A & {*column}, B | {attribute})
    return found.items()


@wrong("refine", "broken-rule")
def never_refuses(objects, attributes, rows, coarse, parts, rule):
    return {m: A for m, A in columns(objects, attributes, rows).items() if m != coarse} | parts


@wrong("refine_concept", "example-1")
def all_parts_at_once(objects, attributes, rows, group, coarse, concept):
    if coarse not in concept[1]:
        return [concept]
    A = oracle.common_objects(objects, attributes, rows, {*concept[1], *group} - {coarse})
    return [(A, oracle.common_attributes(objects, attributes, rows, A))]


@wrong("generalize", "rule-all")
def always_any(objects, attributes, rows, group, coarse, rule):
    return oracle.generalize(objects, attributes, rows, group, coarse, "any")


@wrong("generalize_concept", "definition-11", "multilevel/definition-11")
def printed_definition_11(objects, attributes, rows, group, coarse, concept):
    if {*group}.isdisjoint(concept[1]):
        return concept
    return oracle.generalize_concept(objects, attributes, rows, group, coarse, concept)


def _update(candidates_of, objects, attributes, rows, concepts, removed, added):
    kept, candidates = set_aside(_concepts(concepts), frozenset(removed))
    found = restore(kept, candidates_of(candidates))
    for m, column in added.items():
        found = multilevel.insert_attribute(found, m, frozenset(column))
    return found


def _largest_first(candidates):
    return sorted(candidates, key=lambda pair: len(pair.extent), reverse=True)


@wrong("update_concepts", "step-2", "multilevel/algorithm-1")
def printed_step_2(*case):
    return _update(lambda found: [c for c in _largest_first(found) if c.intent], *case)


@wrong("update_concepts", "step-3", "multilevel/algorithm-1")
def printed_step_3(*case):
    return _update(list, *case)


@wrong("update_concepts", "step-5", "multilevel/algorithm-1")
def printed_step_5(*case):
    *others, (A, B) = oracle.update_concepts(*case)
    return [*others, (A, B), ([], B)] if A else [*others, (A, B)]


@wrong("update_concepts", "property-4", "multilevel/property-2", "multilevel/property-4")
def printed_properties_2_and_4(objects, attributes, rows, concepts, removed, added):
    """It makes room for no more concepts than before, when it generalises."""
    found = oracle.update_concepts(objects, attributes, rows, concepts, removed, added)
    has = columns(objects, attributes, rows)
    merged = [set().union(*map(has.get, removed))] == [set(A) for A in added.values()]
    return found[: len(concepts)] if len(removed) > 1 and merged else found


@wrong("hierarchy_level", "uneven-branches")
def outsiders_are_lost(objects, attributes, rows, parts, rule, level):
    inside = set(parts).union(*parts.values())
    found = oracle.hierarchy_level(objects, attributes, rows, parts, rule, level)
    return {m: A for m, A in found.items() if m in inside}


@right("update_concepts")
def rebuild(objects, attributes, rows, concepts, removed, added):
    kept = {m: A for m, A in columns(objects, attributes, rows).items() if m not in removed}
    return multilevel.static_concepts(Context.from_columns(added | kept, objects))[::-1]
