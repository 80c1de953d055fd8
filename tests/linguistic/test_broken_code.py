"""The evidence must notice a broken line of the oracle."""

import inspect
import sys
import textwrap

import pytest

from refcca import claims
from refcca.laws import linguistic as laws
from refcca.linguistic import Algebra, LinguisticContext, reduction, scan, tree

BREAKS = [
    (Algebra.implies, "not x.truth or y.truth", "y.truth", "definition-8"),
    # Wrong only from n = 50, so that nothing but the proof can tell.
    (Algebra.join, "max(x.rank, y.rank)", "max(x.rank, min(y.rank, 49))", "definition-9"),
    (Algebra.multiply, "x.rank + y.rank - self.n", "min(x.rank, y.rank)", "product"),
    (LinguisticContext.cut, " or L.incomparable(trust, x)", "", "definition-11"),
    (tree.split, ", extents[a] <= X", ", 0", "definition-12"),
    (tree.class_equivalent, "{*first.partition} <=", "set() <=", "definition-14"),
    (reduction._minimal_hitting_sets, ".difference(*rivals)", "", "definition-15"),
    (reduction.core, "!= classes", "== classes", "theorem-1"),
    (reduction.positive_region, "} & {", "} | {", "theorem-2"),
    (scan.attempts, "if not linked and", "if", "algorithm-1"),
    (scan.attempts, "if not as_printed", "if False", "algorithm-1"),
]


@pytest.mark.parametrize(("function", "line", "broken", "claim"), BREAKS)
def test_verify_fails(monkeypatch, function, line, broken, claim):
    source = textwrap.dedent(inspect.getsource(function))
    assert source.count(line) == 1
    namespace = dict(vars(sys.modules[function.__module__]))
    exec(source.replace(line, broken), namespace)
    monkeypatch.setattr(function, "__code__", namespace[function.__name__].__code__)
    (record,) = claims.catalogue(f"linguistic/{claim}")
    try:
        forget()
        assert any(evidence.run() for evidence in record.evidence if not evidence.thorough)
    finally:
        forget()


def forget():
    laws._diagram.cache_clear()
    laws._minimal_sets.cache_clear()
