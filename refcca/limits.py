"""Default limits on results that can grow exponentially."""

from collections.abc import Iterator
from contextlib import contextmanager

from refcca.errors import LimitError

MAX_CONCEPTS = 1_000_000
"""The most concepts that a search finds before it refuses."""

MAX_PREMISES = 250_000
"""The most sets of attributes that a search for implications visits."""

MAX_GRADED_CONCEPTS = 100_000
"""The most graded concepts. Each holds a degree for every object and attribute."""

MAX_CHAIN = 101
"""The most truth values in a chain. A graded search holds their square for each cell."""

MAX_STABILITIES = 20_000
"""The most concepts whose stability is computed. The time grows with their square."""

MAX_VALUES = 1_000
"""The most different values in a column that is scaled."""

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
        raise _refusal(f"there are more than {limit:,} {things}", advice)


def check_premises(
    count: int, limit: int | None, things: str = "intents and pseudo-intents"
) -> None:
    """Refuse a search for implications that has visited too many sets."""
    advice = "use fewer attributes, set a minimum support (min_support=, --min-support)"
    check_limit(count, limit, things, advice)


@contextmanager
def advising(advice: str) -> Iterator[None]:
    """Give this advice if a search in the block passes its limit, in place of the search's own."""
    try:
        yield
    except LimitError as error:
        raise _refusal(error.args[0], advice) from None


def _refusal(excess: str, advice: str) -> LimitError:
    return LimitError(
        excess, f"{advice}, or raise the limit (limit= in Python, --limit on the command line)"
    )
