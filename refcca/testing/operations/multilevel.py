"""Operations of multi-level formal concept analysis."""

from collections.abc import Callable
from functools import partial
from typing import Any

from hypothesis import strategies as st

from refcca import fca, multilevel
from refcca.engines import Engine, on_engine
from refcca.errors import InputError
from refcca.fca import Concept, Context
from refcca.labels import in_stable_order
from refcca.multilevel import Rule
from refcca.testing import operation
from refcca.testing.operation import Case, Labels, Operation, Rows, context_case, plain_concepts
from refcca.testing.strategies import context_changes, contexts, hierarchies, large_contexts
from refcca.testing.strategies.multilevel import RULES

Columns = dict[str, Labels]
Table = Context[str, str]


def generalize(
    engine: Engine,
    objects: Labels,
    attributes: Labels,
    rows: Rows,
    group: Labels,
    coarse: str,
    rule: Rule,
) -> Columns:
    """Return the context in which `coarse` replaces `group`, as {attribute: its objects}.

    An object has `coarse` when it has "any" or "all" of the group, as `rule` says.
    """
    K = Context.from_matrix(rows, objects, attributes)
    return _columns(multilevel.generalize(K, group, coarse, rule=rule))


def refine(
    engine: Engine,
    objects: Labels,
    attributes: Labels,
    rows: Rows,
    coarse: str,
    parts: Columns,
    rule: Rule,
) -> Columns | None:
    """Return the context in which `parts` replace `coarse`, as {attribute: its objects}.

    `parts` maps each part to its objects. Return null unless their union (`rule` "any") or
    intersection ("all") is exactly the objects of `coarse`.
    """
    K = Context.from_matrix(rows, objects, attributes)
    try:
        return _columns(multilevel.refine(K, coarse, parts, rule=rule))
    except InputError:
        return None


def generalize_concept(
    engine: Engine,
    objects: Labels,
    attributes: Labels,
    rows: Rows,
    group: Labels,
    coarse: str,
    concept: list[Labels],
) -> Any:
    """Return the (extent, intent) that `concept` becomes when `coarse` replaces `group`.

    The rule is "any". The answer is the least concept of the coarser context that has all of
    the objects of `concept`.
    """
    coarser = multilevel.generalize(Context.from_matrix(rows, objects, attributes), group, coarse)
    found = multilevel.generalize_concept(_concept(concept), coarser)
    return plain_concepts([found], objects, list(coarser.attributes))[0]


def insert_attribute(
    engine: Engine, concepts: list[list[Labels]], attribute: str, column: Labels
) -> list[Any]:
    """Return every concept, as (extent, intent), after a context gains `attribute`.

    `concepts` are all of its concepts before, in any order. `column` lists the objects that
    have the new attribute.
    """
    found = multilevel.insert_attribute([*map(_concept, concepts)], attribute, frozenset(column))
    return [[in_stable_order(A), in_stable_order(B)] for A, B in found]


def update_concepts(
    engine: Engine,
    objects: Labels,
    attributes: Labels,
    rows: Rows,
    concepts: list[list[Labels]],
    removed: Labels,
    added: Columns,
) -> list[Any]:
    """Return every concept, as (extent, intent), after some attributes go and others come.

    `concepts` are all of the concepts of the given context, in any order. The attributes in
    `removed` go. `added` maps each new attribute to its objects.
    """
    old = Context.from_matrix(rows, objects, attributes)
    kept = {m: column for m, column in _columns(old).items() if m not in removed}
    new = Context.from_columns(kept | added, objects)
    found = on_engine(engine, multilevel.update_concepts)([*map(_concept, concepts)], old, new)
    return plain_concepts(found, objects, list(new.attributes))


def hierarchy_level(
    engine: Engine,
    objects: Labels,
    attributes: Labels,
    rows: Rows,
    parts: Columns,
    rule: Rule,
    level: int,
) -> Columns:
    """Return the context at one level of a hierarchy, as {attribute: its objects}.

    The given context has the finest attributes. `parts` maps each coarse attribute to its parts,
    and `rule` is as for `generalize`. Level 0 has the attributes that are no one's part. Each
    further level replaces every attribute that has parts by those parts.
    """
    K = Context.from_matrix(rows, objects, attributes)
    return _columns(multilevel.Hierarchy(parts, rule=rule).context(K, level))


def update_case(old: Table, new: Table, *, bottom_first: bool = False) -> Case:
    """Return the arguments of `update_concepts` for a change from one context to another."""
    return {
        **context_case(old),
        "concepts": _listed(old)[:: -1 if bottom_first else 1],
        "removed": [m for m in old.attributes if m not in new.all_attributes],
        "added": {m: column for m, column in _columns(new).items() if m not in old.all_attributes},
    }


def insertion_case(context: Table, *, bottom_first: bool = False) -> Case:
    """Return the arguments of `insert_attribute` for the last attribute of a context."""
    *before, last = context.attributes
    concepts = _listed(context.restricted_to(before))[:: -1 if bottom_first else 1]
    return {"concepts": concepts, "attribute": last, "column": _columns(context)[last]}


def _columns(context: Table) -> Columns:
    return {m: [g for g in context.objects if g in A] for m, A in context.columns.items()}


def _concept(pair: list[Labels]) -> Concept[str, str]:
    return Concept(frozenset(pair[0]), frozenset(pair[1]))


def _listed(context: Table) -> list[Any]:
    return plain_concepts(fca.concepts(context), [*context.objects], [*context.attributes])


def _groups(context: Table) -> st.SearchStrategy[Labels]:
    return st.lists(st.sampled_from(context.attributes), min_size=2, max_size=4, unique=True)


def _generalisation(draw: st.DrawFn, K: Table) -> Case:
    return {**context_case(K), "group": draw(_groups(K)), "coarse": "c", "rule": draw(RULES)}


def _refinement(draw: st.DrawFn, K: Table) -> Case:
    group = draw(_groups(K))
    coarser = multilevel.generalize(K, group, "c", rule=draw(RULES))
    parts = {m: _columns(K)[m] for m in group}
    # A second draw of the rule gives refinements that must be refused.
    return {**context_case(coarser), "coarse": "c", "parts": parts, "rule": draw(RULES)}


def _concept_to_generalise(draw: st.DrawFn, K: Table) -> Case:
    group, concept = draw(_groups(K)), draw(st.sampled_from(_listed(K)))
    return {**context_case(K), "group": group, "coarse": "c", "concept": concept}


def _insertion(draw: st.DrawFn, K: Table) -> Case:
    return _shuffled(draw, insertion_case(K))


def _update(draw: st.DrawFn, K: Table) -> Case:
    return _shuffled(draw, update_case(*draw(context_changes(st.just(K)))))


def _shuffled(draw: st.DrawFn, case: Case) -> Case:
    return {**case, "concepts": draw(st.permutations(case["concepts"]))}


def _level(draw: st.DrawFn, K: Table) -> Case:
    rule = draw(RULES)
    hierarchy = draw(hierarchies(K.attributes, rule=rule))
    parts = {m: list(group) for m, group in hierarchy.parts.items()}
    level = draw(st.sampled_from(hierarchy.levels))
    return {**context_case(K), "parts": parts, "rule": rule, "level": level}


@st.composite
def _cases(
    draw: st.DrawFn, build: Callable[[st.DrawFn, Table], Case], tables: st.SearchStrategy[Table]
) -> Case:
    return build(draw, draw(tables))


def _same_columns(case: Case, expected: Any, received: Any) -> str | None:
    """The same attributes with the same objects are right in any order."""
    if expected is None or received is None:
        verdict = "break" if expected is None else "follow"
        return None if expected is received else f"the parts {verdict} the rule"
    return operation.same_set_pairs(case, _as_pairs(expected), _as_pairs(received))


def _show_columns(answer: Any) -> str:
    return "None" if answer is None else operation.show_set_pairs(_as_pairs(answer))


def _as_pairs(columns: Any) -> list[Any]:
    return [([m], column) for m, column in dict(columns).items()]


def _same_pair(case: Case, expected: Any, received: Any) -> str | None:
    """The same two sets are right, with their members in any order."""
    return operation.same_set_pairs(case, [expected], [received])


def _declare(
    solve: Callable[..., Any],
    item: str,
    build: Callable[[st.DrawFn, Table], Case],
    judge: Callable[[Case, Any, Any], str | None],
    show: Callable[[Any], str],
    min_attributes: int = 2,
) -> Operation:
    small = contexts(min_attributes=min_attributes)
    large = large_contexts([65]).filter(lambda K: len(K.attributes) >= min_attributes)
    cases = [*map(partial(_cases, build), (small, large))]
    claim = f"multilevel/{item}"
    return Operation(solve.__name__, claim, cases, solve, judge, operation.show_arguments, show)


_COLUMNS = _same_columns, _show_columns
_CONCEPTS = operation.same_set_pairs, operation.show_set_pairs
_CONCEPT = _same_pair, lambda pair: operation.show_set_pairs([pair])

OPERATIONS = [
    _declare(insert_attribute, "definition-7", _insertion, *_CONCEPTS, min_attributes=1),
    _declare(refine, "definition-8", _refinement, *_COLUMNS),
    _declare(generalize, "definition-10", _generalisation, *_COLUMNS),
    _declare(generalize_concept, "definition-11", _concept_to_generalise, *_CONCEPT),
    _declare(update_concepts, "algorithm-1", _update, *_CONCEPTS, min_attributes=0),
    _declare(hierarchy_level, "hierarchy", _level, *_COLUMNS),
]
