"""How many concepts and rules survive each choice of α and β. This is ours, not the paper's."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction

from refcca.errors import InputError
from refcca.fca.context import G, M
from refcca.fca.rules import MAX_RULES, Share, exact_share
from refcca.fca.support import Support
from refcca.text import aligned
from refcca.tolerance.association import RuleFilter, rule_pairs
from refcca.tolerance.concepts import frequent_concepts
from refcca.tolerance.context import WINDOW, IncompleteContext, Window, incidence
from refcca.tolerance.measures import gamma

GRID = (0, 0.5, 0.6, 0.7, 0.8, 0.9, 1)
"""The default values of α and of β. Little is dropped below 0.5 unless most cells are missing."""


@dataclass(frozen=True)
class Sweep:
    """Counts over α × β. Print it to read it.

    Attributes:
        alphas: The values of α, increasing.
        betas: The values of β, increasing.
        concepts: `concepts[i][j]` counts the compatible concepts at `alphas[i]` and `betas[j]`.
        rules: The same for the rules.
    """

    alphas: tuple[Fraction, ...]
    betas: tuple[Fraction, ...]
    concepts: tuple[tuple[int, ...], ...]
    rules: tuple[tuple[int, ...], ...]

    @property
    def counts(self) -> Mapping[str, tuple[tuple[int, ...], ...]]:
        """The two tables, by name."""
        return {"concepts": self.concepts, "rules": self.rules}

    def records(self) -> Iterator[dict[str, float]]:
        """Yield each point of the grid as plain data, for JSON or a data frame."""
        for i, alpha in enumerate(self.alphas):
            for j, beta in enumerate(self.betas):
                counts = {name: table[i][j] for name, table in self.counts.items()}
                yield {"alpha": float(alpha), "beta": float(beta), **counts}

    def __str__(self) -> str:
        header = [f"β={float(beta):g}" for beta in self.betas]
        labels = [f"α={float(alpha):g}" for alpha in self.alphas]
        return "\n\n".join(
            aligned([[name, *header], *([a, *row] for a, row in zip(labels, table, strict=True))])
            for name, table in self.counts.items()
        )


def exact_grid(values: Iterable[Share], name: str) -> tuple[Fraction, ...]:
    """Return a parameter's distinct values exactly, in increasing order."""
    if isinstance(values, str) or not isinstance(values, Iterable):
        raise InputError(f"{name}s must be a list of numbers from 0 to 1, not {values!r}")
    if grid := sorted({exact_share(value, name) for value in values}):
        return tuple(grid)
    raise InputError(f"{name}s must have at least one value")


def sweep(
    context: IncompleteContext[G, M],
    alphas: Iterable[Share] = GRID,
    betas: Iterable[Share] = GRID,
    threshold: Share = 0,
    window: Window = WINDOW,
    *,
    min_support: Support = 0,
    min_confidence: Share = 0,
    max_reliance: Share = 1,
    limit: int | None = MAX_RULES,
) -> Sweep:
    """Count what `compatible_concepts` and `compatible_rules` would give at each α and β.

    Concepts and rules are enumerated once. A rule survives when both of its concepts do.

    Raises:
        LimitError: If there are more than `limit` concepts, or rules, before any is dropped.
    """
    rows, columns = exact_grid(alphas, "alpha"), exact_grid(betas, "beta")
    wanted = RuleFilter.of(min_confidence, max_reliance)
    found = frequent_concepts(incidence(context, threshold, window), min_support, limit)
    pairs = rule_pairs(context, found, wanted, limit)
    concepts, rules = [], []
    for alpha in rows:
        gammas = [gamma(context, concept, alpha) for concept in found]
        kept = [{i for i, γ in enumerate(gammas) if γ >= beta} for beta in columns]
        concepts.append(tuple(map(len, kept)))
        rules.append(tuple(sum(map(survivors.issuperset, pairs)) for survivors in kept))
    return Sweep(rows, columns, tuple(concepts), tuple(rules))
