"""Tables 3 to 7: the experiments."""

from itertools import permutations

from refcca import linguistic
from refcca.claims.every_n import proved
from refcca.claims.evidence import example, witness
from refcca.claims.model import Claim
from refcca.claims.papers.linguistic.shared import on_contexts
from refcca.examples import linguistic as paper
from refcca.examples.linguistic import EXPERIMENTS, SIX_VALUES, TABLE_2_CUT, TRUSTS
from refcca.fca import concepts
from refcca.laws import linguistic as laws
from refcca.laws import linguistic_algebra as algebra_laws
from refcca.linguistic import LinguisticContext
from refcca.reproduce.linguistic import transposed_data


def _kept_values() -> list[int]:
    every_value = LinguisticContext.from_matrix(SIX_VALUES, [SIX_VALUES.values])
    return [len(every_value.cut(trust).rows[0]) for trust in TRUSTS]


def _rows_against_the_trend() -> list[str]:
    return [
        name
        for name, data in EXPERIMENTS.items()
        for counts in (data.nodes, data.reduced)
        for (x, at_x), (y, at_y) in permutations(zip(TRUSTS, counts, strict=True), 2)
        if x < y and at_x <= at_y
    ]


def _possible_counts() -> list[int]:
    return [
        count
        for data in EXPERIMENTS.values()
        for count in data.reduced
        if min(count, data.attributes - count) < data.objects
    ]


def _reducts_that_keep_the_lattice() -> list[frozenset[str]]:
    size = len(concepts(TABLE_2_CUT))
    reducts = linguistic.reducts(TABLE_2_CUT)
    return [D for D in reducts if len(concepts(TABLE_2_CUT.restricted_to(D))) == size]


def _transposed_grades() -> list[list[str]]:
    context = LinguisticContext.from_numbers(SIX_VALUES, [[1, 90], [2, 30], [3, 40]], rule="range")
    return [[*map(str, row)] for row in context.transposed().cells]


CLAIMS = [
    Claim(
        "linguistic/tables-3-and-4",
        "Four transposed UCI data sets become contexts over L_V(3×2).",
        "interpreted",
        [transposed_data],
        [
            example(
                "each feature is graded by its own range, and becomes an object",
                _transposed_grades,
                [["(h3, c1)", "(h1, c2)", "(h3, c2)"], ["(h3, c2)", "(h3, c1)", "(h2, c1)"]],
            )
        ],
        "The paper does not say how numbers became values. We cut each feature's range into six "
        "equal intervals. Ionosphere has 34 features, and leaving out the constant one gives 33.",
    ),
    Claim(
        "linguistic/table-5",
        "The diagrams of the four data sets have the printed numbers of nodes.",
        "not-reproduced",
        [LinguisticContext.cut],
        [
            example(
                "its three values of λ keep 1, 4 and 5 of the six values", _kept_values, [1, 4, 5]
            )
        ],
        "The counts depend on the missing rule for numbers. `refcca reproduce linguistic` prints "
        "ours beside them.",
    ),
    Claim(
        "linguistic/trust-and-size",
        "The greater λ is, the fewer nodes the diagram has, and the fewer attributes are removed.",
        "interpreted",
        [LinguisticContext.cut],
        [
            example("no comparable λ in Tables 5 and 6 go against it", _rows_against_the_trend, []),
            witness(
                algebra_laws.higher_trust_gives_no_more_nodes,
                "a 3×2 context",
                paper.MORE_NODES_AT_HIGHER_TRUST,
            ),
            proved(algebra_laws.higher_trust_drops_no_less),
        ],
        "We read this as an observation on Tables 5 and 6, where it is true. It is no law: the cut "
        "does shrink as λ grows, and yet rows that shared a path may part. The rows ab, ab, ab "
        "give three nodes, and ab, a, b four.",
    ),
    Claim(
        "linguistic/table-6",
        "Removing the printed numbers of attributes leaves reducts of the four data sets.",
        "refuted",
        [linguistic.reducts],
        [
            *on_contexts(laws.classes_outnumber_a_reduct),
            example("no printed count, kept or removed, meets that bound", _possible_counts, []),
        ],
        "The text calls these results reducts. Each attribute of a reduct splits a class, so a "
        "reduct has fewer attributes than there are objects: at most 3 of transposed Iris's 150. "
        "The table gives 77, 105 and 99, which fits neither the attributes kept nor those "
        "removed. The same goes for all twelve rows, whatever rule graded the numbers. The counts "
        "may well be those of consistent sets, since the printed scan can end too soon.",
    ),
    Claim(
        "linguistic/table-7",
        "LLAR keeps the classes of objects, where other reductions keep the concept lattice.",
        "interpreted",
        [linguistic.reducts],
        [example("each reduct of Example 4 loses concepts", _reducts_that_keep_the_lattice, [])],
        "Our copy lacks the table. The text compares six methods in words, and this difference "
        "is the one that can be run.",
    ),
]
