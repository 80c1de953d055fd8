"""Vectors for classical formal concept analysis."""

from refcca.examples import multilevel
from refcca.fca import Context
from refcca.testing.operation import Case, context_case
from refcca.testing.strategies import labelled
from refcca.testing.vectors import Vector


def crosses(table: str) -> Case:
    """Return the case of a context written as `X./.X`."""
    rows = [[cell == "X" for cell in row] for row in table.split("/")]
    return context_case(labelled(rows, len(rows[0])))


EDGES = [
    ("nothing", context_case(labelled([], 0)), "Assuming that a context has a row or a column."),
    ("no-objects", context_case(labelled([], 2)), "Reading the width from the first row."),
    ("no-attributes", crosses("/"), "Assuming that a context has a column."),
    ("blank", crosses("../.."), "Building only on the crosses, when there are none."),
    ("full", crosses("XX/XX"), "Assuming that something tells two objects or attributes apart."),
    ("repeats", crosses("XX../XX../..XX/..XX"), "Mishandling equal rows or equal columns."),
    ("chain", crosses("XXX/.XX/..X"), "Assuming that no row contains another."),
    ("contranominal", crosses(".XXX/X.XX/XX.X/XXX."), "Pruning when every set is closed."),
    ("row-65", crosses("X./" * 64 + ".X"), "Keeping a set of objects in one 64-bit word."),
    (
        "column-65",
        crosses("X" * 64 + "./" + "X" * 65 + "/" + "." * 64 + "X"),
        "Keeping a set of attributes in one 64-bit word.",
    ),
    (
        "awkward-labels",
        context_case(Context.from_rows({"学生 1": ["a,b", "a"], 'x"y': ["a", "b"]})),
        "Joining labels into one string, or assuming that they are ASCII.",
    ),
]
"""Edge cases for any operation whose arguments are one context."""

_TABLE_3 = context_case(multilevel.TABLE_3)

VECTORS = [
    *(Vector(operation, *edge) for operation in ("concepts", "covers") for edge in EDGES),
    Vector(
        "concepts",
        "multilevel-example-1",
        context_case(multilevel.TABLE_2),
        "Leaving out a top with no attributes or a bottom with no objects.",
    ),
    Vector("concepts", "multilevel-example-2", _TABLE_3, "Listing only the attribute concepts."),
    Vector(
        "concepts",
        "multilevel-concept-bound",
        context_case(multilevel.ALL_SUBSETS_ARE_INTENTS),
        "Allowing for fewer than 2ⁿ concepts on n attributes, as printed.",
    ),
    Vector(
        "concepts",
        "multilevel-property-2",
        context_case(multilevel.MORE_CONCEPTS_WHEN_COARSER),
        "Missing one of the seven concepts that become eight when p and q are generalised.",
    ),
    Vector(
        "covers",
        "long-step",
        crosses("XX../XX../..XX/..XX"),
        "Assuming that a cover adds exactly one attribute or one object.",
    ),
    *(
        Vector(operation, name, {**_TABLE_3, "chosen": chosen}, catches)
        for operation, two in [("common_attributes", ["s1", "s3"]), ("common_objects", ["a", "b1"])]
        for name, chosen, catches in [
            ("none-chosen", [], "Deriving nothing from the empty set, instead of everything."),
            ("two-chosen", two, "Taking the union instead of the intersection."),
        ]
    ),
]
