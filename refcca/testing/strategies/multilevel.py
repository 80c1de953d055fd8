"""Hypothesis strategies for attribute hierarchies and changes of attributes."""

from collections.abc import Sequence
from typing import get_args

from hypothesis import strategies as st

from refcca.fca import Context
from refcca.multilevel import Hierarchy, Rule
from refcca.testing.strategies.fca import contexts, subsets

RULES: st.SearchStrategy[Rule] = st.sampled_from(get_args(Rule))


@st.composite
def hierarchies(
    draw: st.DrawFn, attributes: Sequence[str], *, rule: Rule | None = None
) -> Hierarchy[str]:
    """Generate forests over these finest attributes, with coarse attributes c0, c1, ...

    Branches differ in depth, and some attributes stay outside. Without `rule`, rules are mixed.
    """
    roots = list(attributes)
    parts: dict[str, list[str]] = {}
    while len(roots) >= 2 and (not parts or draw(st.booleans())):
        group = draw(st.lists(st.sampled_from(roots), min_size=2, max_size=3, unique=True))
        coarse = f"c{len(parts)}"
        parts[coarse] = group
        roots = [coarse, *(m for m in roots if m not in group)]
    return Hierarchy(parts, rule=rule or {coarse: draw(RULES) for coarse in parts})


@st.composite
def context_changes(
    draw: st.DrawFn, wholes: st.SearchStrategy[Context[str, str]] | None = None
) -> tuple[Context[str, str], Context[str, str]]:
    """Generate an old and a new context on the same objects: some attributes go, and some come.

    Both are cut from one of `wholes`, which are small contexts by default.
    """
    whole = draw(contexts() if wholes is None else wholes)
    removed = draw(subsets(whole.attributes))
    kept = [m for m in whole.attributes if m not in removed]
    added = draw(subsets(kept))
    return whole.restricted_to(whole.all_attributes - {*added}), whole.restricted_to(kept)
