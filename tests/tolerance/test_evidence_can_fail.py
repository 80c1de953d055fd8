"""The kit and the claims must notice the usual mistakes."""

import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

import refcca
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


@pytest.mark.parametrize(
    ("file", "line", "broken", "claim"),
    [
        ("context.py", "if u < T", "if u <= T", "completion"),
        ("measures.py", "return min(", "return max(", "membership"),
        ("measures.py", "missing[x]) >= enough", "missing[x]) > enough", "algorithm-2"),
        ("concepts.py", "self.roughness > 0", "self.roughness > 0.5", "theorem-1"),
        ("association.py", "for g in A2 - A1", "for g in A2", "rules"),
        ("order.py", "found[between] < found", "found[between] > found", "order"),
        ("survival.py", "γ >= beta", "γ > beta", "sweep"),
    ],
)
def test_verify_notices_a_broken_line(tmp_path, file, line, broken, claim):
    package = shutil.copytree(Path(refcca.__file__).parent, tmp_path / "refcca")
    source = package / "tolerance" / file
    assert source.read_text("utf-8").count(line) == 1
    source.write_text(source.read_text("utf-8").replace(line, broken), "utf-8")
    command = [sys.executable, "-m", "refcca", "verify", f"tolerance/{claim}"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert result.stdout.startswith(f"FAIL  tolerance/{claim}")
