import json
import os
import subprocess
import sys
from pathlib import Path

import jsonschema
import pytest

from refcca import claims, testing
from refcca.examples import multilevel


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return testing.write_vectors(tmp_path_factory.mktemp("vectors"))[0].parent


def read(folder, name):
    return json.loads((folder / f"{name}.json").read_text("utf-8"))


@pytest.mark.parametrize("operation", testing.all_operations().values(), ids=lambda op: op.name)
def test_each_file_fits_the_schema_and_replays_from_json(folder, operation):
    file = read(folder, operation.name)
    jsonschema.validate(file, read(folder, "schema"))
    assert claims.catalogue(file["claim"])
    for vector in file["vectors"]:
        case = vector["arguments"]
        assert list(case) == file["parameters"]
        assert all(isinstance(label, str) for label in case.get("objects", ()))
        answer = operation.solve("fast", *case.values())
        assert operation.judge(case, vector["expected"], answer) is None, vector["id"]


def test_ids_are_distinct_and_every_vector_is_written(folder):
    ids = [v["id"] for name in testing.all_operations() for v in read(folder, name)["vectors"]]
    assert sorted(set(ids)) == sorted(vector.id for vector in testing.all_vectors())


def test_an_example_has_the_answer_that_its_paper_prints(folder):
    vectors = {vector["id"]: vector for vector in read(folder, "update_concepts")["vectors"]}
    pairs = vectors["update_concepts/example-3"]["expected"]
    assert {(frozenset(A), frozenset(B)) for A, B in pairs} == multilevel.EXAMPLE_2


def test_another_process_writes_the_same_bytes_and_keeps_other_files(folder, tmp_path):
    (tmp_path / "mine.txt").write_text("mine")
    command = [sys.executable, "-m", "refcca", "vectors", tmp_path]
    subprocess.run(command, env={**os.environ, "PYTHONHASHSEED": "1"}, check=True)
    assert (tmp_path / "mine.txt").read_text() == "mine"
    for path in folder.iterdir():
        assert (tmp_path / path.name).read_bytes() == path.read_bytes(), path.name


def test_a_folder_that_cannot_be_made_is_an_error(refcca):
    Path("taken").write_text("")
    assert "taken" in refcca("vectors", "taken/inside", status=2).stderr
