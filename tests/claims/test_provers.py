"""No prover may pass a false statement, or one that it cannot decide."""

import pytest
import sympy
import z3

from refcca.claims import every_n, galois_model
from refcca.claims.evidence import symbolic
from refcca.claims.papers.linguistic import model
from refcca.laws import linguistic_algebra as laws


def every_set_is_consistent(L, x, y, z):
    return model._is_consistent(L, x[1])


@pytest.mark.parametrize("false", [galois_model.every_set_is_closed, every_set_is_consistent])
def test_z3_refutes_a_false_theorem_of_the_model(false):
    assert galois_model.proof(false).run() == "asked for a counterexample, z3 said sat"


@pytest.mark.parametrize(
    ("answers", "objection"),
    [([z3.sat, z3.unknown], "z3 said unknown"), ([z3.unknown], "did not reject")],
)
def test_an_undecided_theorem_of_the_model_fails(monkeypatch, answers, objection):
    replies = iter(answers)
    monkeypatch.setattr(z3.Solver, "check", lambda *_: next(replies))
    assert objection in galois_model.proof(galois_model.closure).run()


def test_prover_finds_a_fault_that_needs_a_large_algebra():
    def rarely_false(L, x, y, z):
        return not (L.n == 1000 and L.implies(x, y).hedge == 777 and z.truth)

    arguments = every_n.counterexample(rarely_false)
    assert arguments[0].n == 1000
    assert not rarely_false(*arguments)
    assert every_n.proved(rarely_false).run().startswith("false on")
    assert every_n.disproved(laws.product_is_residuated).run() == "the prover accepts it"


@pytest.mark.parametrize("misuse", [lambda n: n * n, range, hash, str, int, lambda n: n < 1.5])
def test_prover_refuses_what_it_cannot_follow(misuse):
    with pytest.raises(TypeError):
        every_n.counterexample(lambda L, x, y, z: misuse(L.n))


def test_an_undecided_law_of_the_algebra_fails(monkeypatch):
    every_n._is_possible.cache_clear()
    monkeypatch.setattr(z3.Solver, "check", lambda *_: z3.unknown)
    with pytest.raises(RuntimeError, match="could not decide"):
        every_n.proved(laws.order_follows_the_hedges).run()


@pytest.mark.parametrize(
    ("statement", "twin", "objection"),
    [
        ("x**2 + 1", "-x**2", None),
        ("-x**2", "-x**2", "sympy found no proof"),
        ("exp(x) - x", "-x**2", "sympy found no proof"),  # True, but sympy cannot tell.
        ("x**2 + 1", "x**2 + 2", "sympy accepted a false statement"),
    ],
)
def test_sympy_must_prove_the_statement_and_not_its_twin(statement, twin, objection):
    def is_positive(true):
        x = sympy.Symbol("x", real=True)
        return sympy.sympify(statement if true else twin, {"x": x}).is_positive

    assert symbolic("proved on a model", "", is_positive).run() == objection
