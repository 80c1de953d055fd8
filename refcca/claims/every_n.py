"""Prove a law of L_V(n×2) for every n, by running the real code on unknown integers.

n and the hedges of x, y and z are linear forms, which can be added, subtracted and compared. Any
other way to learn their values raises. At a comparison z3 says which outcomes are possible, and the
law is run again for each. When every run returns true, no integers are left on which it could be
false. This holds for code that treats every `Integral` alike, and catches no `TypeError`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cache
from itertools import product
from numbers import Integral
from typing import Any

from refcca.claims.model import Evidence
from refcca.linguistic import Algebra, Value

TripleLaw = Callable[[Algebra, Value, Value, Value], bool]
_Form = tuple[int, ...]
"""The coefficients of 1, n and the three hedges. As a condition, it says that the sum is ≥ 0."""

_DOMAIN: tuple[_Form, ...] = (
    *((-1, 0, 1, 0, 0), (-1, 0, 0, 1, 0), (-1, 0, 0, 0, 1)),  # Each hedge is at least 1,
    *((0, 1, -1, 0, 0), (0, 1, 0, -1, 0), (0, 1, 0, 0, -1)),  # and at most n.
)


class _Unknown:
    """An integer whose comparisons a run decides."""

    def __init__(self, form: _Form, decide: Callable[[_Form], bool]) -> None:
        self.form, self.decide = form, decide

    def _plus(self, sign: int, other: _Unknown | int) -> _Unknown:
        if not isinstance(other, _Unknown | int):
            raise TypeError(f"{other!r} is not an integer")
        form = other.form if isinstance(other, _Unknown) else (other, 0, 0, 0, 0)
        return _Unknown(
            tuple(a + sign * b for a, b in zip(self.form, form, strict=True)), self.decide
        )

    def __add__(self, other: _Unknown | int) -> _Unknown:
        return self._plus(1, other)

    __radd__ = __add__

    def __sub__(self, other: _Unknown | int) -> _Unknown:
        return self._plus(-1, other)

    def __ge__(self, other: _Unknown | int) -> bool:
        return self.decide((self - other).form)

    def __gt__(self, other: _Unknown | int) -> bool:
        return self >= other + 1

    def __le__(self, other: _Unknown | int) -> bool:
        return not self > other

    def __lt__(self, other: _Unknown | int) -> bool:
        return not self >= other

    def __eq__(self, other: Any) -> bool:
        return bool(self >= other and self <= other)

    def __bool__(self) -> bool:
        return self != 0

    def __repr__(self) -> str:
        raise TypeError("an unknown integer has no text")


Integral.register(_Unknown)


def _opposite(form: _Form) -> _Form:
    return (-form[0] - 1, *(-a for a in form[1:]))


@cache
def _z3_terms(form: _Form) -> tuple[Any, list[Any]]:
    import z3

    unknowns = z3.Ints("n x y z")
    return form[0] + z3.Sum([a * v for a, v in zip(form[1:], unknowns, strict=True)]) >= 0, unknowns


def _solved(conditions: frozenset[_Form]) -> Any:
    """Return a solver that holds a solution, or `None` if there is none."""
    import z3

    solver = _solver()
    answer = solver.check(*(_z3_terms(form)[0] for form in sorted(conditions)))
    if answer == z3.unknown:
        raise RuntimeError(f"z3 could not decide: {solver.reason_unknown()}")
    return solver if answer == z3.sat else None


@cache
def _solver() -> Any:
    import z3

    solver = z3.SimpleSolver()
    solver.add(*(_z3_terms(form)[0] for form in _DOMAIN))
    return solver


@cache
def _is_possible(path: frozenset[_Form], condition: _Form) -> bool:
    return _solved(path | {condition}) is not None


def _failing_paths(law: TripleLaw, truths: tuple[bool, ...]) -> Iterator[frozenset[_Form]]:
    """Run the law once for each way in which its comparisons can fall."""
    path: frozenset[_Form] = frozenset()
    waiting = [path]

    def decide(condition: _Form) -> bool:
        nonlocal path
        if not _is_possible(path, _opposite(condition)):
            return True
        if not _is_possible(path, condition):
            return False
        waiting.append(path | {_opposite(condition)})
        path |= {condition}
        return True

    unit_forms = (tuple(int(i == j) for j in range(5)) for i in range(1, 5))
    unknowns: list[Any] = [_Unknown(form, decide) for form in unit_forms]
    while waiting:
        path = waiting.pop()
        L = Algebra(unknowns[0])
        if not law(L, *map(L.value, unknowns[1:], truths)):
            yield path


def counterexample(law: TripleLaw) -> tuple[Algebra, Value, Value, Value] | None:
    """Return arguments on which the law is false, or `None` if there are none for any n."""
    for truths in product([False, True], repeat=3):
        for path in _failing_paths(law, truths):
            model, unknowns = _solved(path).model(), _z3_terms(_DOMAIN[0])[1]
            n, *hedges = (model.eval(v, model_completion=True).as_long() for v in unknowns)
            L = Algebra(n)
            x, y, z = map(L.value, hedges, truths)
            return L, x, y, z
    return None


def proved(law: TripleLaw, name: str | None = None) -> Evidence:
    """Prove a law of three values."""

    def run() -> str | None:
        arguments = counterexample(law)
        return None if arguments is None else f"false on {arguments!r}"

    summary = f"{name or f'`{law.__name__}`'}, for every n"
    return Evidence("proved on the code", summary, run, needs="z3")


def disproved(law: TripleLaw) -> Evidence:
    """Check that the prover rejects a false law, with arguments on which it does fail."""

    def run() -> str | None:
        arguments = counterexample(law)
        if arguments is None:
            return "the prover accepts it"
        return f"the law holds on {arguments!r}" if law(*arguments) else None

    return Evidence("example", f"the same prover rejects `{law.__name__}`", run, needs="z3")
