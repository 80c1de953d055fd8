"""Laws of refinement, generalisation and the two constructions, true or as printed.

Most take a context, a group of its attributes and a rule. Generalising the group gives the
coarser context, and the given one is then a refinement of it, so both directions are covered.
"""

from collections.abc import Sequence
from itertools import combinations, permutations
from typing import Any

from refcca import fca, multilevel
from refcca.errors import InputError
from refcca.fca import Concept
from refcca.laws.fca import Concepts, Context, are_the_concepts, subsets
from refcca.multilevel import Hierarchy, Rule

Group = Sequence[Any]
COARSE = "coarse"


def _coarser(finer: Context, group: Group, rule: Rule) -> Context:
    return multilevel.generalize(finer, group, COARSE, rule=rule)


def generalisation_follows_its_rule(finer: Context, group: Group, rule: Rule) -> bool:
    """An object gets the coarse attribute by the rule, and keeps all outside the group."""
    coarser, holds = _coarser(finer, group, rule), any if rule == "any" else all
    return coarser.all_attributes == finer.all_attributes - {*group} | {COARSE} and all(
        coarser.rows[g] == row - {*group} | ({COARSE} if holds(m in row for m in group) else set())
        for g, row in finer.rows.items()
    )


def refinement_undoes_generalisation(finer: Context, group: Group, rule: Rule) -> bool:
    """Refining the coarse attribute into the group restores every column."""
    parts = {m: finer.columns[m] for m in group}
    restored = multilevel.refine(_coarser(finer, group, rule), COARSE, parts, rule=rule)
    return restored.columns == finer.columns


def refinement_refuses_a_broken_rule(finer: Context, group: Group, rule: Rule) -> bool:
    """Parts are accepted for an attribute exactly when they obey the rule."""
    holds = any if rule == "any" else all
    parts = {("part", m): finer.columns[m] for m in group}
    for attribute in finer.attributes:
        obeyed = all((attribute in r) == holds(m in r for m in group) for r in finer.rows.values())
        try:
            multilevel.refine(finer, attribute, parts, rule=rule)
        except InputError:
            accepted = False
        else:
            accepted = True
        if accepted != obeyed:
            return False
    return True


def concepts_without_the_refined_attribute_stay(finer: Context, group: Group, rule: Rule) -> bool:
    """Definition 9, first half."""
    concepts = fca.concepts(_coarser(finer, group, rule))
    return all(fca.is_concept(finer, *c) for c in concepts if COARSE not in c.intent)


def refined_concepts_share_out_the_extent(finer: Context, group: Group, rule: Rule) -> bool:
    """A concept becomes concepts of the finer context whose extents unite to its own."""
    for concept in fca.concepts(_coarser(finer, group, rule)):
        pieces = multilevel.refine_concept(concept, COARSE, group, finer)
        if {g for piece in pieces for g in piece.extent} != concept.extent or not all(
            fca.is_concept(finer, *piece) for piece in pieces
        ):
            return False
    return True


def finer_context_tells_more_objects_apart(finer: Context, group: Group, rule: Rule) -> bool:
    """The extent of each object concept can only shrink on refinement."""
    coarser = _coarser(finer, group, rule)
    return all(finer.close_objects([g]) <= coarser.close_objects([g]) for g in finer.objects)


def generalised_concepts_keep_their_objects(finer: Context, group: Group, rule: Rule) -> bool:
    """Each concept becomes a concept of the coarser context, with no fewer objects."""
    coarser = _coarser(finer, group, rule)
    images = ((c, multilevel.generalize_concept(c, coarser)) for c in fca.concepts(finer))
    return all(fca.is_concept(coarser, *new) and old.extent <= new.extent for old, new in images)


def finer_context_has_no_fewer_concepts(finer: Context, group: Group, rule: Rule) -> bool:
    """Properties 2 and 4."""
    return len(fca.concepts(_coarser(finer, group, rule))) <= len(fca.concepts(finer))


def concepts_that_miss_the_group_stay(finer: Context, group: Group, rule: Rule) -> bool:
    """Definition 11, first half, as printed."""
    coarser = _coarser(finer, group, rule)
    return all(fca.is_concept(coarser, *c) for c in fca.concepts(finer) if not c.intent & {*group})


def generalised_concepts_follow_the_formula(finer: Context, group: Group, rule: Rule) -> bool:
    """Definition 11, corrected: a concept that misses the group keeps its extent only."""
    coarser = _coarser(finer, group, rule)
    for concept in fca.concepts(finer):
        A, B = concept
        if not B.isdisjoint(group):
            intent = B - {*group} | {COARSE}
            expected = Concept(coarser.extent(intent), intent)
        else:
            expected = Concept(A, B | {COARSE} if A <= coarser.columns[COARSE] else B)
        if multilevel.generalize_concept(concept, coarser) != expected:
            return False
    return True


def concepts_inside_a_new_column_gain_it(context: Context) -> bool:
    """Definition 6, for each attribute inserted last."""
    for m, column in context.columns.items():
        before = fca.concepts(context.restricted_to(context.all_attributes - {m}))
        after = multilevel.insert_attribute(before, m, column)
        if not all(Concept(A, B | {m} if A <= column else B) in after for A, B in before):
            return False
    return True


def insertion_gives_the_concepts(context: Context) -> bool:
    """Definitions 6 and 7, corrected, whichever way the known concepts are listed."""
    rank = fca.lectic_rank(context)
    for m, column in context.columns.items():
        before = fca.concepts(context.restricted_to(context.all_attributes - {m}))
        for listed in (before, before[::-1]):
            after = multilevel.insert_attribute(listed, m, column)
            if not are_the_concepts(context, sorted(after, key=rank)):
                return False
    return are_the_concepts(context, multilevel.static_concepts(context))


def child_with_a_known_extent_takes_the_parents_intent(context: Context, m: Any) -> bool:
    """Definition 7 as printed: if A ∩ m′ is a known extent, the child is (A ∩ m′, B ∪ {m})."""
    before = fca.concepts(context.restricted_to(context.all_attributes - {m}))
    extents, column = {c.extent for c in before}, context.columns[m]
    return all(
        fca.is_concept(context, A & column, B | {m}) for A, B in before if A & column in extents
    )


def update_equals_a_rebuild(old: Context, new: Context) -> bool:
    """Algorithm 1 gives the new concepts, whichever way the old ones are listed."""
    known = fca.concepts(old)
    return all(
        are_the_concepts(new, multilevel.update_concepts(listed, old, new))
        for listed in (known, known[::-1])
    )


def update_works_in_both_directions(finer: Context, group: Group, rule: Rule) -> bool:
    """Algorithm 1 follows both a generalisation and a refinement."""
    pair = finer, _coarser(finer, group, rule)
    return all(update_equals_a_rebuild(old, new) for old, new in permutations(pair))


def dynamic_agrees_with_static(old: Context, new: Context) -> bool:
    """The two constructions agree. This suits contexts too wide for the power set."""
    known = multilevel.static_concepts(old)
    return multilevel.update_concepts(known, old, new) == multilevel.static_concepts(new)


def printed_update_equals_a_rebuild(concepts: Concepts, old: Context, new: Context) -> bool:
    """Algorithm 1 as printed gives the new concepts."""
    return are_the_concepts(new, multilevel.update_as_printed(list(concepts), old, new))


def bottom_concept_has_no_objects(context: Context) -> bool:
    """Step 5 as printed: (∅, M) is a concept."""
    return fca.is_concept(context, [], context.attributes)


def concepts_are_fewer_than_the_subsets_of_attributes(context: Context) -> bool:
    """N < 2ⁿ, which every reading of the printed bound implies."""
    return len(fca.concepts(context)) < len([*subsets(context.attributes)])


def concepts_are_at_most_the_subsets_of_attributes(context: Context) -> bool:
    """N ≤ 2ⁿ."""
    return len(fca.concepts(context)) <= len([*subsets(context.attributes)])


def views_agree_with_direct_generalisation(finest: Context, rule: Rule) -> bool:
    """Any route through a hierarchy over three attributes gives the same contexts and concepts."""
    a, b, c = finest.attributes[:3]
    hierarchy = Hierarchy({"abc": ["ab", c], "ab": [a, b]}, rule=rule)
    middle = multilevel.generalize(finest, [a, b], "ab", rule=rule)
    contexts = [multilevel.generalize(finest, [a, b, c], "abc", rule=rule), middle, finest]
    for coarse, fine in combinations(hierarchy.levels, 2):
        down = hierarchy.view(finest, coarse).refine(["abc", "ab"][fine - 1])
        up = hierarchy.view(finest, fine).generalize(["abc", "ab"][coarse])
        routes = [(down, fine), (up, coarse), (up.refine(), coarse), (up.to_level(fine), fine)]
        for view, level in routes:
            if view.context != contexts[level] or not are_the_concepts(view.context, view.concepts):
                return False
    return len(hierarchy.levels) == len(contexts)
