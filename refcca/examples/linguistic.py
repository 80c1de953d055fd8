"""The examples and tables of Pang et al. (2022), and the witnesses of our errata."""

from typing import NamedTuple

from refcca.fca import Context
from refcca.linguistic import Algebra, LinguisticContext


def _context(attributes: str, *rows: str) -> Context[int, str]:
    return Context.from_rows({g: [*row] for g, row in enumerate(rows, start=1)}, [*attributes])


SIX_VALUES = Algebra(3)
"""L_V(3×2), the algebra of the paper's experiments."""

TABLE_2_CUT = _context("abcde", "bc", "abce", "ae", "acd", "cd")
"""Table 2 at λ = (h₂, c₂). Our copy lacks the table, but Examples 3 and 4 determine this cut."""

EXAMPLE_3_LINKED = frozenset({("abce", "2"), ("bc", "12"), ("cd", "45"), ("acd", "4"), ("ae", "3")})
"""P, as printed."""


class Run(NamedTuple):
    """One run of Example 4.

    Attributes:
        scan_root: Whether it scans the root.
        tried: The attributes that it tries, in order.
        deleted: Those of them that go.
        at: For each try, the attributes of the node whose child adds the attribute. Those of
            the third try are ours, and so are the last run's, which the paper does not spell out.
        reduct: The result.
    """

    scan_root: bool
    tried: tuple[str, ...]
    deleted: tuple[str, ...]
    at: tuple[str, ...]
    reduct: frozenset[str]


EXAMPLE_4 = (
    Run(True, (*"acae",), (*"ce",), ("", "", "", "a"), frozenset("abd")),
    Run(True, (*"acad",), (*"cd",), ("", "", "", "a"), frozenset("abe")),
    Run(False, (*"be",), (*"be",), ("c", "a"), frozenset("acd")),
    Run(False, (*"de",), (*"de",), ("c", "a"), frozenset("abc")),
)
"""The runs that give D₁ to D₄."""

FIGURES = {6: "a", 7: "c", 8: "ac", 9: "ce", 10: "cd", 11: "b", 12: "be", 13: "de"}
"""The attributes that each of Figures 6 to 13 leaves out."""

TRUSTS = tuple(map(SIX_VALUES.parse, ["h3c2", "h1c1", "h1c2"]))
"""The three values of λ in Tables 5 and 6."""


class Printed(NamedTuple):
    """A data set's size in Tables 3 and 4, and its figures in Tables 5 and 6 for each λ."""

    objects: int
    attributes: int
    nodes: tuple[int, int, int]
    diagram_seconds: tuple[float, float, float]
    reduced: tuple[int, int, int]
    llar_seconds: tuple[float, float, float]


EXPERIMENTS = {
    "iris": Printed(
        4, 150, (90, 153, 197), (0.0144, 0.0640, 0.0792), (77, 105, 99), (0.0182, 0.0703, 0.1079)
    ),
    "glass": Printed(
        9, 214, (236, 677, 452), (0.0429, 0.4472, 0.3583), (106, 165, 194), (0.0609, 0.4771, 0.4613)
    ),
    "ionosphere": Printed(
        33,
        351,
        (1324, 3437, 4533),
        (1.1174, 5.6007, 9.8700),
        (92, 297, 286),
        (1.4021, 6.4741, 11.9974),
    ),
    "wine_quality_red": Printed(
        11,
        1599,
        (606, 3288, 6165),
        (0.6512, 50.5852, 245.3209),
        (146, 1368, 1420),
        (1.9522, 55.6815, 272.3314),
    ),
}
"""Tables 3 to 6, as printed."""

MISSED_BY_THE_SCAN = _context("abc", "", "ac", "bc", "abc")
"""However ties are broken, the scan keeps all three attributes, though {a, b} is a reduct."""

UNUSED_ATTRIBUTE = _context("a", "")
"""No node has a, so the scan never meets it."""

SHORTER_REDUCT = _context("abcd", "", "a", "bc", "acd")
"""LLAR keeps {a, b, d}, though {a, c} is a reduct too."""

MORE_NODES_AT_HIGHER_TRUST = LinguisticContext.from_matrix(
    SIX_VALUES, [["h3c2", "h3c2"], ["h3c2", "h3c1"], ["h3c1", "h3c2"]]
)
"""Three nodes at the least λ, and four at the greatest."""
