"""The real-coded genetic algorithm (RCGA), over any function that scores a whole population.

The paper names the algorithm and gives none of its operators, so these are ours.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import inf
from random import Random

from refcca.errors import InputError
from refcca.fcm.checks import number, whole
from refcca.progress import tracked

Genes = Sequence[float]
Bounds = Sequence[tuple[float, float]]
"""The least and greatest value of each gene. Where they are equal, the gene is fixed."""

Losses = Callable[[Sequence[Genes]], Sequence[float]]
"""A batch fitness function: it returns a loss for each candidate, and lower is fitter."""

TOURNAMENT = 3
CROSSOVER_RATE = 0.9


@dataclass(frozen=True)
class Search:
    """The size and seed of a search by `evolve` or `swarm`.

    Attributes:
        population: How many candidates there are at a time.
        generations: The most times that they are replaced or moved.
        seed: Fixes every random choice.
        progress: Whether to show a progress bar on a terminal.
    """

    population: int = 100
    generations: int = 300
    seed: int = 0
    progress: bool = False

    def __post_init__(self) -> None:
        for name, least in [("population", 2), ("generations", 0), ("seed", 0)]:
            object.__setattr__(self, name, whole(name, getattr(self, name), least))


SEARCH = Search()


@dataclass(frozen=True)
class Optimum:
    """The best genes found, and the best loss at the start and after each generation."""

    genes: tuple[float, ...]
    history: tuple[float, ...]

    @property
    def loss(self) -> float:
        """The loss of the genes."""
        return self.history[-1]


def evolve(
    losses: Losses,
    bounds: Bounds,
    search: Search = SEARCH,
    *,
    start: Sequence[Genes] = (),
    goal: float = -inf,
) -> Optimum:
    """Minimise a loss by tournaments of three, blend crossover, mutation and one elite.

    Args:
        losses: Scores a whole population in one call.
        bounds: The range of each gene.
        search: The size and seed of the search.
        start: Candidates for the first population. The rest are drawn at random.
        goal: A loss that is low enough to stop at.

    Examples:
        >>> best = evolve(lambda all: [(x - 0.3) ** 2 for (x,) in all], [(-1, 1)], Search(20, 30))
        >>> round(best.genes[0], 3)
        0.3
    """
    require_bounds(bounds)
    random = Random(search.seed)
    population = [clipped(genes, bounds) for genes in start[: search.population]]
    population += [random_genes(bounds, random) for _ in range(search.population - len(population))]
    scores = scored(losses, population)
    history = [min(scores)]
    free = [i for i, (low, high) in enumerate(bounds) if low < high]

    def parent() -> list[float]:
        rivals = random.choices(range(len(population)), k=TOURNAMENT)
        return population[min(rivals, key=scores.__getitem__)]

    def child(age: float) -> list[float]:
        crossed = random.random() < CROSSOVER_RATE
        genes = crossover(parent(), parent(), bounds, random) if crossed else parent().copy()
        i = random.choice(free)
        genes[i] = mutate(genes[i], bounds[i], age, random)
        return genes

    for generation in tracked(range(search.generations), "evolving", search.progress):
        if history[-1] <= goal or not free:
            break
        elite = population[scores.index(history[-1])]
        children = [child(generation / search.generations) for _ in population[1:]]
        population, scores = [elite, *children], [history[-1], *scored(losses, children)]
        history.append(min(scores))
    return Optimum(tuple(population[scores.index(history[-1])]), tuple(history))


def crossover(first: Genes, second: Genes, bounds: Bounds, random: Random) -> list[float]:
    """Draw each gene from its parents' interval, widened by half at each end (BLX-0.5)."""
    draw = random.random
    blend = [a + (b - a) * (2 * draw() - 0.5) for a, b in zip(first, second, strict=True)]
    return clipped(blend, bounds)


def mutate(gene: float, bounds: tuple[float, float], age: float, random: Random) -> float:
    """Move a gene by one of three mutations. `age` runs from 0 to 1 during the search.

    Random mutation draws afresh. Non-uniform mutation moves towards either bound, by less as
    the search ages. Mühlenbein's mutation makes a step that is usually tiny.
    """
    low, high = bounds
    match random.choice(("random", "non-uniform", "Mühlenbein")):
        case "random":
            moved = random.uniform(low, high)
        case "non-uniform":
            share = 1 - random.random() ** ((1 - age) ** 5)
            moved = gene + (random.choice(bounds) - gene) * share
        case _:
            share = sum(2.0**-k for k in range(16) if random.random() < 1 / 16)
            moved = gene + random.choice((-0.1, 0.1)) * (high - low) * share
    return min(max(moved, low), high)


def random_genes(bounds: Bounds, random: Random) -> list[float]:
    """Draw each gene uniformly from its range."""
    return [random.uniform(low, high) for low, high in bounds]


def clipped(genes: Genes, bounds: Bounds) -> list[float]:
    """Move each gene to the nearest point of its range."""
    pairs = zip(genes, bounds, strict=True)
    return [low if x < low else high if x > high else x for x, (low, high) in pairs]


def require_bounds(bounds: Bounds) -> None:
    """Refuse a range that is empty or endless."""
    for i, (low, high) in enumerate(bounds):
        number(f"the upper bound of gene {i}", high, number(f"the lower bound of gene {i}", low))


def scored(losses: Losses, population: Sequence[Genes]) -> list[float]:
    """Return the population's losses, rounded so that rounding errors seldom decide a contest."""
    scores = [float(f"{number('a loss', loss):.9e}") for loss in losses(population)]
    if len(scores) != len(population):
        raise InputError(f"there are {len(population)} candidates but {len(scores)} losses")
    return scores
