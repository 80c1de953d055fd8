"""Refine an attribute into parts, or generalise a group of attributes into one."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, get_args

from refcca.errors import InputError, require_choice, require_mapping
from refcca.fca import (
    Concept,
    Context,
    concept_of_attributes,
    concept_of_objects,
    is_concept,
    lectic_rank,
)
from refcca.fca.context import G, M
from refcca.labels import distinct, known

Rule = Literal["any", "all"]
"""An object has the coarse attribute when it has any of its parts, or all of them."""


def coarse_extent(parts: Iterable[frozenset[G]], rule: Rule) -> frozenset[G]:
    """Return the objects of a coarse attribute, given the objects of each of its parts."""
    require_choice("rule", rule, get_args(Rule))
    return frozenset.union(*parts) if rule == "any" else frozenset.intersection(*parts)


def refine(
    context: Context[G, M], attribute: M, parts: Mapping[M, Iterable[G]], *, rule: Rule = "any"
) -> Context[G, M]:
    """Return ∧K, in which two or more parts stand in the attribute's place.

    `parts` gives each part's objects. Their union (rule `any`) or intersection (rule `all`)
    must be the attribute's objects.

    Examples:
        >>> K = Context.from_rows({"s1": ["a", "b"], "s2": ["b"]})
        >>> print(refine(K, "b", {"b1": {"s1"}, "b2": {"s2"}}))
            a  b1  b2
        s1  X  X   .
        s2  .  .   X

    References:
        Xu and Huo, Definition 8.
    """
    return refine_many(context, {attribute: parts}, rule=rule)


def refine_many(
    context: Context[G, M], splits: Mapping[M, Mapping[M, Iterable[G]]], *, rule: Rule = "any"
) -> Context[G, M]:
    """Refine several attributes at once. `splits` gives each one's parts, as for `refine`."""
    require_mapping(splits, "attribute", "parts")
    known(splits, context.all_attributes, "attribute")
    columns: list[tuple[M, frozenset[G]]] = []
    for m, column in context.columns.items():
        if m in splits:
            columns += _checked_parts(context, m, splits[m], rule).items()
        else:
            columns.append((m, column))
    return _from_columns(context, columns)


def generalize(
    context: Context[G, M], group: Iterable[M], attribute: M, *, rule: Rule = "any"
) -> Context[G, M]:
    """Return ∨K, in which one attribute replaces a group of two or more.

    It stands where the group's first column stood.

    Examples:
        >>> K = Context.from_rows({"s1": ["a", "b1"], "s2": ["b2"]})
        >>> print(generalize(K, {"b1", "b2"}, "b"))
            a  b
        s1  X  X
        s2  .  X

    References:
        Xu and Huo, Definition 10.
    """
    return generalize_many(context, {attribute: group}, rule=rule)


def generalize_many(
    context: Context[G, M], groups: Mapping[M, Iterable[M]], *, rule: Rule = "any"
) -> Context[G, M]:
    """Generalise several disjoint groups at once. `groups` gives each new attribute's group."""
    require_mapping(groups, "new attribute", "group")
    members = {
        coarse: known(group, context.all_attributes, "attribute")
        for coarse, group in groups.items()
    }
    coarse_of = parents_of(members)
    columns: list[tuple[M, frozenset[G]]] = []
    for m, column in context.columns.items():
        if m not in coarse_of:
            columns.append((m, column))
        elif group := members.pop(coarse_of[m], None):
            extent = coarse_extent((context.columns[part] for part in group), rule)
            columns.append((coarse_of[m], extent))
    return _from_columns(context, columns)


def refine_concept(
    concept: Concept[G, M], attribute: M, parts: Iterable[M], finer: Context[G, M]
) -> Sequence[Concept[G, M]]:
    """Return, in lectic order, what a concept of K becomes in ∧K under the rule `any`.

    A concept without the attribute stays. One with it splits into a concept for each part.

    References:
        Xu and Huo, Definition 9. Our copy has lost the formula, so this is a reading.
    """
    if attribute not in concept.intent:
        if not is_concept(finer, *concept):
            raise InputError(f"{concept} does not stay a concept, as it would under the rule 'any'")
        return (concept,)
    rest, parts = concept.intent - {attribute}, parents_of({attribute: parts})
    pieces = {concept_of_attributes(finer, rest | {part}) for part in parts}
    return tuple(sorted(pieces, key=lectic_rank(finer)))


def generalize_concept(concept: Concept[G, M], coarser: Context[G, M]) -> Concept[G, M]:
    """Return what a concept of K becomes in ∨K: the least concept there that has its objects.

    Under the rule `any`, an intent B that meets the group Q becomes (B − Q) ∪ {m}. Any other
    concept keeps its extent, and gains the new attribute m if all of its objects have it.

    References:
        Xu and Huo, Definition 11, corrected.
    """
    return concept_of_objects(coarser, concept.extent)


def parents_of(groups: Mapping[M, Iterable[M]]) -> dict[M, M]:
    """Map each part to its coarse attribute, and refuse groups that overlap or are too small."""
    parent: dict[M, M] = {}
    for coarse, group in groups.items():
        parts = distinct(group, "part")
        if len(parts) < 2:
            raise InputError(f"{coarse!r} needs at least two parts, but has {len(parts)}")
        for part in parts:
            if part in parent:
                raise InputError(f"{part!r} is a part of both {parent[part]!r} and {coarse!r}")
            parent[part] = coarse
    return parent


def _checked_parts(
    context: Context[G, M], attribute: M, parts: Mapping[M, Iterable[G]], rule: Rule
) -> Mapping[M, frozenset[G]]:
    require_mapping(parts, "part", "objects")
    columns = Context.from_columns(parts, context.objects).columns
    parents_of({attribute: columns})
    implied = coarse_extent(columns.values(), rule)
    some, too_few = ("one", "none") if rule == "any" else ("all", "not all")
    for g, row in context.rows.items():
        if attribute in row and g not in implied:
            raise InputError(f"object {g!r} has {attribute!r} but {too_few} of its parts")
        if attribute not in row and g in implied:
            raise InputError(f"object {g!r} lacks {attribute!r} but has {some} of its parts")
    return columns


def _from_columns(context: Context[G, M], columns: list[tuple[M, frozenset[G]]]) -> Context[G, M]:
    distinct([m for m, _ in columns], "attribute")
    return Context.from_columns(dict(columns), context.objects)
