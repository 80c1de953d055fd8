"""Operations of the FCA toolbox."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Any

from hypothesis import strategies as st

from refcca import fca
from refcca.engines import Engine, on_engine
from refcca.fca.residuated import CHAINS
from refcca.labels import as_labels
from refcca.testing.judges import (
    differences,
    same_items,
    same_measures,
    same_set,
    same_set_pairs,
    set_pairs,
    show_measures,
    show_set,
    show_set_pairs,
)
from refcca.testing.operation import (
    Case,
    Labels,
    Operation,
    Rows,
    case_context,
    plain,
    plain_concepts,
)
from refcca.testing.operations.fca import ALL_CASES, SMALL_CASES
from refcca.testing.strategies import subsets
from refcca.testing.strategies.toolbox import tables
from refcca.text import braces

_context = fca.Context.from_matrix


def _listed(pairs: Iterable[tuple[frozenset[Any], frozenset[Any]]], order: Labels) -> list[Any]:
    return [[plain(side, order) for side in pair] for pair in pairs]


def canonical_basis(engine: Engine, objects: Labels, attributes: Labels, rows: Rows) -> list[Any]:
    """Return (P, P″ − P) for each pseudo-intent P, whether or not an object has P.

    A pseudo-intent is not closed, but contains Q″ for each pseudo-intent Q strictly inside it.
    """
    K = _context(rows, objects, attributes)
    return _listed(on_engine(engine, fca.canonical_basis)(K), attributes)


def direct_basis(engine: Engine, objects: Labels, attributes: Labels, rows: Rows) -> list[Any]:
    """Return (P, C) for each proper premise P. C is what P implies and no proper subset does."""
    return _listed(fca.direct_basis(_context(rows, objects, attributes)), attributes)


def minimal_generators(
    engine: Engine, objects: Labels, attributes: Labels, rows: Rows
) -> list[Any]:
    """Return (P, P″) for each set of attributes P that has no proper subset with its closure."""
    return _listed(fca.minimal_generators(_context(rows, objects, attributes)).items(), attributes)


def close_under(engine: Engine, implications: list[Any], chosen: Labels) -> list[Any]:
    """Return the least superset of `chosen` that respects each (premise, conclusion) pair."""
    return sorted(fca.close_under(implications, chosen))


def frequent_concepts(
    engine: Engine, objects: Labels, attributes: Labels, rows: Rows, min_objects: int
) -> list[Any]:
    """Return each concept with at least `min_objects` objects, as (extent, intent)."""
    K = _context(rows, objects, attributes)
    found = on_engine(engine, fca.concepts)(K, min_support=min_objects)
    return plain_concepts(found, objects, attributes)


def luxenburger_basis(
    engine: Engine, objects: Labels, attributes: Labels, rows: Rows, min_objects: int
) -> list[Any]:
    """Return (premise, conclusion, support, confidence) for each cover (A₁, B₁) < (A₂, B₂).

    These are B₂, B₁ − B₂, |A₁| / |G| and |A₁| / |A₂|. A₁ has at least `min_objects` objects.
    """
    K = _context(rows, objects, attributes)
    return [
        [
            plain(rule.premise, attributes),
            plain(rule.conclusion, attributes),
            float(rule.support),
            float(rule.confidence),
        ]
        for rule in on_engine(engine, fca.luxenburger_basis)(K, min_support=min_objects)
    ]


def stability(engine: Engine, objects: Labels, attributes: Labels, rows: Rows) -> list[Any]:
    """Return (A, B, s) for each concept, where s is the share of the subsets C ⊆ A with C′ = B."""
    found = fca.stability(_context(rows, objects, attributes)).items()
    return [[plain(A, objects), plain(B, attributes), float(s)] for (A, B), s in found]


def arrows(engine: Engine, objects: Labels, attributes: Labels, rows: Rows) -> list[Any]:
    """Return (g, m, "down") for each g ↙ m and (g, m, "up") for each g ↗ m. Both may hold."""
    found = fca.arrows(_context(rows, objects, attributes))._asdict()
    return sorted([g, m, way] for way, pairs in found.items() for g, m in pairs)


def clarify_context(engine: Engine, objects: Labels, attributes: Labels, rows: Rows) -> list[Any]:
    """Return (objects, attributes) with one object for each distinct row, and dually."""
    K = fca.clarify(_context(rows, objects, attributes))
    return [[*K.objects], [*K.attributes]]


def reduce_context(engine: Engine, objects: Labels, attributes: Labels, rows: Rows) -> list[Any]:
    """Return the (objects, attributes) that stay when the context is clarified and reduced."""
    K = fca.reduce(_context(rows, objects, attributes))
    return [[*K.objects], [*K.attributes]]


def scale_column(engine: Engine, values: list[int], kind: Any) -> list[Any]:
    """Return, for each attribute of the scaled column, the positions from 0 that have it.

    For each distinct value v, `nominal` has the attribute = v, `ordinal` has ≤ v, and
    `interordinal` has both ≤ v and ≥ v.
    """
    K = fca.scale([[v] for v in values], scales={0: kind})
    return [sorted(column) for column in K.columns.values()]


def graded_concepts(engine: Engine, logic: str, top: int, grades: list[list[int]]) -> list[Any]:
    """Return every graded concept, as (the objects' grades, the attributes' grades).

    `logic` is `lukasiewicz` or `godel`, and `grades` has a row for each object. A grade is a
    whole number k from 0 to `top`, and stands for the truth value k / `top`.
    """
    degrees = [[Fraction(k, top) for k in row] for row in grades]
    K = fca.GradedContext.from_matrix(CHAINS[logic](top + 1), degrees)
    found = on_engine(engine, fca.graded_lattice)(K).concepts
    return [[[int(d * top) for d in side.values()] for side in concept] for concept in found]


def same_implications(case: Case, expected: Any, received: Any) -> str | None:
    """The same implications are right in any order. A conclusion may repeat its premise."""
    return same_set_pairs(case, expected, [(P, C - P) for P, C in set_pairs(received)])


def same_rows_and_columns(case: Case, expected: Any, received: Any) -> str | None:
    """Any order is right, and any one of equal rows or of equal columns may stay."""
    K = case_context(case)
    sides = zip(("row", "column"), (K.rows, K.columns), expected, received, strict=True)
    for kind, lines, *answers in sides:
        wanted, got = ([lines[x] for x in as_labels(a, "label")] for a in answers)
        if fault := differences(wanted, got, braces):
            return f"among the {kind}s, {fault}"
    return None


def _with_support(case: Case) -> st.SearchStrategy[Case]:
    return st.integers(0, len(case["objects"])).map(lambda n: {**case, "min_objects": n})


def _graded(top: int) -> st.SearchStrategy[Case]:
    grades = tables(st.integers(0, top), max_rows=3)
    return st.builds(
        lambda logic, grades: {"logic": logic, "top": top, "grades": grades},
        st.sampled_from([*CHAINS]),
        grades,
    )


_SUPPORTED = [cases.flatmap(_with_support) for cases in ALL_CASES]
_SOME = subsets([f"m{j}" for j in range(6)])
_SYSTEMS = st.builds(
    lambda implications, chosen: {"implications": implications, "chosen": chosen},
    st.lists(st.lists(_SOME.map(lambda side: side[:2]), min_size=2, max_size=2), max_size=8),
    _SOME,
)
_COLUMNS = st.builds(
    lambda values, kind: {"values": values, "kind": kind},
    st.lists(st.integers(-2, 12), min_size=1, max_size=7),
    st.sampled_from(["nominal", "ordinal", "interordinal"]),
)


OPERATIONS = [
    Operation(canonical_basis, "fca/canonical-basis", ALL_CASES, same_implications, show_set_pairs),
    Operation(direct_basis, "fca/proper-premises", SMALL_CASES, same_implications, show_set_pairs),
    Operation(
        minimal_generators, "fca/minimal-generators", SMALL_CASES, same_set_pairs, show_set_pairs
    ),
    Operation(close_under, "fca/entailment", [_SYSTEMS], same_set, show_set),
    Operation(frequent_concepts, "fca/minimum-support", _SUPPORTED, same_set_pairs, show_set_pairs),
    Operation(
        luxenburger_basis,
        "fca/association-rules",
        _SUPPORTED[:2],
        same_measures("support", "confidence"),
        show_measures,
    ),
    Operation(stability, "fca/stability", ALL_CASES, same_measures("stability"), show_measures),
    Operation(arrows, "fca/reduction", SMALL_CASES, same_items(tuple)),
    Operation(clarify_context, "fca/reduction", SMALL_CASES, same_rows_and_columns),
    Operation(reduce_context, "fca/reduction", SMALL_CASES, same_rows_and_columns),
    Operation(scale_column, "fca/scaling", [_COLUMNS], same_items(lambda c: tuple(sorted(c)))),
    Operation(
        graded_concepts,
        "fca/graded-concepts",
        [st.integers(1, 4).flatmap(_graded)],
        same_items(lambda concept: tuple(map(tuple, concept))),
    ),
]
