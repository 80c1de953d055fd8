"""The kit must notice the usual mistakes."""

from types import SimpleNamespace

import pytest

from refcca import testing

right = testing.engine_adapter("reference")


def in_floating_point(G, M, degrees, threshold, window, alpha, beta):
    def known(g, m):
        return degrees[G.index(g)][M.index(m)] is not None

    for A, B, *_ in right.approximate_concepts(G, M, degrees, threshold, window):
        votes = [sum(known(g, m) for g in A) >= alpha * len(A) for m in B]
        votes += [sum(known(g, m) for m in B) >= alpha * len(B) for g in A]
        if (gamma := sum(votes) / len(votes) if votes else 1) >= beta:
            yield A, B, gamma


def strictly(*case):
    return [entry for entry in right.compatible_concepts(*case) if entry[2] > case[-1]]


def gaps_as_zero(G, M, degrees, *rest):
    return right.compatible_concepts(G, M, [[u or 0 for u in row] for row in degrees], *rest)


@pytest.mark.parametrize("wrong", [in_floating_point, strictly, gaps_as_zero])
def test_the_kit_catches(wrong):
    report = testing.check(SimpleNamespace(compatible_concepts=wrong), examples=30)
    assert "shape" not in report.results[0].failure.reason


def test_the_kit_accepts_any_order_and_rounding():
    def compatible_rules(*case):
        rules = reversed(right.compatible_rules(*case))
        return [(set(P), set(C), *(round(x, 12) for x in rest)) for P, C, *rest in rules]

    assert testing.check(SimpleNamespace(compatible_rules=compatible_rules), examples=10)
