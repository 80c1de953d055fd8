from fractions import Fraction
from operator import ge, gt

from tests.testing.implementations import oracle, right, wrong


def _compatible(
    objects,
    attributes,
    degrees,
    threshold,
    window,
    alpha,
    beta,
    *,
    enough=ge,
    passes=ge,
    number=lambda x: Fraction(str(x)),
    counts=lambda cell: cell is not None,
):
    """Equations 8 and 9 and Definition 7, with a switch for each mistake."""
    row_of = {
        g: dict(zip(attributes, row, strict=True)) for g, row in zip(objects, degrees, strict=True)
    }
    for A, B, *_ in oracle.approximate_concepts(objects, attributes, degrees, threshold, window):
        chi = [m for m in B if enough(sum(counts(row_of[g][m]) for g in A), number(alpha) * len(A))]
        phi = [g for g in A if enough(sum(counts(row_of[g][m]) for m in B), number(alpha) * len(B))]
        gamma = Fraction(len(chi) + len(phi), len(A) + len(B)) if A or B else 1
        if passes(gamma, Fraction(str(beta))):
            yield A, B, gamma


def _answer(*case, **mistakes):
    return [(A[::-1], B, round(float(x), 11)) for A, B, x in _compatible(*case, **mistakes)][::-1]


@right("compatible_concepts")
def from_the_equations(*case):
    return _answer(*case)


@wrong("compatible_concepts", "ties", "tolerance/algorithm-2")
def printed_algorithm_2(*case):
    return _answer(*case, passes=gt)


@wrong("compatible_concepts", "ties", "tolerance/definition-7-prose")
def printed_prose(*case):
    return _answer(*case, enough=gt)


@wrong("compatible_concepts", "worked")
def filled_cells_count(*case):
    return _answer(*case, counts=lambda cell: True)


@wrong("compatible_concepts", "7-of-25")
def alpha_in_floating_point(*case):
    return _answer(*case, number=float)


@wrong("approximate_concepts", "theorem-1-proof", "tolerance/theorem-1-proof")
def printed_proof_of_theorem_1(*case):
    """It takes every sub-concept of a rough concept to be rough."""
    found = oracle.approximate_concepts(*case)
    return [
        (A, B, u, roughness or max(r for C, *_, r in found if {*A} <= {*C}))
        for A, B, u, roughness in found
    ]


@wrong("approximate_concepts", "worked")
def missing_is_zero(objects, attributes, degrees, *settings):
    filled = [[u or 0 for u in row] for row in degrees]
    return oracle.approximate_concepts(objects, attributes, filled, *settings)


@wrong("approximate_concepts", "narrow-window")
def open_window(objects, attributes, degrees, threshold, window):
    shifted = [[0 if u == window[0] else u for u in row] for row in degrees]
    return oracle.approximate_concepts(objects, attributes, shifted, threshold, window)


@wrong("approximate_concepts", "threshold")
def threshold_after_filling(objects, attributes, degrees, threshold, window):
    filled = [[0 if u is None and threshold > 0.5 else u for u in row] for row in degrees]
    return oracle.approximate_concepts(objects, attributes, filled, threshold, window)


@wrong("compatible_rules", "ties")
def strictly_more_confident(*case):
    return [rule for rule in oracle.compatible_rules(*case) if rule[3] > case[-1]]
