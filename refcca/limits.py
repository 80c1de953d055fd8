"""Default limits on results that can grow exponentially."""

from refcca.errors import LimitError

MAX_CONCEPTS = 1_000_000
"""The most concepts that a search finds before it refuses."""

KEEP_FREQUENT = (
    "use fewer attributes, keep only the frequent concepts "
    "(min_support= in Python, refcca lattice --min-support)"
)
"""Advice from a search that can prune by support."""


def check_limit(
    count: int, limit: int | None, things: str = "concepts", advice: str = "use fewer attributes"
) -> None:
    """Refuse a count above the limit. `None` means that there is no limit."""
    if limit is not None and count > limit:
        raise LimitError(
            f"there are more than {limit:,} {things}; {advice}, "
            "or raise the limit (limit= in Python, --limit on the command line)"
        )
