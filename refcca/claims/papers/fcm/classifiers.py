"""Sections 2 and 3: the two classifiers, their training and the experiment."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from statistics import fmean
from typing import Any

from hypothesis import strategies as st

from refcca import fcm
from refcca.claims.evidence import Arguments, Law, example, exhaustive, sampled, witness
from refcca.claims.model import Claim, Evidence
from refcca.claims.papers.fcm.maps import rounded
from refcca.classifiers import accuracy
from refcca.examples.fcm import RESTLESS, RIVALS, TABLE_1
from refcca.fcm.classifier import squared_error
from refcca.fcm.network import leaders, step_i, step_ii
from refcca.fcm.training import Trainer
from refcca.fcm.warm_start import first_candidates
from refcca.laws import fcm as laws
from refcca.reproduce.fcm import trials
from refcca.testing.strategies.fcm import networks, states

_LN_3 = 1.0986122886681098
_UNIT = fcm.Scale((0, 0), (1, 1))
# Only the last row has class c, so a schedule that skips it cannot classify it.
_X, _Y = [[9, 0, 1], [0, 9, 1], [8, 1, 0], [1, 8, 0], [0, 1, 9]], list("ababc")


def _with_rows(nets: st.SearchStrategy[fcm.Network], rows: int = 1) -> st.SearchStrategy[Arguments]:
    return nets.flatmap(lambda net: st.tuples(st.just(net), *[states(net.m)] * rows))


def _tiny_networks(model: fcm.Model) -> Iterator[fcm.Network]:
    for a, b, c, d, e, f in product((-1, 1), repeat=6):
        shapes = {"I": ((a, b), (c, d), (0, e), (f, 0)), "II": ((0, e, a, b), (f, 0, c, d))}
        yield fcm.Network(model, shapes[model], 2, (0.25, 0.5))


def _on_networks(law: Law, model: fcm.Model, rows: int = 0) -> list[Evidence]:
    """Check a law of a network and so many rows."""
    tiny = f"every FCM-{model} with 2 attributes, 2 classes and weights ±1"
    larger = _with_rows(networks(model=model), rows)
    return [
        exhaustive(law, tiny, lambda: product(_tiny_networks(model), *[[(1, 0.5)]] * rows)),
        sampled(law, f"FCM-{model} networks of up to 6 nodes", larger, examples=25),
    ]


def _rivals(steepness: float) -> fcm.Decision:
    network = replace(RIVALS, steepness=steepness)
    return fcm.Classifier(network, (0, 1), ("a", "b"), _UNIT).classify([0.1, 0.9])


def _learns(summary: str, **settings: Any) -> Evidence:
    def predictions() -> list[list[Any]]:
        both = (fcm.Training(model, population=4, **settings) for model in TABLE_1)
        return [fcm.fit_classifier(_X, _Y, training).predict(_X) for training in both]

    return example(summary, predictions, [_Y, _Y])


def _beats_table_1() -> str | None:
    for model, (_, printed) in TABLE_1.items():
        ours = fmean(trial.accuracy for trial in trials(fcm.Training(model), 3, 1, "fast"))
        if ours <= printed:
            return f"FCM-{model} scored {ours:.2f}%"
    return None


def _measures() -> tuple[float, float]:
    classifier, y = fcm.Classifier(RIVALS, (0, 1), ("a", "b"), _UNIT), list("abb")
    decisions = fcm.classify_many(classifier, [[0.9, 0.1], [0.1, 0.9], [0.9, 0.1]])
    error = fcm.model_error(classifier, decisions, y)
    return round(error, 4), accuracy(y, [decision.label for decision in decisions])


def _loss_falls(model: fcm.Model) -> bool:
    training = fcm.Training(model, initial="random", population=6, generations=10)
    history = fcm.fit_classifier(_X, _Y, training).history
    return history[-1] < history[0]


def _learning_lowers_the_loss() -> str | None:
    for model in TABLE_1:
        (trial,) = trials(fcm.Training(model, initial="random", generations=10), 1, 0, "fast")
        if not trial.history[-1] < trial.history[0]:
            return f"FCM-{model} learned nothing"
    return None


CLAIMS = [
    Claim(
        "fcm/model-1",
        "FCM-I has edges from attributes to classes and between classes: an (n + m) × n matrix "
        "(Figure 4).",
        "holds",
        [fcm.Network, fcm.Classifier.as_map],
        _on_networks(laws.edges_are_those_of_the_model, "I"),
    ),
    Claim(
        "fcm/model-2",
        "FCM-II has edges between attributes and from them to classes: an m × (n + m) matrix "
        "(Figure 5).",
        "holds",
        [fcm.Classifier.as_map],
        _on_networks(laws.edges_are_those_of_the_model, "II"),
    ),
    Claim(
        "fcm/step-a",
        "Attributes are normalised; a row's own class gets the value 1, and the others 0.",
        "interpreted",
        [fcm.Scale, squared_error],
        [
            example(
                "the range 2 to 6 takes 0, 3 and 9 to 0, 1/4 and 1",
                lambda: fcm.Scale((2, 2, 2), (6, 6, 6))((0, 3, 9)),
                (0, 0.25, 1),
            ),
            example(
                "class values 1/2 and 1/4 have the error 5/32 if the first class is right",
                lambda: squared_error((0.5, 0.25), 0),
                5 / 32,
            ),
        ],
        "The normalisation (模糊归一化) is not defined; we scale by the training range and clip. "
        "The 1 and 0 are targets: as an initial state they would give the answer away. The class "
        "nodes' initial values are not given either. Ours are the same for every row, and by "
        "default are learned with the weights.",
    ),
    Claim(
        "fcm/steps-b-to-h",
        "Training takes the rows one by one, and adjusts the matrix until it fits all so far.",
        "corrected",
        [Trainer.row_by_row],
        [
            witness(laws.printed_steps_take_every_row, "two rows", 2),
            _learns(
                "the repaired steps learn a class that only the last row has",
                schedule="rows",
                generations=3,
            ),
        ],
        "Step g raises p before step h tests p < P, so the last row is never taken; it should "
        "be p ≤ P, and may be in other copies. "
        "Only step b sets the counter c, so unless step d resets it, steps d to f loop "
        "for ever once c reaches M. A failure at step g leads back through step d, which starts "
        "afresh, and nothing ends the loop if no matrix fits. We count c for each search, limit "
        "the restarts, and then keep the best matrix. By default we fit all rows at once.",
    ),
    Claim(
        "fcm/warm-start",
        "The genetic algorithm starts near a network whose first step is a logistic fit.",
        "extension",
        [first_candidates],
        [_learns("both models classify a small table before any generation", generations=0)],
    ),
    Claim(
        "fcm/equation-2",
        "In FCM-I's first step, a class node sums over all n + m nodes.",
        "interpreted",
        [step_i],
        [
            example(
                "by hand, at λ = ln 3 the input (1, 0) gives the class values 3/4 and 1/4",
                lambda: rounded(fcm.infer(replace(RIVALS, steepness=_LN_3), [1, 0]).states[1], 12),
                (0.75, 0.25),
            ),
            *_on_networks(laws.inference_is_the_modified_rule, "I", rows=1),
        ],
        "Unlike Equation 4, Equations 2 and 3 do not exclude i = j. We take a class's weight on "
        "itself to be 0, since its own value is already added.",
    ),
    Claim(
        "fcm/equation-3",
        "In FCM-I's later steps, a class node sums over the n classes alone.",
        "holds",
        [step_i, fcm.infer],
        [
            example(
                "at λ = 5, the input (0.9, 0.1) ends at the root of a = f(2a - 1), and 1 less it",
                lambda: rounded(fcm.infer(replace(RIVALS, tolerance=1e-12), [0.9, 0.1]).final, 9),
                (0.992811936, 0.007188064),
            ),
            *_on_networks(laws.inference_is_the_modified_rule, "I", rows=1),
        ],
        "The indices 1 to n are the classes here, while 1 to m are the attributes in Equation 4.",
    ),
    Claim(
        "fcm/equation-4",
        "In FCM-II, every node sums over the attributes other than itself.",
        "interpreted",
        [step_ii],
        [
            example(
                "by hand, at λ = ln 3 an attribute at 1 falls to 3/4, and the classes are 3/4, 1/4",
                lambda: [
                    rounded(nodes, 12)
                    for nodes in step_ii(fcm.Network("II", ((0, 1, -1),), _LN_3), (1,), (0, 0))
                ],
                [(0.75,), (0.75, 0.25)],
            ),
            *_on_networks(laws.inference_is_the_modified_rule, "II", rows=1),
        ],
        "The range of j is not given. The matrix has edges into the attributes, so we update them "
        "too, and the input survives only as an initial state.",
    ),
    Claim(
        "fcm/decision",
        "When the map reaches a fixed point, its largest class node is the row's class "
        "(Figures 3 and 6).",
        "interpreted",
        [fcm.infer, leaders, fcm.Decision],
        [
            witness(
                laws.every_run_reaches_a_fixed_point,
                "three rival classes at λ = 10",
                RESTLESS,
                (0,),
            ),
            example(
                "the same weights pick one class at λ = 5, and tie at λ = 1",
                lambda: [_rivals(5).leaders, _rivals(1).leaders],
                [("b",), ("a", "b")],
            ),
        ],
        "A classifier can cycle, as section 1.1 allows, and class nodes can end equal. The text "
        "covers neither, though the lost Figure 6 may. We stop after 300 steps, give a tie to the "
        "first class, and report both cases.",
    ),
    Claim(
        "fcm/contraction",
        "If q < 1, either model gives every row the same class values. "
        "No weights can classify if λ ≤ 4/n in FCM-I, or λ ≤ 4/m in FCM-II.",
        "extension",
        [fcm.certificate, fcm.useless_steepness],
        [
            sampled(
                laws.contracting_network_forgets,
                "pairs of rows, with λ from 0.5 to 4",
                _with_rows(networks(steepness=st.sampled_from([2.0, 1.0, 4.0, 3.0, 0.5])), 2),
            ),
            exhaustive(
                laws.contracting_network_forgets,
                "two rival classes, which remember once q is above 1, at λ = 0.25, 0.5, …, 4",
                lambda: ((replace(RIVALS, steepness=k / 4), (1, 0), (0, 1)) for k in range(1, 17)),
            ),
            sampled(laws.useless_steepness_bounds_the_factor, "networks", st.tuples(networks())),
            example(
                "at λ = 1, the input (0.9, 0.1) ends at (1/2, 1/2)",
                lambda: rounded(fcm.infer(replace(RIVALS, steepness=1), [0.9, 0.1]).final, 5),
                (0.5, 0.5),
            ),
            example(
                "for Iris's 4 attributes and 3 classes, the bounds on λ are 4/3 and 1",
                lambda: [fcm.useless_steepness(model, 4, 3) for model in TABLE_1],
                [4 / 3, 1],
            ),
        ],
        "The paper gives no λ. On Iris, the customary λ = 1 cannot classify in either model.",
    ),
    Claim(
        "fcm/table-1",
        "On Iris, FCM-I has error 0.0587 and accuracy 89.24%; FCM-II has 0.0601 and 88.58%.",
        "not-reproduced",
        [fcm.classify_many, fcm.model_error],
        [
            example(
                "by hand, our two measures for three rows that end at 0.9928 and 0.0072, one "
                "of them wrongly, are 0.3286 and 2/3",
                _measures,
                (0.3286, 2 / 3),
            ),
            Evidence(
                "example",
                "over three splits, both of our models are more accurate than printed",
                _beats_table_1,
                needs="sklearn",
            ),
        ],
        "The paper gives no λ, class start, operators or definition of its error, so its figures "
        "cannot be recomputed. `refcca reproduce fcm` runs its protocol with our choices, which "
        "include a logistic warm start and learned class starts.",
    ),
    Claim(
        "fcm/figure-7",
        "FCM-II learns more slowly than FCM-I, has a slightly higher error, and classifies worse.",
        "not-reproduced",
        [fcm.fit_classifier],
        [
            example(
                "from random weights, ten generations lower each model's loss on a small table",
                lambda: [*map(_loss_falls, TABLE_1)],
                [True, True],
            ),
            Evidence(
                "example",
                "they do so on Iris too",
                _learning_lowers_the_loss,
                needs="sklearn",
            ),
        ],
        "Our copy has lost the figure. `refcca reproduce fcm --draw` plots our learning curves.",
    ),
]
