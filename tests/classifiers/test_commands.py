import json
from pathlib import Path

import pandas as pd
import pytest
from sklearn.metrics import f1_score

from refcca import InputError, classifiers
from refcca.estimators import FCMClassifier, MSACCLClassifier
from refcca.io.models import read_model, write_model

FRUIT, BASKET = "docs/data/fruit.csv", "docs/data/basket.csv"
FIT = "fit", FRUIT, "--target", "fruit", "--output", "m.json"


def table(text):
    Path("t.csv").write_text(text, "utf-8")
    return "t.csv"


@pytest.mark.parametrize("engine", ["reference", "fast"])
@pytest.mark.parametrize("options", [[], ["--tune"], ["--membership", "clip", "--scale", "1,2,1"]])
def test_fit_then_predict_matches_columns_by_name(refcca, engine, options):
    refcca(*FIT, "--engine", engine, *options)
    assert refcca("predict", "m.json", BASKET, "--engine", engine).stdout == "lemon\napple\npeach\n"


def test_both_engines_save_the_same_file_which_the_estimator_reads(refcca):
    refcca(*FIT, "--lam", 0.5, "--engine", "reference")
    slow = Path("m.json").read_bytes()
    refcca(*FIT, "--lam", 0.5, "--engine", "fast", "--draw", "weights.svg")
    assert Path("m.json").read_bytes() == slow
    assert "sugar" in Path("weights.svg").read_text("utf-8")
    assert MSACCLClassifier.load("m.json").lam == 0.5
    assert classifiers.predict(classifiers.load("m.json"), [[101, 3, "rough"]]) == ["lemon"]


def test_outputs(refcca):
    refcca("fit", table("a,class\n0,=1+1\n9,007\n"), "-o", "m.json")
    refcca("predict", "m.json", "t.csv", "-o", "out.csv")
    assert Path("out.csv").read_text() == "prediction\n'=1+1\n007\n"
    found = json.loads(refcca("predict", "m.json", "t.csv", "--json", "--explain").stdout)
    assert (
        found["predictions"] == [why["class"] for why in found["explanations"]] == ["=1+1", "007"]
    )
    assert "is an input" in refcca("fit", "t.csv", "-o", "t.csv", status=2).stderr
    assert "is an input" in refcca("predict", "m.json", "t.csv", "-o", "m.json", status=2).stderr


def test_evaluate_scores_only_unseen_rows(refcca):
    # Neighbours always differ in class, so a model that saw its test row is the only right one.
    rows = "".join(f"{i},{'ab'[i % 2]}\n" for i in range(40))
    options = "--membership", "minmax", "--lam", 1, "--test-share", 0.01, "--json"
    report = json.loads(refcca("evaluate", table("x,class\n" + rows), *options).stdout)
    assert report["accuracy"]["splits"] == [0] * 10
    assert sum(map(sum, report["confusion"])) == 10


def test_macro_f1_is_scikit_learns():
    truth, guess = [*"aaabbcd"], [*"abbbecc"]
    assert classifiers.macro_f1(truth, guess) == pytest.approx(
        f1_score(truth, guess, average="macro")
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a,kind\n1,x\n", "no class column 'class' among {a, kind}"),
        ("a,class\n1,x\nNaN,y\n", "line 3, column 'a': 'NaN'"),
        ("a,class\n1,x\n-inf,y\n", "line 3, column 'a': '-inf'"),
        ("a,b,class\n1,2,x\n3,,y\n", "line 3, column 'b': the cell is empty"),
        ("a,class\n1,x\n2,\n", "line 3, column 'class': the cell is empty"),
        ("a,class\n1,x\n2,NaN\n", "line 3, column 'class': 'NaN' looks like a missing class"),
        ("a,class\n1,x\n?,y\n3,x\n", "line 3, column 'a': '?' makes the column a mix"),
        ("a,class\n1,x\n2,3,y\n", "line 3 has 3 cells"),
        ("a,a,class\n1,2,x\n", "'a' is repeated"),
        (",a,class\n0,2,x\n", "column 1 has no name"),
        ("a,class\n1,yes\n2,Yes\n", "line 3, column 'class': 'Yes' looks like another spelling"),
        ("a,class\nred,x\nｒｅｄ.,y\n", "another spelling of 'red' on line 2"),
        ("a,class\n", "no rows"),
        ("id,class\n" + "".join(f"p{i},x\n" for i in range(30)), "different text in every row"),
    ],
)
def test_a_bad_table_is_refused_with_its_place(refcca, text, message):
    assert message in refcca("fit", table(text), "-o", "m.json", status=2).stderr
    assert not Path("m.json").exists()


def test_columns_can_be_ignored_or_coded(docs_folder):
    text = ",ID,doors,size,Class\n0,p,2,1.5,x\n1,q,5more,2,X\n"
    X, y, coding = classifiers.read_samples(
        table(text), ignore=["id"], text=["doors", "class"], row_labels=True
    )
    assert (X, y, coding.columns) == ([(0, 1.5), (1, 2)], ["x", "X"], ("doors", "size"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("grams,sugar,skin\n1,2,waxy\n", "line 2, column 'skin': the category 'waxy' was not seen"),
        ("grams,skin\n1,rough\n", "no column 'sugar'"),
        ("grams,sugar,skin\n1,low,rough\n", "line 2, column 'sugar': 'low' is not a number"),
    ],
)
def test_a_bad_query_is_refused_with_its_place(refcca, text, message):
    refcca(*FIT)
    assert message in refcca("predict", "m.json", table(text), status=2).stderr


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda text: text[:200], "not JSON"),
        (lambda text: "[" * 100_000, "not JSON"),
        (lambda text: "[]", "not a refcca model"),
        (lambda text: text.replace('"version":1', '"version":2'), "newer"),
        (lambda text: text.replace("lemon", "melon"), "damaged"),
    ],
)
def test_a_damaged_model_is_refused(refcca, damage, message):
    refcca(*FIT)
    Path("m.json").write_text(damage(Path("m.json").read_text()))
    assert message in refcca("predict", "m.json", BASKET, status=2).stderr


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data.update(method="os"),
        lambda data: data["model"].pop("memberships"),
        lambda data: data["model"]["classes"][0].update(intents=[]),
        lambda data: data["model"]["classes"][0].update(weights=[1]),
        lambda data: data["model"]["memberships"][0]["ladder"].update(variance="1/0"),
    ],
)
def test_a_malformed_model_with_a_right_checksum_is_refused(refcca, damage):
    refcca(*FIT)
    damage(data := read_model("m.json"))
    write_model("m.json", data)
    with pytest.raises(InputError, match=r"m\.json: the model is damaged"):
        classifiers.load("m.json")


def test_a_reformatted_model_still_loads_and_odd_labels_are_not_saved(docs_folder):
    trained = classifiers.train("ccl", [[0.1, "x"], [0.7, "y"]], [True, False])
    trained.save("m.json")
    Path("m.json").write_text(json.dumps(json.loads(Path("m.json").read_text()), indent=2))
    assert classifiers.load("m.json") == trained
    with pytest.raises(InputError, match="cannot be saved"):
        classifiers.train("ccl", [[0], [1]], [(1, 2), (3, 4)]).save("m.json")


def test_a_model_of_an_array_reads_a_file_by_position(refcca):
    MSACCLClassifier().fit([[0, 9], [9, 0]], [10, 2]).save("m.json")
    assert refcca("predict", "m.json", table("p,q\n1,8\n8,1\n")).stdout == "10\n2\n"
    assert refcca("predict", "m.json", table("8,1\n"), "--no-header").stdout == "2\n"


def test_the_estimator_loads_the_tuned_settings(refcca):
    # The outliers put all other rows on one level, so the default membership must lose.
    rows = "".join(f"{x},{x < 10}\n" for x in [*range(10), *range(30, 40), 9000, 9001])
    refcca("fit", table("x,class\n" + rows), "-o", "m.json", "--tune")
    assert MSACCLClassifier.load("m.json").membership in ("clip", "minmax")


def test_a_class_may_look_missing_if_it_is_declared_text(docs_folder):
    assert classifiers.read_samples(table("a,class\n1,EU\n2,NA\n"), text=["class"]).y[1] == "NA"


def test_a_map_can_single_out_a_middle_category(refcca):
    colours = ["blue", "green", "red"] * 4
    lights = table("colour,class\n" + "".join(f"{c},{c == 'green'}\n" for c in colours))
    fitted = refcca("fit", lights, "-o", "m.json", "--method", "fcm", "--json").stdout
    assert json.loads(fitted)["attributes"] == ["colour = blue", "colour = green", "colour = red"]
    assert refcca("predict", "m.json", lights).stdout.split() == ["False", "True", "False"] * 4
    loaded = FCMClassifier.load("m.json")
    assert loaded.one_hot
    assert loaded.predict(pd.DataFrame({"colour": ["green"]})).tolist() == ["True"]
    numbered = refcca("fit", lights, "-o", "m.json", "--method", "fcm", "--no-one-hot").stdout
    assert "colour is coded 0 to 2" in numbered
    assert not FCMClassifier.load("m.json").one_hot


def test_evaluate_gives_the_share_of_the_commonest_class(refcca):
    rows = table("x,class\n" + "1,a\n" * 30 + "2,b\n" * 10)
    report = json.loads(refcca("evaluate", rows, "--repeats", 50, "--json").stdout)
    assert report["majority"] == pytest.approx(30 / 40, abs=0.07)


def test_one_column_does_not_stand_in_for_two_that_differ_in_case(refcca):
    refcca("fit", table("T,t,class\n1,9,a\n9,1,b\n"), "-o", "m.json")
    assert refcca("predict", "m.json", table("t,T\n1,9\n")).stdout == "b\n"
    refused = refcca("predict", "m.json", table("T\n9\n"), status=2)
    assert "a column for each of 'T' and 't'" in refused.stderr


def test_predictions_are_not_saved_as_csv_under_another_suffix(refcca):
    refcca(*FIT)
    refused = refcca("predict", "m.json", BASKET, "-o", "out.xlsx", status=2)
    assert "must end in one of .csv" in refused.stderr
    assert not Path("out.xlsx").exists()


def test_an_output_that_links_to_itself_is_replaced(refcca):
    Path("m.json").symlink_to("m.json")
    refcca(*FIT)
    assert classifiers.load("m.json").method == "ccl"


def test_a_loaded_estimator_has_the_seed_that_made_its_model(refcca):
    refcca(*FIT, "--method", "fcm", "--generations", 2, "--seed", 7)
    assert FCMClassifier.load("m.json").random_state == 7
    classifiers.train("fcm", [[0], [1]], [*"ab"], generations=2, seed=8).save("m.json")
    assert FCMClassifier.load("m.json").random_state == 8
