import json

import pytest

from refcca import fast
from refcca.examples.ccl import TABLE_1, monk_2
from refcca.reproduce.ccl import FILES, read_data_set
from refcca.reproduce.ranks import mean_ranks, wilcoxon_p


def test_ranks_and_the_signed_rank_test_by_hand():
    scores = [[9, 5], [7, 8], [6, 4], [3, 3]]
    assert mean_ranks(scores) == [1.375, 1.625]
    # The differences 4, −1, 2 have ranks 3, 1, 2. Of 8 signings, 2 add up to 5 or more.
    assert wilcoxon_p(scores, 0, 1) == 2 / 8


def test_the_command_on_a_generated_data_set(refcca, tmp_path):
    lines = [",".join(map(str, [*row, label])) for row, label in zip(*monk_2(), strict=True)]
    (tmp_path / "monk2.csv").write_text("\n".join(["a,b,c,d,e,f,class", *lines]))
    command = "reproduce", "ccl", "--data", tmp_path, "--repeats", 1
    assert "lacks parkinsons.csv" in refcca(*command, status=2).stderr
    report = json.loads(refcca(*command, "--only", "monk2", "--json", "--draw", "c.svg").stdout)
    sizes, accuracy = (table["rows"][0] for table in report["tables"][:2])
    assert (sizes["rows"], sizes["our scale"], accuracy["paper"]) == (432, "none (1/1)", 85.79)
    assert accuracy["literal"] < accuracy["tuned"]
    assert "Monk-2" in (tmp_path / "c.svg").read_text("utf-8")


@pytest.mark.parametrize(("stem", "printed"), [*zip(FILES, TABLE_1, strict=True)], ids=FILES)
def test_what_the_errata_say_of_the_public_data(data, stem, printed):
    X, y, _ = read_data_set(data / "datasets", stem)
    extra = stem in ("parkinsons", "dry_bean")
    assert (len(X), len(X[0]) + extra, len(set(y))) == printed[1:4]
    model = fast.fit(X, y)
    scale = {"parkinsons": 1, "tic_tac_toe": 2, "twonorm": 3}.get(stem)
    assert (model.scale if model.consistent else None) == scale
    clashes = len(set(zip(X, y, strict=True))) > len(set(X))
    assert clashes == (stem in ("breast_cancer", "spambase"))
    if stem == "monk2":
        assert set(X) == set(monk_2()[0])
