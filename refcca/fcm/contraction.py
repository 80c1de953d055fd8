"""When a classifier provably forgets its input. This is ours, not the paper's."""

from dataclasses import dataclass
from math import exp, hypot, log
from operator import mul

from refcca.errors import InputError
from refcca.fcm.maps import Matrix
from refcca.fcm.network import Model, Network


@dataclass(frozen=True)
class Certificate:
    """What contraction says about a network.

    Attributes:
        factor: q = (λ/4) min(ρ(|M|), ‖M‖₂), where M is the identity plus the recurrent block.
            Below 1, that block has one fixed point, which attracts every state.
        constant: Whether it follows that every row ends with the same class values. `False`
            proves nothing.
    """

    factor: float
    constant: bool


def certificate(network: Network) -> Certificate:
    """Bound how fast a network's recurrent block forgets, from the sigmoid's slope of λ/4.

    FCM-II's class nodes also feed themselves, but a factor below 1 implies λ < 4, so they forget
    too. The variants that hold the attributes or stop early may keep their input at any factor.

    Examples:
        >>> found = certificate(Network("I", ((1, -1), (-1, 1), (0, -1), (-1, 0)), steepness=1))
        >>> round(found.factor, 6), found.constant
        (0.5, True)
    """
    M = [[w + (i == j) for j, w in enumerate(row)] for i, row in enumerate(network.recurrent)]
    absolute = tuple(tuple(map(abs, row)) for row in M)
    gram = tuple(tuple(sum(map(mul, a, b)) for b in M) for a in M)
    factor = network.steepness / 4 * min(_radius(absolute), _radius(gram) ** 0.5)
    as_printed = not network.hold_attributes and network.steps is None
    return Certificate(factor, factor < 1 and as_printed)


def useless_steepness(model: Model, m: int, n: int) -> float:
    """Return the λ up to which no weights can classify, for m attributes and n classes.

    A block of k nodes has ρ(|M|) ≤ k, so q ≤ λk/4. At q = 1 distances still shrink, because
    the sigmoid has its greatest slope at one point only.
    """
    return 4 / (n if model == "I" else m)


def require_useful_steepness(network: Network) -> None:
    """Refuse a steepness at which the paper's inference cannot tell any two rows apart."""
    bound = useless_steepness(network.model, network.m, network.n)
    if network.steepness <= bound and not network.hold_attributes and network.steps is None:
        size = f"{network.n} classes" if network.model == "I" else f"{network.m} attributes"
        raise InputError(
            f"a steepness of {network.steepness:g} cannot classify: up to {bound:.3g}, "
            f"FCM-{network.model} with {size} takes every row to the same fixed point, "
            "whatever its weights; use a larger steepness, such as the default"
        )


def _radius(A: Matrix) -> float:
    """Return the spectral radius from above: ρ(A) ≤ ‖Aᵏ‖^(1/k), here for k = 2²⁴."""
    logarithm = 0.0
    for squarings in range(25):
        norm = hypot(*(a for row in A for a in row))
        logarithm += log(norm) / 2**squarings
        columns = list(zip(*A, strict=True))
        A = tuple(tuple(sum(map(mul, row, c)) / norm**2 for c in columns) for row in A)
    return exp(logarithm)
