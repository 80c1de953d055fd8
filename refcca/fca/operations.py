"""Make contexts from contexts. Labels keep their order."""

from collections.abc import Iterable
from typing import Generic, NamedTuple

from refcca.errors import InputError
from refcca.fca.context import Context, G, M
from refcca.labels import in_stable_order, known
from refcca.text import braces


class Arrows(NamedTuple, Generic[G, M]):
    """The pairs (g, m) with g ↙ m, and those with g ↗ m."""

    down: frozenset[tuple[G, M]]
    up: frozenset[tuple[G, M]]


def dual(context: Context[G, M]) -> Context[M, G]:
    """Return (M, G, I⁻¹), whose lattice is this one upside down."""
    return context.transposed()


def complement(context: Context[G, M]) -> Context[G, M]:
    """Return the context with crosses and blanks exchanged."""
    rows = {g: context.all_attributes - row for g, row in context.rows.items()}
    return Context.from_rows(rows, context.attributes)


def subcontext(
    context: Context[G, M],
    objects: Iterable[G] | None = None,
    attributes: Iterable[M] | None = None,
) -> Context[G, M]:
    """Return the context with only these objects and attributes. `None` keeps all."""
    if objects is not None:
        kept = known(objects, context.all_objects, "object")
        rows = {g: row for g, row in context.rows.items() if g in kept}
        context = Context.from_rows(rows, context.attributes)
    return context if attributes is None else context.restricted_to(attributes)


def apposition(left: Context[G, M], right: Context[G, M]) -> Context[G, M]:
    """Put contexts with the same objects, and no attribute in common, side by side."""
    _require_same(left.all_objects, right.all_objects, "objects")
    rows = tuple(row | right.rows[g] for g, row in left.rows.items())
    return Context(left.objects, left.attributes + right.attributes, rows)


def subposition(upper: Context[G, M], lower: Context[G, M]) -> Context[G, M]:
    """Put contexts with the same attributes, and no object in common, one above the other."""
    _require_same(upper.all_attributes, lower.all_attributes, "attributes")
    rows = upper.object_intents + lower.object_intents
    return Context(upper.objects + lower.objects, upper.attributes, rows)


def clarify(context: Context[G, M]) -> Context[G, M]:
    """Keep the first of each group of equal rows, and of equal columns."""
    objects = {context.rows[g]: g for g in reversed(context.objects)}
    attributes = {context.columns[m]: m for m in reversed(context.attributes)}
    return subcontext(context, objects.values(), attributes.values())


def arrows(context: Context[G, M]) -> Arrows[G, M]:
    """Return the arrow relations.

    g ↙ m when g lacks m, but every object with a strictly larger row has it. Dually, g ↗ m when
    g lacks m, but has every attribute with a strictly larger column.
    """
    up = frozenset((g, m) for m, g in _down_arrows(dual(context)))
    return Arrows(_down_arrows(context), up)


def reduce(context: Context[G, M]) -> Context[G, M]:
    """Clarify, and drop each row or column that is an intersection of others.

    Those that stay are those with an arrow: ↙ for an object, and ↗ for an attribute.
    """
    clarified = clarify(context)
    down, up = arrows(clarified)
    return subcontext(clarified, {g for g, _ in down}, {m for _, m in up})


def _down_arrows(context: Context[G, M]) -> frozenset[tuple[G, M]]:
    rows = context.rows

    def larger(g: G) -> set[G]:
        return {h for h in context.extent(rows[g]) if rows[h] != rows[g]}

    return frozenset((g, m) for g in rows for m in context.intent(larger(g)) - rows[g])


def _require_same(first: frozenset[G], second: frozenset[G], kind: str) -> None:
    if odd := in_stable_order(first ^ second):
        raise InputError(f"the contexts need the same {kind}, but only one has {braces(odd[:5])}")
