"""Laws of fuzzy cognitive maps and their classifiers, true or as printed."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, product

from refcca import fcm
from refcca.fcm import CognitiveMap, Network, Rule, State, Transfer
from refcca.fcm.inference import distance

ROUNDING = 1e-12


def constructors_agree(M: CognitiveMap) -> bool:
    """The edges, the graph and the matrix with its columns reversed all give the map back."""
    mirrored = CognitiveMap.from_matrix([row[::-1] for row in M.weights], M.nodes, M.nodes[::-1])
    graph = CognitiveMap.from_networkx(M.to_networkx())
    return M == CognitiveMap.from_edges(M.edges, M.nodes) == graph == mirrored


def effect_follows_the_sign(M: CognitiveMap, state: State, rule: Rule) -> bool:
    """Raising one node moves each other node's next value as the sign of their weight says."""
    f, size = fcm.Sigmoid(1), len(state)
    for i in range(size):
        low, high = (
            fcm.update(M.weights, (*state[:i], value, *state[i + 1 :]), rule, f) for value in (0, 1)
        )
        if any(_sign(high[j] - low[j]) != _sign(M.weights[i][j]) for j in range(size) if j != i):
            return False
    return True


def _sign(x: float) -> int:
    return (x > 0) - (x < 0)


def values_lie_between_0_and_1(transfer: Transfer, x: float) -> bool:
    """As printed, of all three transfer functions. The customary trivalent one breaks it."""
    return 0 <= transfer(x) <= 1


def slope_is_at_most_a_quarter_of_steepness(steepness: float, x: float, y: float) -> bool:
    """The sigmoid rises, and by no more than λ/4 of the distance."""
    f, (x, y) = fcm.Sigmoid(steepness), sorted((x, y))
    return -ROUNDING <= f(y) - f(x) <= steepness / 4 * (y - x) + ROUNDING


def stepped_run_ends_on_its_cycle(
    M: CognitiveMap, state: State, rule: Rule, transfer: Transfer
) -> bool:
    """With finitely many states a run repeats, and its attractor is one whole turn of the cycle."""
    run = fcm.simulate(M, state, rule, transfer)
    cycle = run.attractor
    following = tuple(fcm.update(M.weights, s, rule, transfer) for s in cycle)
    return len(set(cycle)) == run.period and following == cycle[1:] + cycle[:1]


def order_of_nodes_is_irrelevant(
    M: CognitiveMap, state: State, rule: Rule, transfer: Transfer
) -> bool:
    """Listing the nodes backwards changes no node's values."""
    backwards = CognitiveMap.from_edges(M.edges, M.nodes[::-1])
    one = fcm.simulate(M, state, rule, transfer, max_steps=20)
    other = fcm.simulate(backwards, state[::-1], rule, transfer, max_steps=20)
    return one.period == other.period and all(one.series(c) == other.series(c) for c in M.nodes)


def holding_a_node_moves_only_its_effects(M: CognitiveMap, state: State, rule: Rule) -> bool:
    """A held node keeps its value, and a node that it has no path to runs as in the baseline."""
    held, reached = M.nodes[0], {M.nodes[0]}
    for _ in M.nodes:
        reached |= {target for source, target, _ in M.edges if source in reached}
    both = fcm.scenario(M, state, {held: 0.25}, rule=rule, max_steps=10)
    return set(both.run.series(held)) == {0.25} and all(
        a == b
        for node in set(M.nodes) - reached
        for a, b in zip(both.baseline.series(node), both.run.series(node), strict=False)
    )


def _as_map(network: Network) -> CognitiveMap:
    m, n = network.m, network.n
    scale = fcm.Scale((0,) * m, (1,) * m)
    return fcm.Classifier(network, (*range(m),), (*range(n),), scale).as_map()


def edges_are_those_of_the_model(network: Network) -> bool:
    """FCM-I has edges only into classes, and FCM-II only out of attributes. None is lost."""
    edges = _as_map(network).edges
    allowed = all(
        target[0] == "class" if network.model == "I" else source[0] == "attribute"
        for source, target, _ in edges
    )
    return allowed and [w for *_, w in edges] == [w for row in network.weights for w in row if w]


def inference_is_the_modified_rule(network: Network, inputs: State) -> bool:
    """A classifier runs as its map does, except that FCM-I's attributes are 0 after step 1."""
    W, f, m = _as_map(network).weights, fcm.Sigmoid(network.steepness), network.m
    state = inputs + network.start
    for classes in fcm.infer(replace(network, steps=4), inputs).states[1:]:
        state = fcm.update(W, state, "modified-kosko", f)
        if distance(state[m:], classes) > ROUNDING:
            return False
        if network.model == "I":
            state = (0.0,) * m + state[m:]
    return True


def every_run_reaches_a_fixed_point(network: Network, inputs: State) -> bool:
    """What section 2.3 assumes. It is false."""
    return fcm.infer(network, inputs).settled


def contracting_network_forgets(network: Network, inputs: State, other_inputs: State) -> bool:
    """If the certificate says constant, with q ≤ 0.9, two rows end with the same class values."""
    found = fcm.certificate(network)
    if not found.constant or found.factor > 0.9:
        return True
    exact = replace(network, tolerance=1e-13, max_steps=2_000)
    return distance(fcm.infer(exact, inputs).final, fcm.infer(exact, other_inputs).final) < 1e-6


def useless_steepness_bounds_the_factor(network: Network) -> bool:
    """At the useless steepness, q is at most 1 whatever the weights."""
    steepness = fcm.useless_steepness(network.model, network.m, network.n)
    return fcm.certificate(replace(network, steepness=steepness)).factor <= 1 + 1e-6


def printed_steps_take_every_row(rows: int) -> bool:
    """Steps b to h as printed, if learning always succeeds at once. They omit the last row."""
    taken, p = set(), 1  # Step b.
    while True:
        taken.add(p)  # Step c.
        p += 1  # Step g.
        if not p < rows:  # Step h.
            return taken == set(range(1, rows + 1))


def search_never_loses_its_best(centre: Sequence[float], seed: int) -> bool:
    """Both searches stay in bounds, never get worse, and report the loss of their genes."""
    bounds = [(-0.5, 0.5)] * len(centre)
    asked: list[float] = []

    def losses(population: Sequence[Sequence[float]]) -> list[float]:
        asked.extend(gene for genes in population for gene in genes)
        return [distance(genes, centre) for genes in population]

    found = [f(losses, bounds, fcm.Search(6, 8, seed)) for f in (fcm.evolve, fcm.swarm)]
    return all(-0.5 <= gene <= 0.5 for gene in asked) and all(
        later <= earlier and abs(best.loss - distance(best.genes, centre)) < 1e-8
        for best in found
        for earlier, later in pairwise(best.history)
    )


def nhl_adds_no_edge(M: CognitiveMap, state: State) -> bool:
    """Nonlinear Hebbian learning leaves every zero weight at zero."""
    learned = fcm.nhl(M, state, {M.nodes[0]: (0, 0)}, rate=0.5, max_rounds=3).map
    return all(M.weight(i, j) or not learned.weight(i, j) for i, j in product(M.nodes, repeat=2))
