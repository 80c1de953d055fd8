"""Particle swarm optimisation (PSO), over the same batch losses as the genetic algorithm."""

from math import inf
from random import Random

from refcca.fcm.genetic import (
    SEARCH,
    Bounds,
    Losses,
    Optimum,
    Search,
    clipped,
    random_genes,
    require_bounds,
    scored,
)
from refcca.progress import tracked

CONSTRICTION = 0.729
PULL = 2.05


def swarm(
    losses: Losses, bounds: Bounds, search: Search = SEARCH, *, goal: float = -inf
) -> Optimum:
    """Minimise a loss with particles that are drawn to their own best place and to the swarm's.

    A velocity v becomes χ (v + c r₁ (own best - x) + c r₂ (swarm's best - x)), with χ = 0.729,
    c = 2.05 and fresh uniform r₁ and r₂. The arguments are those of `evolve`.
    """
    require_bounds(bounds)
    random = Random(search.seed)
    places = [random_genes(bounds, random) for _ in range(search.population)]
    velocities = [[0.0] * len(bounds) for _ in places]
    bests = list(zip(scored(losses, places), places, strict=True))
    history = [min(bests)[0]]

    def pull(x: float, towards: float) -> float:
        return PULL * random.random() * (towards - x)

    for _ in tracked(range(search.generations), "swarming", search.progress):
        if history[-1] <= goal:
            break
        _, leader = min(bests)
        for k, (_, own) in enumerate(bests):
            velocities[k] = [
                CONSTRICTION * (v + pull(x, mine) + pull(x, ours))
                for v, x, mine, ours in zip(velocities[k], places[k], own, leader, strict=True)
            ]
            moved = [x + v for x, v in zip(places[k], velocities[k], strict=True)]
            places[k] = clipped(moved, bounds)
        bests = list(map(min, bests, zip(scored(losses, places), places, strict=True)))
        history.append(min(bests)[0])
    return Optimum(tuple(min(bests)[1]), tuple(history))
