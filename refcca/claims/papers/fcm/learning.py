"""Section 1.2: the learners that the paper surveys. It gives none of their formulas."""

from hypothesis import strategies as st

from refcca import fcm
from refcca.claims.evidence import example, sampled
from refcca.claims.model import Claim
from refcca.claims.papers.fcm.maps import rounded, with_state
from refcca.examples.fcm import SWAP
from refcca.fcm import genetic, hebbian
from refcca.fcm.fitting import series_losses
from refcca.laws import fcm as laws

_SEARCHES = sampled(
    laws.search_never_loses_its_best,
    "seeded searches",
    st.tuples(st.lists(st.floats(-1, 1), min_size=1, max_size=3), st.integers(0, 999)),
    examples=25,
)
_W = (0.0, -0.5), (0.0, 0.0)


def _recovered() -> tuple[float, ...]:
    series = fcm.simulate(fcm.CognitiveMap.from_matrix([[0, 0.7], [-0.4, 0]]), [1, 0]).states[:5]
    learned = fcm.fit_series(series, search=fcm.Search(20, 60)).map
    return rounded((learned.weight(0, 1), learned.weight(1, 0)), 2)


def _steered() -> bool:
    learned = fcm.fit_ranges(SWAP, [0, 0], {1: (0.70, 0.72)}, fcm.Search(10, 30)).map
    return 0.70 <= fcm.simulate(learned, [0, 0]).final[1] <= 0.72


def _fired_once() -> tuple[float, ...]:
    blank = fcm.CognitiveMap.from_edges([], [0, 1])
    ranges = {1: (0, 1)}
    found = fcm.ahl(
        blank, [0.8, 0.6], ranges, [[0]], rate=0.1, transfer=fcm.Bivalent(), max_rounds=1
    )
    return rounded((found.map.weight(0, 1), found.map.weight(1, 0)), 12)


CLAIMS = [
    Claim(
        "fcm/genetic-algorithm",
        "A real-coded genetic algorithm (RCGA) learns the weights.",
        "interpreted",
        [fcm.evolve, genetic.crossover, genetic.mutate],
        [_SEARCHES],
        "The paper gives no operators, sizes or fitness, so ours are a choice.",
    ),
    Claim(
        "fcm/time-series",
        "The genetic algorithm fits a map to a series of states.",
        "extension",
        [fcm.fit_series, series_losses],
        [example("five states give both weights of a map back", _recovered, (0.7, -0.4))],
        "Checked by recovering known maps. fcmpy 0.0.21 scores a free run from the first state, "
        "where we score one step from each state.",
    ),
    Claim(
        "fcm/dhl",
        "Differential Hebbian learning moves a weight towards the product of its nodes' changes.",
        "extension",
        [hebbian.dhl_update, fcm.dhl],
        [
            example(
                "by hand, changes of 0.5 and -0.4 give 0.1 × 0.5 × -0.4",
                lambda: round(fcm.dhl([[0, 0.5], [0.5, 0.1]]).weight(0, 1), 12),
                -0.02,
            )
        ],
        "The rule and its rate were read against the source of JCM-Designer, which differs in "
        "leaving zero weights at zero. They were not checked against an original paper.",
    ),
    Claim(
        "fcm/nhl",
        "Nonlinear Hebbian learning adjusts the edges of an expert's map as it runs.",
        "extension",
        [hebbian.nhl_update, fcm.nhl],
        [
            example(
                "by hand, w = -0.5 between values 0.8 and 0.6 becomes -0.47 at rate 0.1",
                lambda: round(hebbian.nhl_update(_W, (0.8, 0.6), 0.1, 0)[0][1], 12),
                -0.47,
            ),
            sampled(laws.nhl_adds_no_edge, "maps and states", with_state(), examples=25),
        ],
        "The weights agree with runs of fcmpy 0.0.21, whose `decay` is 1 minus ours, and the rule "
        "with the source of JCM-Designer. It was not checked against the original paper. Clipping "
        "and the stopping rule are ours.",
    ),
    Claim(
        "fcm/ahl",
        "Active Hebbian learning lets groups of nodes fire in turn and adjust their edges.",
        "extension",
        [hebbian.ahl_update, fcm.ahl],
        [
            example(
                "by hand, the same weight becomes -0.37 at rate 0.1 and decay 0.1",
                lambda: round(hebbian.ahl_update(_W, (0.8, 0.6), {0}, 0.1, 0.1)[0][1], 12),
                -0.37,
            ),
            example(
                "by hand, a node that fires with the value 1 gives a new edge of 0.1 × 1 × 0.6",
                _fired_once,
                (0.06, 0),
            ),
        ],
        "With one node in each group the weights agree with runs of fcmpy 0.0.21, which updates a "
        "larger group node by node. The rule agrees with the source of JCM-Designer. It was not "
        "checked against the original paper. Clipping and the stopping rule are ours.",
    ),
    Claim(
        "fcm/pso",
        "A particle swarm moves the weights until the output nodes settle in given ranges.",
        "extension",
        [fcm.swarm, fcm.fit_ranges],
        [_SEARCHES, example("a run of the learned map ends in its range", _steered, True)],
        "Checked only by running the learned maps, and not against the original paper or another "
        "implementation.",
    ),
]
