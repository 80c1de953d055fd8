"""Progress bars for long jobs."""

from collections.abc import Iterable
from typing import TypeVar

Item = TypeVar("Item")


def tracked(items: Iterable[Item], description: str, show: bool) -> Iterable[Item]:
    """Iterate, with a bar on standard error if `show` is set and that is a terminal."""
    if not show:
        return items
    from tqdm import tqdm  # Slow to load.

    return tqdm(items, description, leave=False, disable=None)
