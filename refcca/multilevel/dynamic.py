"""Dynamic construction (Algorithm 1): update known concepts when attributes change."""

from collections import deque
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic

from refcca.errors import InputError
from refcca.fca import Concept, Context, attribute_concept, concept_of_attributes, lectic_rank
from refcca.fca.context import G, M
from refcca.labels import in_stable_order
from refcca.limits import MAX_CONCEPTS, check_limit
from refcca.multilevel.static import insert_attribute
from refcca.text import printable


@dataclass(frozen=True)
class Step(Generic[G, M]):
    """The state of Algorithm 1 after one of its steps.

    Attributes:
        number: The paper's number, 1 to 5. Step 4 comes once for each new attribute.
        action: What the step did.
        concepts: B(K), the working set.
        candidates: B(K*), the pairs that step 2 sets aside for step 3.
    """

    number: int
    action: str
    concepts: tuple[Concept[G, M], ...]
    candidates: tuple[Concept[G, M], ...] = ()

    def __str__(self) -> str:
        return "\n".join(
            [
                f"Step {self.number}: {self.action}",
                *(f"  {concept}" for concept in self.concepts),
                *(f"  {candidate} set aside" for candidate in self.candidates),
            ]
        )


def update_concepts(
    concepts: Iterable[Concept[G, M]],
    old: Context[G, M],
    new: Context[G, M],
    *,
    limit: int | None = MAX_CONCEPTS,
) -> Sequence[Concept[G, M]]:
    """Return the concepts of `new` in lectic order, given all concepts of `old` in any order.

    The contexts must have the same objects. Their attributes may differ in any way.

    Examples:
        >>> from refcca import fca
        >>> old = Context.from_rows({1: ["b"], 2: ["b"]})
        >>> new = Context.from_rows({1: ["b1"], 2: ["b1", "b2"]})
        >>> print(*update_concepts(fca.concepts(old), old, new))
        ({1, 2}, {b1}) ({2}, {b1, b2})

    References:
        Xu and Huo, Algorithm 1, with steps 2, 3 and 5 corrected.
    """
    (last,) = deque(trace_update(concepts, old, new, limit=limit), maxlen=1)
    return last.concepts


def trace_update(
    concepts: Iterable[Concept[G, M]],
    old: Context[G, M],
    new: Context[G, M],
    *,
    limit: int | None = MAX_CONCEPTS,
) -> Iterator[Step[G, M]]:
    """Run `update_concepts`, and yield the state after each step."""
    removed, added = changed_attributes(old, new)
    concepts = tuple(concepts)
    require_concepts_of(old, concepts)
    yield Step(1, "start", concepts)
    kept, candidates = set_aside(concepts, removed)
    yield Step(2, "remove the old attributes", tuple(kept), tuple(candidates))
    # The concept of an intent is its candidate with the largest extent.
    restored = restore(kept, sorted(candidates, key=lambda pair: -len(pair.extent)))
    yield Step(3, "restore the intents that are missing", tuple(restored))
    yield from _insert_and_finish(restored, added, new, limit)


def update_as_printed(
    concepts: Collection[Concept[G, M]], old: Context[G, M], new: Context[G, M]
) -> Sequence[Concept[G, M]]:
    """Run Algorithm 1 with steps 2 and 3 as printed. The result can be wrong.

    Step 2 drops a candidate with an empty intent, and step 3 takes candidates as they come.
    """
    removed, added = changed_attributes(old, new)
    kept, candidates = set_aside(concepts, removed)
    restored = restore(kept, [candidate for candidate in candidates if candidate.intent])
    *_, last = _insert_and_finish(restored, added, new, MAX_CONCEPTS)
    return last.concepts


def changed_attributes(old: Context[G, M], new: Context[G, M]) -> tuple[frozenset[M], list[M]]:
    """Return M1 and M2: the attributes that go, and those that come.

    An attribute that keeps its name but changes its objects does both.
    """
    if unshared := in_stable_order(old.all_objects ^ new.all_objects):
        raise InputError(f"object {unshared[0]!r} is in only one of the two contexts")
    same = {m for m, column in old.columns.items() if new.columns.get(m) == column}
    return old.all_attributes - same, [m for m in new.attributes if m not in same]


def require_concepts_of(context: Context[G, M], concepts: Collection[Concept[G, M]]) -> None:
    """Refuse a collection that lacks the top, the bottom or an attribute concept.

    That catches an iceberg, and the concepts of another context. A full check would cost as much
    as a rebuild.
    """
    if {*map(type, concepts)} - {Concept}:
        raise InputError("expected Concept values, such as fca.concepts(old) returns")
    landmarks = {concept_of_attributes(context, B) for B in ((), context.attributes)}
    landmarks.update(attribute_concept(context, m) for m in context.attributes)
    if missing := sorted(landmarks.difference(concepts), key=lectic_rank(context)):
        raise InputError(f"these are not the concepts of the old context: {missing[0]} is missing")


def set_aside(
    concepts: Collection[Concept[G, M]], removed: frozenset[M]
) -> tuple[list[Concept[G, M]], list[Concept[G, M]]]:
    """Step 2: return the concepts with no removed attribute, and the others stripped of them."""
    kept, candidates = [], []
    for concept in concepts:
        if removed.isdisjoint(concept.intent):
            kept.append(concept)
        else:
            candidates.append(Concept(concept.extent, concept.intent - removed))
    return kept, candidates


def restore(kept: list[Concept[G, M]], candidates: list[Concept[G, M]]) -> list[Concept[G, M]]:
    """Step 3: add the first candidate for each intent that no kept concept has."""
    by_intent = {concept.intent: concept for concept in kept}
    for candidate in candidates:
        by_intent.setdefault(candidate.intent, candidate)
    return list(by_intent.values())


def _insert_and_finish(
    concepts: list[Concept[G, M]], added: list[M], new: Context[G, M], limit: int | None
) -> Iterator[Step[G, M]]:
    # As in Example 3, a concept with no objects waits until step 5.
    waiting = [concept for concept in concepts if not concept.extent]
    concepts = [concept for concept in concepts if concept.extent]
    for m in added:
        concepts = [c for c in insert_attribute(concepts, m, new.columns[m]) if c.extent]
        check_limit(len(concepts), limit)
        yield Step(4, f"insert {printable(m)}", (*concepts, *waiting))
    if not new.extent(new.attributes):
        concepts.append(Concept(frozenset(), new.all_attributes))
    check_limit(len(concepts), limit)
    yield Step(5, "repair the bottom concept", tuple(sorted(concepts, key=lectic_rank(new))))
