import math
from random import Random

from tests.testing.implementations import oracle, right, wrong

TRANSFERS = {
    "sigmoid": lambda x, steepness: (1 + math.tanh(steepness * x / 2)) / 2,
    "tanh": lambda x, steepness: math.tanh(steepness * x),
    "bivalent": lambda x, steepness: x > 0,
    "trivalent": lambda x, steepness: (x > 0) - (x < 0),
}


def _run(causes, effects, weights, state, rule, transfer, steepness, steps, mistake=None):
    states = [state]
    for _ in range(steps):
        old, new = states[-1], dict(states[-1])
        for j, node in enumerate(effects):
            seen = new if mistake == "in turn" else old
            A = {c: 2 * a - 1 if rule == "rescaled" else a for c, a in seen.items()}
            edges = [(A[c], row[j]) for c, row in zip(causes, weights, strict=True)]
            total = math.fsum(a * w for a, w in edges) + (A[node] if rule != "kosko" else 0)
            if mistake != "frozen" or any(w for _, w in edges):
                new[node] = float(TRANSFERS[transfer](total, steepness))
        if new in states:
            return {"states": [*states, new], "period": len(states) - states.index(new)}
        states.append(new)
    return {"states": states, "period": None}


@right("simulate")
def stops_at_the_first_repeat(*case):
    return _run(*case)


@wrong("simulate", "vignette")
def nodes_update_in_turn(*case):
    return _run(*case, mistake="in turn")


@wrong("simulate", "no-incoming-edge")
def sources_are_frozen(*case):
    return _run(*case, mistake="frozen")


@wrong("simulate", "vignette")
def transposed(causes, effects, weights, *rest):
    return _run(effects, causes, list(zip(*weights, strict=True)), *rest)


@wrong("simulate", "reordered-rows")
def row_labels_are_ignored(causes, effects, *rest):
    return _run(effects, effects, *rest)


@wrong("simulate", "steep-tanh")
def tanh_has_no_steepness(*case):
    *start, transfer, steepness, steps = case
    return _run(*start, transfer, 1 if transfer == "tanh" else steepness, steps)


@wrong("simulate", "three-cycle")
def cycles_are_missed(*case):
    run = _run(*case)
    return {**run, "period": 1 if run["period"] == 1 else None}


@wrong("class_values", "equation-4")
def attributes_are_held(model, weights, steepness, start, inputs, steps):
    if model == "I":
        return oracle.class_values(model, weights, steepness, start, inputs, steps)
    for _ in range(steps):
        start = oracle.class_values(model, weights, steepness, start, inputs, 1)
    return start


@right("leading_class")
def ties_go_to_the_last_class(*case):
    values = oracle.class_values(*case)
    return max(reversed(range(len(values))), key=lambda j: round(values[j], 10))


@wrong("leading_class", "rivals")
def first_active_class(*case):
    return next((j for j, value in enumerate(oracle.class_values(*case)) if value > 0), 0)


@wrong("crossover", "equal-parents")
def halves_change_places(first, second):
    middle = len(first) // 2
    return first[middle:] + second[:middle]


@right("crossover")
def one_point(first, second):
    return first[: len(first) // 2] + second[len(first) // 2 :]


@wrong("mutations", "zero")
def only_upwards(gene, count):
    random = Random(1)
    return [random.uniform(gene, 1) for _ in range(count)]


@right("mutations")
def clipped_gaussian(gene, count):
    random = Random(1)
    return [min(1, max(-1, random.gauss(gene, 0.3))) for _ in range(count)]
