"""The tables and examples of Xu and Huo, and the witnesses of our errata."""

from refcca.fca import Concept, Context


def _concepts(*pairs: str) -> frozenset[Concept[str, str]]:
    """Read pairs written as `s1 s3 | a b`."""
    sides = (pair.split("|") for pair in pairs)
    return frozenset(Concept(frozenset(A.split()), frozenset(B.split())) for A, B in sides)


def _context(attributes: str, *rows: str) -> Context[str, str]:
    named = {f"s{i}": row.split() for i, row in enumerate(rows, start=1)}
    return Context.from_rows(named, attributes.split())


TABLE_1 = {
    "s1": ("excellent", "singing", "fail"),
    "s2": ("not excellent", "sport", "pass"),
    "s3": ("excellent", "sport", "fail"),
    "s4": ("not excellent", "singing", "pass"),
    "s5": ("not excellent", "none", "pass"),
}
"""Each student's grades (成绩), talent (特长) and verbal expression (语言表达)."""

TABLE_2 = _context("a b c", "a b", "b c", "a b", "b c", "c")
"""Excellent grades (a), a talent (b) and a pass in verbal expression (c)."""

TABLE_3 = _context("a b1 b2 c", "a b2", "b2 c", "a b1", "b1 c", "c")
"""Table 2 with b refined into b1 and b2."""

EXAMPLE_1 = _concepts(
    "s1 s3 | a b", "s1 s2 s3 s4 | b", "s2 s4 | b c", "s2 s4 s5 | c", "| a b c", "s1 s2 s3 s4 s5 |"
)
"""The concepts of Table 2, as printed."""

EXAMPLE_2 = _concepts(
    *("s1 s2 | b2", "s1 s3 | a", "s3 s4 | b1", "s2 s4 s5 | c", "s1 | a b2", "s2 | b2 c"),
    *("s3 | a b1", "s4 | b1 c", "s1 s2 s3 s4 s5 |", "| a b1 b2 c"),
)
"""The concepts of Table 3, as printed."""

_STEP_2 = _concepts("s2 s4 s5 | c", "s1 s2 s3 s4 s5 |")
_STEP_3 = _STEP_2 | _concepts("s1 s3 | a", "| a c")
_WITH_B1 = _STEP_3 | _concepts("s4 | c b1", "s3 | a b1", "s3 s4 | b1")
_WITH_B2 = _WITH_B1 | _concepts("s1 s2 | b2", "s1 | a b2", "s2 | b2 c")

EXAMPLE_3 = (1, EXAMPLE_1), (2, _STEP_2), (3, _STEP_3), (4, _WITH_B1), (4, _WITH_B2), (5, EXAMPLE_2)
"""Each step's number, and B(K) as printed after it."""

EXAMPLE_3_CANDIDATES = _concepts("s1 s3 | a", "s2 s4 | c", "| a c")
"""B(K*) as the six items of step 2 build it."""

EXAMPLE_3_CANDIDATES_AS_SUMMARISED = _concepts("s1 s3 | a", "s2 s4 |", "| a c")
"""B(K*) as the summary of step 2 prints it."""

SMALLEST_GAIN_WHEN_COARSER = _context("p q r s", "p r", "q s", "")
"""Four concepts, which become five when p and q are generalised. No witness is smaller."""

MORE_CONCEPTS_WHEN_COARSER = _context("p q r s", "p r", "q s", "r s")
"""Seven concepts, which become eight likewise, though no two columns are equal."""

KNOWN_EXTENT = _context("a m", "a m", "")
"""Inserting m here breaks Definition 7 as printed."""

ONE_PART = _context("b1 b2", "b1")
"""Under the rule `all`, this refinement changes a concept that lacks the refined attribute."""

LOST_TOP = _context("b", "b"), ONE_PART
"""A refinement on which step 2, as printed, loses the top concept."""

WRONG_CANDIDATE = _context("a p q", "a p"), _context("a m", "a m")
"""A generalisation on which step 3, as printed, fails if the bottom concept is listed first."""

ALL_SUBSETS_ARE_INTENTS = _context("a", "")
"""One attribute and 2¹ concepts."""
