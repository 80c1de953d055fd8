"""Laws of partial order diagrams, reducts and LLAR, true or as printed.

They judge by the paper's own route, which builds a diagram for every set of attributes, so they
suit small contexts only.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations, permutations, product
from typing import Any

from refcca import fca, linguistic
from refcca.laws.fca import Context, subsets

Node = linguistic.Node[Any, Any]
Attributes = frozenset[Any]


@lru_cache(maxsize=8192)
def _diagram(context: Context, attributes: Attributes) -> linguistic.Diagram[Any, Any]:
    return linguistic.diagram(context.restricted_to(attributes))


def _whole(context: Context) -> linguistic.Diagram[Any, Any]:
    return _diagram(context, context.all_attributes)


def _keeps_classes(context: Context, attributes: Attributes) -> bool:
    return linguistic.class_equivalent(_diagram(context, attributes), _whole(context))


@lru_cache(maxsize=1024)
def _minimal_sets(context: Context) -> frozenset[Attributes]:
    consistent = [D for D in subsets(context.attributes) if _keeps_classes(context, D)]
    return frozenset(D for D in consistent if not any(other < D for other in consistent))


def diagram_fault(context: Context, nodes: Iterable[Node]) -> str | None:
    """Say why these are not the nodes of the context's diagram under any breaking of ties."""
    unseen = [*nodes]
    waiting = [linguistic.Node(frozenset[Any](), context.all_objects)]
    if waiting[0] not in unseen:
        return f"the root {waiting[0]} is missing"
    unseen.remove(waiting[0])
    while waiting:
        B, left = parent = waiting.pop()
        while shares := [
            linguistic.Node(B | {a}, column & left)
            for a, column in context.columns.items()
            if a not in B and column & left
        ]:
            most = max(len(share.objects) for share in shares)
            best = [share for share in shares if len(share.objects) == most]
            child = next((share for share in best if share in unseen), None)
            if child is None:
                return f"{parent} lacks a child such as {best[0]}"
            unseen.remove(child)
            waiting.append(child)
            left -= child.objects
    return f"{unseen[0]} is repeated or does not belong" if unseen else None


def diagram_is_built_greedily(context: Context) -> bool:
    """Each child takes most of the objects left, until no attribute takes any."""
    return diagram_fault(context, _whole(context).nodes) is None


def nodes_approximate_concepts(context: Context) -> bool:
    """A node (B, X) approximates the concept that B generates."""
    nodes, generated = _whole(context).nodes, fca.concept_of_attributes
    return all(linguistic.approximates(n, generated(context, n.attributes)) for n in nodes)


def children_are_subconcepts(context: Context) -> bool:
    """Each child is below its parent and above the bottom, and no two siblings are comparable."""
    R, below = _whole(context), linguistic.is_subconcept
    return all(
        all(below(child, node) and below(R.bottom, child) for child in R.children(node))
        and not any(below(*pair) for pair in permutations(R.children(node), 2))
        for node in R.nodes
    )


def subconcept_order_is_antisymmetric(context: Context) -> bool:
    """Definition 4 as printed: comparing objects alone is a partial order on the nodes."""
    pairs, below = combinations(_whole(context).nodes, 2), linguistic.is_subconcept
    return not any(below(x, y) and below(y, x) for x, y in pairs)


def maximal_common_attributes_head_the_diagram(context: Context) -> bool:
    """They are the attributes of the lowest node that has every object, if there are objects."""
    *_, lowest = (B for B, X in _whole(context).nodes if X == context.all_objects)
    expected = lowest if context.objects else context.all_attributes
    return linguistic.maximal_common_attributes(context) == expected


def common_attribute_is_implied_by_each(context: Context) -> bool:
    """An attribute is common to two or more exactly when each of them implies it."""
    return all(
        linguistic.is_common_attribute(context, a, others)
        == (len(others) > 1 and all(a in context.close_attributes([b]) for b in others))
        for a, others in product(context.attributes, subsets(context.attributes))
    )


def unique_attributes_are_in_one_row(context: Context) -> bool:
    """An attribute is unique exactly when one row has it."""
    crosses = [a for row in context.object_intents for a in row]
    return linguistic.unique_attributes(context) == {a for a in crosses if crosses.count(a) == 1}


def diagram_needs_no_crossing(context: Context) -> bool:
    """The tree with its links to the bottom is a planar graph."""
    import networkx as nx  # Slow to load, and only this law needs it.

    R = _whole(context)
    links = [(i, -1) for i, left in enumerate(R.left_over) if left]
    return bool(nx.is_planar(nx.Graph([*R.edges, *links])))


def partition_groups_equal_rows(context: Context) -> bool:
    """In any order of columns, and so of ties, a node leaves over the objects whose row it is."""
    for order in (context.attributes, context.attributes[::-1]):
        R = linguistic.diagram(fca.Context.from_rows(context.rows, order))
        owners = tuple({g for g, row in context.rows.items() if row == B} for B, _ in R.nodes)
        if R.left_over != owners or R.partition != linguistic.partition(context):
            return False
    return True


def linked_nodes_partition_the_objects(context: Context) -> bool:
    """Definition 13: h takes its children's objects from a node, and its values partition U."""
    R = _whole(context)
    h = {n: n.objects.difference(*(child.objects for child in R.children(n))) for n in R.nodes}
    once_each = sum(map(len, R.partition)) == len(context.objects)
    covered = frozenset[Any]().union(*R.partition) == context.all_objects
    linked = R.linked == tuple(node for node in R.nodes if h[node])
    return once_each and covered and linked and {*R.partition} == {h[node] for node in R.linked}


def class_equivalence_is_equality_of_partitions(context: Context) -> bool:
    """Definition 14 asks for one inclusion, and the other follows."""
    diagrams = [_diagram(context, D) for D in subsets(context.attributes)]
    classes = [linguistic.partition(R.context) for R in diagrams]
    return all(
        linguistic.class_equivalent(R, S) == (p == q)
        for (R, p), (S, q) in product(zip(diagrams, classes, strict=True), repeat=2)
    )


def reducts_are_the_minimal_consistent_sets(context: Context) -> bool:
    """Definition 15, decided by comparing diagrams."""
    minimal, found = _minimal_sets(context), linguistic.reducts(context)
    listed_once = len(found) == len(minimal) and minimal == {*found}
    return listed_once and all(
        linguistic.is_consistent(context, D) == _keeps_classes(context, D)
        and linguistic.is_reduct(context, D) == (D in minimal)
        for D in subsets(context.attributes)
    )


def reducts_are_the_prime_implicants(context: Context) -> bool:
    """The reducts are the terms of the discernibility function, as sympy simplifies it."""
    from sympy import And, Or, Symbol, simplify_logic  # Slow to load.

    symbol = {a: Symbol(f"a{j}") for j, a in enumerate(context.attributes)}
    differences = [x ^ y for x, y in combinations(context.object_intents, 2) if x != y]
    function = And(*(Or(*(symbol[a] for a in difference)) for difference in differences))
    terms = Or.make_args(simplify_logic(function, form="dnf", force=True))
    found = {frozenset(symbol[a] for a in D) for D in linguistic.reducts(context)}
    return found == {frozenset(term.free_symbols) for term in terms}


def only_core_attributes_are_indispensable(context: Context) -> bool:
    """Theorem 1: deleting e keeps the classes exactly when some reduct lacks e."""
    A = context.all_attributes
    needed = {e for e in A if not _keeps_classes(context, A - {e})}
    return needed == A.intersection(*_minimal_sets(context)) == linguistic.core(context)


def positive_region_holds_the_decided_objects(context: Context) -> bool:
    """An object is in POS(B) when all that agree with it on B have its whole row."""
    rows = context.rows
    return all(
        linguistic.positive_region(context, B)
        == {
            g for g, row in rows.items() if all(r == row for r in rows.values() if r & B == row & B)
        }
        for B in subsets(context.attributes)
    )


def dispensable_extent_lies_in_a_positive_region(context: Context) -> bool:
    """Theorem 2, and its converse."""
    regions = {B: linguistic.positive_region(context, B) for B in subsets(context.attributes)}
    return all(
        _keeps_classes(context, context.all_attributes - {e})
        == any(e not in B and column <= region for B, region in regions.items())
        for e, column in context.columns.items()
    )


def most_classes_link_every_node(context: Context) -> bool:
    """With n attributes there are at most 2ⁿ classes, and with 2ⁿ every node is linked."""
    R, most = _whole(context), 2 ** len(context.attributes)
    return len(R.partition) < most or (len(R.partition) == most and all(R.left_over))


def classes_outnumber_a_reduct(context: Context) -> bool:
    """Each attribute of a reduct splits a class that those before it leave whole."""
    classes = max(1, len(linguistic.partition(context)))
    return all(len(D) < classes for D in linguistic.reducts(context))


def nodes_are_at_most_one_more_than_crosses(context: Context) -> bool:
    """Each node below the root uses up one cross for each of its objects."""
    R = _whole(context)
    crosses = sum(map(len, context.object_intents))
    return sum(len(X) for _, X in R.nodes[1:]) == crosses and len(R.nodes) <= 1 + crosses


def dispensable_attribute_leaves_links_alone(context: Context, attribute: Any) -> bool:
    """As printed: a node that outlives a harmless deletion is linked as it was before."""
    others = context.all_attributes - {attribute}
    before, after = _whole(context), _diagram(context, others)
    return not _keeps_classes(context, others) or all(
        (node in before.linked) == (node in after.linked)
        for node in {*before.nodes} & {*after.nodes}
    )


def only_core_attributes_change_the_number_of_links(context: Context) -> bool:
    """Deleting an attribute of the core loses links, and deleting another keeps their number."""
    A, links, core = context.all_attributes, len(_whole(context).linked), linguistic.core(context)
    left = {e: len(_diagram(context, A - {e}).linked) for e in A}
    return all(left[e] < links if e in core else left[e] == links for e in A)


def _literal_scan(context: Context, scan_root: bool) -> Sequence[Any]:
    """Run Algorithm 1 with no short cut, and return the attributes that it deletes."""
    deleted: list[Any] = []
    while True:
        D = context.all_attributes - {*deleted}
        R = _diagram(context, D)
        gamma = [node for node in R.nodes[0 if scan_root else 1 :] if node not in R.linked]
        offered = (a for n in gamma for c in R.children(n) for a in c.attributes - n.attributes)
        spare = [a for a in offered if _keeps_classes(context, D - {a})]
        if not spare:
            return deleted
        deleted.append(spare[0])


def scan_follows_the_pseudocode(context: Context) -> bool:
    """`as_printed` deletes what a literal Algorithm 1 deletes, in the same order."""
    for scan_root in (True, False):
        steps = linguistic.llar(context, scan_root=scan_root, as_printed=True).steps
        if [step.attribute for step in steps if step.deleted] != _literal_scan(context, scan_root):
            return False
    return True


def printed_scan_gives_a_reduct(context: Context) -> bool:
    """Algorithm 1 as printed, with either root setting and at least one order of columns."""
    orders = permutations(context.attributes)
    return any(
        linguistic.llar(K, scan_root=scan_root, as_printed=True).reduct in _minimal_sets(context)
        for K in (fca.Context.from_rows(context.rows, order) for order in orders)
        for scan_root in (True, False)
    )


def llar_gives_a_reduct(context: Context) -> bool:
    """With either root setting, LLAR gives a reduct and its diagram."""
    results = (linguistic.llar(context, scan_root=scan_root) for scan_root in (True, False))
    return all(
        r.reduct in _minimal_sets(context) and r.diagram == _diagram(context, r.reduct)
        for r in results
    )


def steering_reaches_every_reduct(context: Context) -> bool:
    """Trying the other attributes first leads LLAR to any given reduct."""
    A = context.all_attributes
    return all(linguistic.llar(context, first=A - D).reduct == D for D in _minimal_sets(context))


def llar_gives_a_smallest_reduct(context: Context) -> bool:
    """The strong reading of 最小: no reduct has fewer attributes than LLAR's."""
    return len(linguistic.llar(context).reduct) == min(map(len, _minimal_sets(context)))
