"""The linguistic truth-valued lattice implication algebra L_V(n×2).

The operations use only `+`, `-`, comparisons, `min` and `max`, so that a prover can run them on
a symbolic n.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from numbers import Integral

from refcca.errors import InputError
from refcca.labels import as_labels

_NOTATION = re.compile(r"\(?h_?([0-9]{1,9}),?c_?([12])\)?")


@dataclass(frozen=True, repr=False)
class Value:
    """A linguistic truth value (hᵢ, cⱼ), such as "very true".

    Python's comparisons are the algebra's partial order, so `x <= y` and `y <= x` may both be
    false. Do not pass values to `sorted`, `min` or `max`.

    Attributes:
        algebra: The algebra to which it belongs.
        hedge: i, from 1 (the weakest) to n (the strongest).
        truth: `True` for c₂ and `False` for c₁.
    """

    algebra: Algebra = field(hash=False)
    hedge: int
    truth: bool

    def __post_init__(self) -> None:
        n = self.algebra.n
        if not _is_whole(self.hedge) or not 1 <= self.hedge <= n:
            raise InputError(f"the hedge must be a whole number from 1 to {n}, not {self.hedge!r}")
        if not isinstance(self.truth, bool):
            raise InputError(f"the truth must be True (c2) or False (c1), not {self.truth!r}")

    @property
    def rank(self) -> int:
        """The height, from 1 to n, among values of the same truth. A stronger "false" is lower."""
        return self.hedge if self.truth else self.algebra.n + 1 - self.hedge

    def __le__(self, other: Value) -> bool:
        return self.algebra.leq(self, other)

    def __lt__(self, other: Value) -> bool:
        return self <= other and self != other

    def __str__(self) -> str:
        if not self.algebra.hedges:
            return f"(h{self.hedge}, c{1 + self.truth})"
        hedge, truth = self.algebra.hedges[self.hedge - 1], self.algebra.truths[self.truth]
        # Chinese puts no space between words.
        space = "" if not hedge or unicodedata.east_asian_width(hedge[-1]) == "W" else " "
        return hedge + space + truth

    def __repr__(self) -> str:
        return f"<{self}>" if self.algebra.hedges else str(self)


@dataclass(frozen=True, repr=False)
class Algebra:
    """L_V(n×2): each of n hedges (语气算子) applied to each of two opposite truths.

    It is the product of the Łukasiewicz chains with n and 2 elements, in which a value has the
    coordinates (`rank`, `truth`). Every operation refuses a value of another algebra.

    Attributes:
        n: The number of hedges.
        hedges: Their names, weakest first. One may be empty. Without names, values print as
            `(h2, c1)`.
        truths: The names of c₁ and c₂.

    Examples:
        >>> L = Algebra(3, hedges=["slightly", "quite", "very"])
        >>> x, y = L.parse("quite false"), L.parse("slightly true")
        >>> L.incomparable(x, y), L.join(x, y), L.implies(y, x)
        (True, <quite true>, <slightly false>)

    References:
        Pang et al. (2022), Definition 9.
    """

    n: int
    hedges: Sequence[str] = ()
    truths: Sequence[str] = ("false", "true")

    def __post_init__(self) -> None:
        if not _is_whole(self.n) or self.n < 1:
            raise InputError(f"n must be a whole number of hedges, at least 1, not {self.n!r}")
        object.__setattr__(self, "hedges", _names(self.hedges, "hedge"))
        object.__setattr__(self, "truths", _names(self.truths, "truth"))
        if len(self.truths) != 2 or not all(self.truths):
            raise InputError(f"name two truths, the false one first, not {list(self.truths)}")
        if not self.hedges and self.truths != Algebra.truths:
            raise InputError("the truths have names, so the hedges need names too")
        if self.hedges and len(self.hedges) != self.n:
            raise InputError(f"n is {self.n}, but {len(self.hedges)} hedges are named")
        for x in self.values if self.hedges else ():
            if self.parse(str(x)) != x:
                raise InputError(f"two values would both be called {str(x)!r}")

    def value(self, hedge: int, truth: bool) -> Value:
        """Return (h_hedge, c₂) if `truth` is set, and otherwise (h_hedge, c₁)."""
        return Value(self, hedge, truth)

    @cached_property
    def values(self) -> tuple[Value, ...]:
        """All 2n values, from the most false to the most true. None follows a greater one."""
        ranks = range(1, self.n + 1)
        return tuple(self._at(rank, truth) for truth in (False, True) for rank in ranks)

    @property
    def top(self) -> Value:
        """The greatest value, I = (hₙ, c₂)."""
        return self.value(self.n, True)

    @property
    def bottom(self) -> Value:
        """The least value, O = (hₙ, c₁)."""
        return self.value(self.n, False)

    def leq(self, x: Value, y: Value) -> bool:
        """Tell whether x ≤ y."""
        self.require(x, y)
        return x.truth <= y.truth and x.rank <= y.rank

    def incomparable(self, x: Value, y: Value) -> bool:
        """Tell whether x ∥ y: neither is below the other."""
        return not self.leq(x, y) and not self.leq(y, x)

    def join(self, x: Value, y: Value) -> Value:
        """Return x ∨ y, the least upper bound."""
        self.require(x, y)
        return self._at(max(x.rank, y.rank), x.truth or y.truth)

    def meet(self, x: Value, y: Value) -> Value:
        """Return x ∧ y, the greatest lower bound."""
        self.require(x, y)
        return self._at(min(x.rank, y.rank), x.truth and y.truth)

    def negate(self, x: Value) -> Value:
        """Return x′, which has the same hedge and the opposite truth."""
        self.require(x)
        return self.value(x.hedge, not x.truth)

    def implies(self, x: Value, y: Value) -> Value:
        """Return x → y, which is Łukasiewicz's implication in each coordinate."""
        self.require(x, y)
        return self._at(min(self.n, self.n - x.rank + y.rank), not x.truth or y.truth)

    def multiply(self, x: Value, y: Value) -> Value:
        """Return x ⊗ y, the product for which x ⊗ y ≤ z exactly when x ≤ y → z."""
        self.require(x, y)
        return self._at(max(1, x.rank + y.rank - self.n), x.truth and y.truth)

    @property
    def covers(self) -> tuple[tuple[Value, Value], ...]:
        """The edges of the Hasse diagram, as (lower, upper): two chains, then the rungs."""
        false, true = self.values[: self.n], self.values[self.n :]
        return tuple(zip(false[:-1] + true[:-1] + false, false[1:] + true[1:] + true, strict=True))

    def parse(self, text: str) -> Value:
        """Read a value's name, or `(h2, c1)` or `h2c1`. Case and spaces do not matter."""
        word = _folded(text) if isinstance(text, str) else ""
        if word in self._by_name:
            return self._by_name[word]
        if (match := _NOTATION.fullmatch(word)) and 1 <= int(match[1]) <= self.n:
            return self.value(int(match[1]), match[2] == "2")
        choices = ", ".join(map(str, self._by_name.values())) or (
            f"(h1, c1) to (h{self.n}, c2); words need --hedges (hedges= in Python)"
        )
        raise InputError(f"{text!r} is not a value of L_V({self.n}×2), which has {choices}")

    def require(self, *values: object) -> None:
        """Refuse anything that is not a value of this algebra."""
        for x in values:
            if not isinstance(x, Value):
                raise InputError(f"{x!r} is not a linguistic value; use Algebra.value or .parse")
            if x.algebra is not self and x.algebra != self:
                others = "".join(f", as {y} is" for y in values if y in self)
                raise InputError(f"{x} is a value of {x.algebra!r}, not of {self!r}{others}")

    def _at(self, rank: int, truth: bool) -> Value:
        return self.value(rank if truth else self.n + 1 - rank, truth)

    @cached_property
    def _by_name(self) -> dict[str, Value]:
        return {_folded(str(x)): x for x in self.values} if self.hedges else {}

    def __contains__(self, x: object) -> bool:
        return isinstance(x, Value) and x.algebra == self

    def __repr__(self) -> str:
        names = f", hedges={self.hedges!r}, truths={self.truths!r}" if self.hedges else ""
        return f"Algebra({self.n}{names})"


def _is_whole(number: object) -> bool:
    return isinstance(number, int | Integral) and not isinstance(number, bool)


def _names(names: Sequence[str], kind: str) -> tuple[str, ...]:
    given = as_labels(names, kind)
    if isinstance(names, set | frozenset) or not all(isinstance(name, str) for name in given):
        raise InputError(f"list the {kind}s' names in order, as text, not {names!r}")
    return tuple(name.strip() for name in given)


def _folded(text: str) -> str:
    """Drop what does not tell names apart: case, spaces, subscripts and full-width forms."""
    return "".join(unicodedata.normalize("NFKC", text).casefold().split())
