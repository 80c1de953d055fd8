"""Section 1.1: maps, transfer functions and how a run ends."""

from collections.abc import Iterable, Iterator
from itertools import product
from typing import Any, get_args

from hypothesis import strategies as st

from refcca import fcm
from refcca.claims.evidence import Arguments, example, exhaustive, sampled, witness
from refcca.claims.model import Claim
from refcca.claims.papers.fcm import proofs
from refcca.examples import fcm as known
from refcca.laws import fcm as laws
from refcca.testing.strategies.fcm import cognitive_maps, rules, states, transfers


def rounded(values: Iterable[float], digits: int) -> tuple[float, ...]:
    """Round values to the digits that their source prints."""
    return tuple(round(value, digits) for value in values)


def with_state(*more: st.SearchStrategy[Any]) -> st.SearchStrategy[Arguments]:
    """Generate a map, a state of it, and further arguments."""
    return cognitive_maps(max_nodes=4).flatmap(
        lambda M: st.tuples(st.just(M), states(len(M.nodes)), *more)
    )


_TINY = "every 2-node map with weights -1, 0 and 1, from every 0/1 state, under every rule"


def _tiny_runs(*choices: Iterable[Any]) -> Iterator[Arguments]:
    maps = map(fcm.CognitiveMap.from_matrix, product(product((-1, 0, 1), repeat=2), repeat=2))
    return product(maps, product((0, 1), repeat=2), get_args(fcm.Rule), *choices)


def _vignette(rule: fcm.Rule, steepness: float, steps: int) -> tuple[float, ...]:
    f = fcm.Sigmoid(steepness)
    return rounded(fcm.simulate(known.VIGNETTE, known.VIGNETTE_START, rule, f, 0, steps).final, 7)


_NUMBERS = st.floats(-1e3, 1e3)
_STEEPNESSES = st.floats(1e-3, 1e300)

CLAIMS = [
    Claim(
        "fcm/map",
        "A map is a triple of nodes, directed edges and weights, written as a square matrix "
        "(Figures 1 and 2).",
        "interpreted",
        [fcm.CognitiveMap.from_edges],
        [sampled(laws.constructors_agree, "maps of up to 5 nodes", st.tuples(cognitive_maps()))],
        "The paper gives no range for the weights; we take the customary one, -1 to 1. It prints "
        "an edge as ⟨C1, C2⟩, which we read as any ⟨Ci, Cj⟩.",
    ),
    Claim(
        "fcm/signs",
        "A positive weight makes the effect follow its cause, a negative one makes it oppose its "
        "cause, and zero means no influence.",
        "holds",
        [fcm.update],
        [
            exhaustive(laws.effect_follows_the_sign, _TINY, _tiny_runs),
            sampled(laws.effect_follows_the_sign, "maps and states", with_state(rules())),
        ],
        "This is true of one step. Over a whole run, other paths can outweigh an edge.",
    ),
    Claim(
        "fcm/transfer",
        "A bivalent, trivalent or sigmoid transfer function keeps every value between 0 and 1.",
        "interpreted",
        [fcm.Bivalent, fcm.Trivalent, fcm.Tanh],
        [
            proofs.RANGE,
            sampled(
                laws.values_lie_between_0_and_1,
                "bivalent and sigmoid functions, with λ up to 1e300",
                st.tuples(st.just(fcm.Bivalent()) | _STEEPNESSES.map(fcm.Sigmoid), _NUMBERS),
            ),
            witness(laws.values_lie_between_0_and_1, "the trivalent function", fcm.Trivalent(), -1),
        ],
        "The paper writes out only the sigmoid. The customary trivalent function, which we use, "
        "also takes the value -1. Tanh is our addition.",
    ),
    Claim(
        "fcm/equation-1",
        "The sigmoid is f(x) = 1 / (1 + exp(-λx)), with λ > 0.",
        "holds",
        [fcm.Sigmoid],
        [
            example(
                "with λ = ln 3, it takes -1, 0, 1 and 2 to 1/4, 1/2, 3/4 and 9/10",
                lambda: rounded(map(fcm.Sigmoid(1.0986122886681098), (-1, 0, 1, 2)), 12),
                (0.25, 0.5, 0.75, 0.9),
            )
        ],
    ),
    Claim(
        "fcm/slope-bound",
        "The sigmoid's slope is positive and at most λ/4.",
        "extension",
        [fcm.Sigmoid],
        [
            proofs.SLOPE,
            sampled(
                laws.slope_is_at_most_a_quarter_of_steepness,
                "pairs of points",
                st.tuples(st.floats(0.1, 50), st.floats(-1, 1), st.floats(-1, 1)),
            ),
        ],
    ),
    Claim(
        "fcm/inference",
        "Each step gives every node the transfer function of its weighted causes.",
        "interpreted",
        [fcm.update, fcm.simulate],
        [
            example(
                "Kosko's rule gives the vector published with the R package `fcm`",
                lambda: _vignette("kosko", 1, 5),
                known.VIGNETTE_KOSKO,
            ),
            example(
                "so does the rescaled rule",
                lambda: _vignette("rescaled", 2, 29),
                known.VIGNETTE_RESCALED,
            ),
            sampled(laws.order_of_nodes_is_irrelevant, "runs", with_state(rules(), transfers())),
        ],
        "Section 1.1 gives no update rule. Equations 2 to 4 use the modified rule, so that is the "
        "default; the other two are our additions.",
    ),
    Claim(
        "fcm/outcomes",
        "A run reaches a fixed point, a limit cycle or chaos.",
        "interpreted",
        [fcm.period],
        [
            exhaustive(
                laws.stepped_run_ends_on_its_cycle,
                f"{_TINY} and both step functions",
                lambda: _tiny_runs([fcm.Bivalent(), fcm.Trivalent()]),
            ),
            example(
                "an oscillation that shrinks by 0.9 a step ends at a fixed point, not on a cycle",
                lambda: (
                    fcm.simulate(
                        fcm.CognitiveMap.from_matrix([[-0.9]]), [1], "kosko", fcm.Tanh()
                    ).outcome
                ),
                "fixed point",
            ),
        ],
        "A finite run cannot tell chaos from slow convergence, a long cycle or quasi-periodic "
        "motion, so the third outcome is called unsettled.",
    ),
    Claim(
        "fcm/scenarios",
        "A scenario holds chosen nodes fixed, and is compared with the run that does not.",
        "extension",
        [fcm.scenario, fcm.Scenario],
        [sampled(laws.holding_a_node_moves_only_its_effects, "runs", with_state(rules()))],
    ),
]
