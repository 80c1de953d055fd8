"""Each claim's evidence must notice a broken line of the code that it covers."""

import inspect
import textwrap

import pytest

from refcca import ccl, claims

BREAKS = [
    (ccl.FuzzyContext.intent, "map(min,", "map(max,", "definition-1"),
    (ccl.FuzzyContext.extent, "all(map", "any(map", "definition-1"),
    (ccl.fuzzy_concepts, "{context.intent([])}", "{*context.rows}", "definition-1"),
    (ccl.MultiScaleContext.at, "k - 1", "K[0] - 1", "definition-3"),
    (ccl.conflict, "x not in class_of", "x in class_of", "definition-4"),
    (ccl.optimal_scale, "return max(", "return min(", "definition-5"),
    (ccl.cosine, "* sqrt(dot(v, v))", "", "equation-3"),
    (ccl.softmax, "exp(score)", "exp(-score)", "equation-3"),
    (ccl.concept_attention, "intent, weights)", "intent, intent)", "definition-6"),
    (ccl.granular_concept, "context.extent(intent)", "frozenset([x])", "equation-5"),
    (ccl.attention_space, ">= delta", "> delta", "algorithm-1"),
    (ccl.theta, "2 * mu", "mu", "definition-7"),
    (ccl.concept_clusters, "similarity(top, c)", "similarity(c, top)", "definition-8"),
    (ccl.concept_clusters, "s < t", "len(s) < len(t)", "definition-8"),
    (ccl.blend, "(result + degree) / 2", "(result + 2 * degree) / 3", "equation-8"),
    (ccl.pseudo_attention, "/ len(weights)", "", "equation-8"),
    (ccl.concept_clusters, "L[-1].extent < c.extent", "False", "algorithm-2"),
    (ccl.distance, "sqrt(fsum", "(fsum", "definition-9"),
    (ccl.predict, "min(s)", "max(s)", "algorithm-3"),
    (ccl.normalize, "max(value, low)", "value", "equation-10"),
    (ccl.Ladder.level, "floor(", "round(", "equation-11"),
    (ccl.coarsen, "second = min(", "second = max(", "equation-12"),
    (ccl.Model.explain, "square / total", "square", "explanation"),
    (ccl.Ladder.membership, "self.edge(lowest)", "self.edge(lowest + 1)", "membership"),
]


@pytest.mark.parametrize(("function", "line", "broken", "item"), BREAKS, ids=[b[3] for b in BREAKS])
def test_the_evidence_fails(function, line, broken, item, monkeypatch):
    source = textwrap.dedent(inspect.getsource(function))
    assert source.count(line) == 1
    defined = {}
    exec(source.replace(line, broken), function.__globals__, defined)
    monkeypatch.setattr(function, "__code__", defined[function.__name__].__code__)
    (claim,) = claims.catalogue(f"ccl/{item}")
    # Examples first, because shrinking a sampled failure is slow.
    quickest_first = sorted(claim.evidence, key=lambda evidence: evidence.strength)
    assert any(evidence.run() for evidence in quickest_first)
