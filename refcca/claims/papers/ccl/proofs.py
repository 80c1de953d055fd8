"""Proofs by sympy, over the real numbers. Each must also reject a false twin of its statement."""

from refcca import ccl
from refcca.claims.evidence import symbolic

_LONGEST_CLUSTER = 12


def _blend_weights_sum_to_one(true: bool) -> bool:
    import sympy

    i, n = sympy.symbols("i n", integer=True, positive=True)
    numerator = 1 + sympy.summation(2 ** (i - 2), (i, 2, n))
    return bool(sympy.simplify(numerator / 2 ** (n - 1 if true else n) - 1) == 0)


def _blend_is_the_printed_sum(true: bool) -> bool:
    import sympy

    for n in range(1, _LONGEST_CLUSTER + 1):
        A = sympy.symbols(f"A1:{n + 1}")
        printed = (A[0] + sum(2**k * a for k, a in enumerate(A[1:]))) / 2 ** (n - 1)
        if sympy.expand(ccl.blend(A if true else A[::-1]) - printed) != 0:
            return False
    return True


def _softmax_sums_to_one(true: bool) -> bool:
    import sympy

    i, m = sympy.symbols("i m", integer=True, positive=True)
    total, score = sympy.Symbol("total", positive=True), sympy.IndexedBase("c", real=True)[i]
    weights = sympy.factor_terms(sympy.Sum(sympy.exp(score) / total, (i, 1, m)))
    denominator = sympy.Sum(sympy.exp(score) if true else score, (i, 1, m))
    return bool(weights.subs(total, denominator) == 1)


def _theta_is_in_the_unit_interval(true: bool) -> bool:
    import sympy

    lost, mu = sympy.symbols("lost mu", nonnegative=True)
    theta = ccl.theta(sympy.Symbol("shared", positive=True), lost, mu)
    gap = sympy.factor(1 - theta)
    return bool(theta.is_positive and (gap.is_nonnegative if true else gap.is_positive))


BLEND = [
    symbolic("proved on a model", "the weights sum to 1 for every n", _blend_weights_sum_to_one),
    symbolic(
        "proved on the code",
        f"`blend` is the printed sum for any intents, up to n = {_LONGEST_CLUSTER}",
        _blend_is_the_printed_sum,
    ),
]
SOFTMAX = symbolic(
    "proved on a model", "attention sums to 1 for any number of attributes", _softmax_sums_to_one
)
THETA = symbolic(
    "proved on the code",
    "`theta` lies in (0, 1] whenever the extents meet",
    _theta_is_in_the_unit_interval,
)
