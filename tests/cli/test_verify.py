import sys


def test_evidence_that_did_not_run_is_named_once_under_its_reason(refcca, monkeypatch):
    monkeypatch.setitem(sys.modules, "z3", None)
    report = " ".join(refcca("verify", "linguistic").stdout.split())
    assert report.count("not run (z3 is not installed): ") == 1
    assert "linguistic/definition-8" in report.split("z3 is not installed")[1]
