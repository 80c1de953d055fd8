"""A claim's evidence must notice a broken line of the code that it covers."""

import inspect
import textwrap

import pytest

from refcca import ccl, claims, fca, fcm, multilevel, tolerance
from refcca.linguistic import Algebra, LinguisticContext, reduction, scan, tree
from tests.claims.caches import forget_diagrams

FCA = [
    (fca.Context.intent, "if rows else self.all_attributes", "if rows else frozenset()", "closure"),
    (fca.concepts, "extent & column", "extent - column", "concepts"),
    (fca.lattice, "leads[lower] == len", "leads[lower] <= len", "covers"),
]
MULTILEVEL = [
    (multilevel.insert_attribute, "if B > largest", "if B < largest", "definition-7"),
    (multilevel.trace_update, "-len(pair.extent)", "0", "algorithm-1"),
    (multilevel.refine_concept, "rest | {part}", "{part}", "definition-9"),
]
LINGUISTIC = [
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
TOLERANCE = [
    (tolerance.completion, "if u < T", "if u <= T", "completion"),
    (tolerance.object_membership, "return min(", "return max(", "membership"),
    (tolerance.phi, "missing[x]) >= enough", "missing[x]) > enough", "algorithm-2"),
    (tolerance.ApproximateConcept.is_rough.fget, "> 0", "> 0.5", "theorem-1"),
    (tolerance.reliance, "for g in A2 - A1", "for g in A2", "rules"),
    (tolerance.concept_order, "found[between] < found", "found[between] > found", "order"),
    (tolerance.survival.sweep, "γ >= beta", "γ > beta", "sweep"),
]
CCL = [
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
FCM = [
    (fcm.Sigmoid.__call__, "small / (1 + small)", "1 / (1 + small)", "equation-1"),
    (fcm.network.step_i, "C[j] + ", "", "equation-2"),
    (fcm.network.step_i, "t == 0", "t >= 0", "equation-3"),
    (fcm.network.step_ii, "f(a + ", "f(", "equation-4"),
    (fcm.network.leaders, "TIE * tolerance", "0", "decision"),
    (fcm.certificate, "w + (i == j)", "w", "contraction"),
    (
        fcm.training.Trainer.row_by_row,
        "len(batch.targets) + 1",
        "len(batch.targets)",
        "steps-b-to-h",
    ),
]
PAPERS = {
    "fca": FCA, "multilevel": MULTILEVEL, "linguistic": LINGUISTIC,
    "tolerance": TOLERANCE, "ccl": CCL, "fcm": FCM,
}  # fmt: skip
BREAKS = [
    pytest.param(*change, f"{paper}/{item}", id=f"{paper}/{item}")
    for paper, breaks in PAPERS.items()
    for *change, item in breaks
]


@pytest.fixture
def replace_text(monkeypatch):
    def replace(function, line, broken):
        source, defined = textwrap.dedent(inspect.getsource(function)), {}
        assert source.count(line) == 1
        exec(source.replace(line, broken).removeprefix("@property"), function.__globals__, defined)
        monkeypatch.setattr(function, "__code__", defined[function.__name__].__code__)
        forget_diagrams()

    yield replace
    forget_diagrams()


@pytest.mark.parametrize(("function", "line", "broken", "claim"), BREAKS)
def test_the_evidence_fails(replace_text, function, line, broken, claim):
    replace_text(function, line, broken)
    (record,) = claims.catalogue(claim)
    # Examples first, because shrinking a sampled failure is slow.
    quickest_first = sorted(record.evidence, key=lambda evidence: evidence.strength)
    assert any(evidence.run() for evidence in quickest_first if not evidence.thorough)


def test_verify_reports_the_failure(replace_text, refcca):
    replace_text(ccl.normalize, "max(value, low)", "value")
    assert refcca("verify", "ccl/equation-10", status=1).stdout.startswith("FAIL  ccl/equation-10")
