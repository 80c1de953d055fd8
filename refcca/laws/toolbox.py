"""Laws of context operations, scaling, support and stability."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import product
from operator import eq, ge, le
from typing import Any

from refcca import fca
from refcca.fca.scaling import ScaleKind
from refcca.laws.fca import Context, maximal_rectangles, subsets


def simplifying_keeps_the_lattice(context: Context) -> bool:
    """The clarified and the reduced context have isomorphic Hasse diagrams, by networkx."""
    from networkx import is_isomorphic  # Slow to load.

    graph = fca.lattice(context).to_networkx()
    simpler = fca.clarify(context), fca.reduce(context)
    return all(is_isomorphic(graph, fca.lattice(K).to_networkx()) for K in simpler)


def simplifying_leaves_nothing_spare(context: Context) -> bool:
    """Clarifying leaves one label for each row and column; reducing, one for each irreducible."""
    L, clarified, reduced = fca.lattice(context), fca.clarify(context), fca.reduce(context)
    return (
        len(clarified.objects) == len({*context.rows.values()})
        and len(clarified.attributes) == len({*context.columns.values()})
        and {*reduced.objects} == {L.labels(c).objects[0] for c in L.join_irreducibles}
        and {*reduced.attributes} == {L.labels(c).attributes[0] for c in L.meet_irreducibles}
    )


def arrows_are_read_off_the_lattice(context: Context) -> bool:
    """G ↙ m when γg ∧ μm is the only lower cover of γg, and g ↗ m dually."""
    L, down, up = fca.lattice(context), set(), set()
    for g, m in product(context.objects, context.attributes):
        gamma, mu = fca.object_concept(context, g), fca.attribute_concept(context, m)
        if L.lower_covers(gamma) == (L.meet(gamma, mu),):
            down.add((g, m))
        if L.upper_covers(mu) == (L.join(gamma, mu),):
            up.add((g, m))
    return fca.arrows(context) == (frozenset(down), frozenset(up))


def operations_rearrange_the_table(context: Context) -> bool:
    """The dual swaps each concept's sides, the complement negates, and cut parts join again."""
    G, M, part = context.objects, context.attributes, fca.subcontext
    negated = [[not cell for cell in row] for row in context.to_matrix()]
    return (
        {*fca.concepts(fca.dual(context))} == {(B, A) for A, B in fca.concepts(context)}
        and fca.complement(context) == fca.Context.from_matrix(negated, G, M)
        and context == fca.apposition(part(context, G, M[:1]), part(context, G, M[1:]))
        and context == fca.subposition(part(context, G[:1]), part(context, G[1:]))
    )


def scaled_attributes_say_what_they_mean(matrix: Sequence[Sequence[int | None]]) -> bool:
    """An object has `column <= v` exactly when its value is there and at most v, and so on."""
    tests: dict[ScaleKind, dict[str, Any]] = {
        "nominal": {"=": eq},
        "ordinal": {"<=": le},
        "interordinal": {"<=": le, ">=": ge},
    }
    columns = dict(enumerate(zip(*matrix, strict=True)))
    return all(
        fca.scale(matrix, scales=dict.fromkeys(columns, kind)).columns
        == {
            f"{j} {sign} {v}": {g for g, x in enumerate(cells) if x is not None and test(x, v)}
            for j, cells in columns.items()
            for (sign, test), v in product(signs.items(), {*cells} - {None})
        }
        for kind, signs in tests.items()
    )


def support_only_filters(context: Context) -> bool:
    """A pruned search finds just the frequent concepts, covers and premises of the full one."""
    L, size = fca.lattice(context), len(context.objects)
    return all(
        [*iceberg] == [c for c in L if len(c.extent) >= n]
        and [*iceberg.covers] == [(x, y) for x, y in L.covers if len(x.extent) >= n]
        and all(
            [*find(context, min_support=n)]
            == [P for P in find(context) if len(context.extent(P)) >= n]
            for find in (fca.pseudo_intents, fca.proper_premises)
        )
        for n in range(1, size + 1)
        for iceberg in [fca.lattice(context, min_support=n)]
    )


def stability_counts_the_generating_subsets(context: Context) -> bool:
    """It is the share of the extent's subsets that derive the intent."""
    counts = Counter(map(context.intent, subsets(context.objects)))
    return fca.stability(context) == {
        c: Fraction(counts[c.intent], 2 ** len(c.extent)) for c in maximal_rectangles(context)
    }
