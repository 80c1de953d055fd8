"""The canonical basis, and attribute exploration, which finds it by asking an expert."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Generic, NamedTuple, TypeAlias

from refcca.errors import InputError
from refcca.fca.context import Context, G, M
from refcca.fca.implication import Implication, holds
from refcca.fca.operations import subposition
from refcca.fca.support import Support, least_objects
from refcca.limits import MAX_PREMISES, advising, check_premises

Expert: TypeAlias = Callable[[Implication[M]], tuple[G, Iterable[M]] | None]
"""Returns `None` to accept an implication, or a new object and its attributes to refute it."""


class Exploration(NamedTuple, Generic[G, M]):
    """The accepted implications, and the context with the counterexamples added."""

    basis: tuple[Implication[M], ...]
    context: Context[G, M]


def canonical_basis(
    context: Context[G, M], *, min_support: Support = 0, limit: int | None = MAX_PREMISES
) -> Sequence[Implication[M]]:
    """Return P → P″ − P for each pseudo-intent P, in lectic order: the Duquenne–Guigues basis.

    P is a pseudo-intent when P ≠ P″, and P contains Q″ for each pseudo-intent Q ⊂ P. With
    `min_support`, only the premises that so many objects have are sought.

    Raises:
        LimitError: If there are more than `limit` intents and pseudo-intents together.

    Examples:
        >>> print(*canonical_basis(Context.from_rows({1: ["a", "b"], 2: ["b"], 3: ["c"]})))
        {b, c} → {a} {a} → {b}
    """
    least = least_objects(context, min_support)
    basis: list[Implication[M]] = []

    def is_frequent(P: frozenset[M]) -> bool:
        return not least or len(context.extent(P)) >= least

    for P in _respecting(basis, context.attributes, limit, is_frequent):
        if conclusion := context.close_attributes(P) - P:
            basis.append(Implication(P, conclusion))
    return tuple(basis)


def pseudo_intents(
    context: Context[G, M], *, min_support: Support = 0, limit: int | None = MAX_PREMISES
) -> tuple[frozenset[M], ...]:
    """Return the premises of the `canonical_basis`."""
    return tuple(P for P, _ in canonical_basis(context, min_support=min_support, limit=limit))


def explore(
    context: Context[G, M], expert: Expert[M, G], *, limit: int | None = MAX_PREMISES
) -> Exploration[G, M]:
    """Find the canonical basis of a domain, of which the context holds some examples, or none.

    The expert is asked only what no example refutes and no accepted implication entails.

    Raises:
        InputError: If an answer is no counterexample, or breaks an accepted implication.
        LimitError: As for `canonical_basis`.
    """
    basis: list[Implication[M]] = []
    with advising("use fewer attributes"):
        for P in _respecting(basis, context.attributes, limit):
            while conclusion := context.close_attributes(P) - P:
                question = Implication(P, conclusion)
                if (answer := expert(question)) is None:
                    basis.append(question)
                    break
                context = with_counterexample(context, answer, question, basis)
    return Exploration(tuple(basis), context)


def with_counterexample(
    context: Context[G, M],
    answer: tuple[G, Iterable[M]],
    question: Implication[M],
    accepted: Iterable[Implication[M]],
) -> Context[G, M]:
    """Add an expert's object, having checked that it refutes the question and nothing accepted."""
    try:
        g, attributes = answer
        row = {g: attributes}
    except (TypeError, ValueError):
        raise InputError(
            f"the expert must return None to accept, or (object, attributes), not {answer!r}"
        ) from None
    example = Context.from_rows(row, context.attributes)
    if holds(example, question):
        raise InputError(f"{g!r} is no counterexample to {question}")
    for implication in accepted:
        if not holds(example, implication):
            raise InputError(f"{g!r} breaks {implication}, which was accepted")
    return subposition(context, example)


def _respecting(
    basis: list[Implication[M]],
    attributes: Sequence[M],
    limit: int | None,
    wanted: Callable[[frozenset[M]], bool] = lambda _: True,
) -> Iterator[frozenset[M]]:
    """Yield, in lectic order, the sets that respect a basis which the caller extends meanwhile.

    This is Ganter's Next Closure. Subsets of a `wanted` set must be wanted too.
    """
    earlier = {m: frozenset(attributes[:j]) for j, m in enumerate(attributes)}

    def successor(current: frozenset[M], m: M) -> frozenset[M] | None:
        closed, barred = current & earlier[m] | {m}, earlier[m] - current
        while wanted(before := closed):
            # Most tries fail, and the latest implications are the likeliest to show it.
            for P, C in reversed(basis):
                if P <= closed:
                    if not C.isdisjoint(barred):
                        return None
                    closed |= C
            if closed == before:
                return closed
        return None

    count = 0
    current: frozenset[M] | None = frozenset()
    while current is not None:
        check_premises(count := count + 1, limit)
        yield current
        tries = (successor(current, m) for m in reversed(attributes) if m not in current)
        current = next(filter(None, tries), None)
