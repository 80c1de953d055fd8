"""State an attribute hierarchy once, and move between its levels. An extension of ours."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from types import MappingProxyType
from typing import Generic, get_args

from refcca import fca
from refcca.errors import InputError, require_choice
from refcca.fca.context import Context, G, M, members_of
from refcca.labels import known
from refcca.limits import MAX_CONCEPTS, advising
from refcca.multilevel.dynamic import update_concepts
from refcca.multilevel.granularity import Rule, generalize_many, parents_of


class Hierarchy(Generic[M]):
    """A forest of attributes, in which each coarse attribute has two or more parts.

    The data is a context of the finest attributes. Level 0 is the coarsest, and each level after
    it refines every attribute that has parts. Attributes outside the forest are in every level.

    Args:
        parts: The parts of each coarse attribute. A part may have parts of its own.
        rule: One rule for all coarse attributes, or a rule for each; the default is `any`.

    Examples:
        >>> K = Context.from_rows({"s1": ["choir"], "s2": ["solo"], "s3": ["sport"]})
        >>> H = Hierarchy({"talent": ["singing", "sport"], "singing": ["choir", "solo"]})
        >>> [H.context(K, level).attributes for level in H.levels]
        [('talent',), ('singing', 'sport'), ('choir', 'solo', 'sport')]
    """

    def __init__(
        self, parts: Mapping[M, Iterable[M]], *, rule: Rule | Mapping[M, Rule] = "any"
    ) -> None:
        groups = members_of(parts, "coarse attribute", "part")
        self._parts = dict(zip(parts, groups, strict=True))
        self._parent = parents_of(self._parts)
        rules = rule if isinstance(rule, Mapping) else dict.fromkeys(parts, rule)
        known(rules, self._parts.keys(), "coarse attribute")
        self._rules: dict[M, Rule] = {m: rules.get(m, "any") for m in parts}
        for given in self._rules.values():
            require_choice("rule", given, get_args(Rule))
        self._depth = {m: len(self.ancestors(m)) for m in self._parts}

    @property
    def parts(self) -> Mapping[M, tuple[M, ...]]:
        """The parts of each coarse attribute."""
        return MappingProxyType(self._parts)

    @property
    def levels(self) -> range:
        """The numbers of the levels, from the coarsest to the finest."""
        return range(max(self._depth.values(), default=-1) + 2)

    def ancestors(self, attribute: M) -> list[M]:
        """Return the attributes above this one, nearest first."""
        above: list[M] = []
        while attribute in self._parent:
            attribute = self._parent[attribute]
            if attribute in above:
                raise InputError(f"{attribute!r} is a part of itself")
            above.append(attribute)
        return above

    def context(
        self, finest: Context[G, M], level: int = 0, *, refine: Iterable[M] = ()
    ) -> Context[G, M]:
        """Return the context at a level, with the attributes in `refine` refined as well."""
        refined = self._refined(level, refine)
        for m in self._parts:
            if m in finest.all_attributes:
                raise InputError(f"{m!r} has parts, so it cannot also be a column of the data")
        for part, m in self._parent.items():
            if part not in self._parts and part not in finest.all_attributes:
                raise InputError(f"{part!r} is a part of {m!r}, but not a column of the data")

        def stage(m: M) -> tuple[int, Rule]:
            return -self._depth[m], self._rules[m]

        context, coarse = finest, [m for m in self._parts if m not in refined]
        for (_, rule), together in groupby(sorted(coarse, key=stage), stage):
            context = generalize_many(context, {m: self._parts[m] for m in together}, rule=rule)
        return context

    def view(
        self, finest: Context[G, M], level: int = 0, *, limit: int | None = MAX_CONCEPTS
    ) -> View[G, M]:
        """Return a level with its concepts, from which to refine and generalise."""
        context = self.context(finest, level)
        with advising("use fewer attributes"):
            concepts = fca.concepts(context, limit=limit)
        return View(self, finest, self._refined(level, ()), context, concepts, limit)

    def _refined(self, level: int, refine: Iterable[M]) -> frozenset[M]:
        require_choice("level", level, tuple(self.levels))
        named = known(refine, self._parts.keys(), "coarse attribute")
        above = (m for m, depth in self._depth.items() if depth < level)
        return named.union(above, *map(self.ancestors, named))

    def __repr__(self) -> str:
        return f"Hierarchy({self._parts!r}, rule={self._rules!r})"


@dataclass(frozen=True, repr=False)
class View(Generic[G, M]):
    """The data at one granularity. Each move updates the concepts by Algorithm 1.

    Attributes:
        hierarchy: The hierarchy.
        finest: The data.
        refined: The coarse attributes that are replaced by their parts.
        context: The context at this granularity.
        concepts: Its concepts, in lectic order.
        limit: The most concepts that a move may give.
    """

    hierarchy: Hierarchy[M]
    finest: Context[G, M]
    refined: frozenset[M]
    context: Context[G, M]
    concepts: Sequence[fca.Concept[G, M]]
    limit: int | None

    def refine(self, *attributes: M) -> View[G, M]:
        """Replace these attributes, and any above them, by their parts."""
        return self._move(self.hierarchy._refined(0, [*self.refined, *attributes]))

    def generalize(self, *attributes: M) -> View[G, M]:
        """Bring these coarse attributes back, in place of everything below them."""
        named = known(attributes, self.hierarchy.parts.keys(), "coarse attribute")
        return self._move(
            frozenset(
                m for m in self.refined - named if named.isdisjoint(self.hierarchy.ancestors(m))
            )
        )

    def to_level(self, level: int) -> View[G, M]:
        """Move to a whole level."""
        return self._move(self.hierarchy._refined(level, ()))

    def _move(self, refined: frozenset[M]) -> View[G, M]:
        context = self.hierarchy.context(self.finest, refine=refined)
        concepts = update_concepts(self.concepts, self.context, context, limit=self.limit)
        return replace(self, refined=refined, context=context, concepts=concepts)

    def __repr__(self) -> str:
        return f"<View: attributes {self.context.attributes}, {len(self.concepts):,} concepts>"
