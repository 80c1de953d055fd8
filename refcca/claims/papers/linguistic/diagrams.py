"""Definitions 1 to 7 and 12 to 14: the partial order diagram and its classes."""

from refcca import Context, fca, linguistic
from refcca.claims.evidence import example, witness
from refcca.claims.model import Claim
from refcca.claims.papers.linguistic.shared import (
    on_contexts,
    on_tiny_contexts,
    without,
    word,
    words,
)
from refcca.examples.linguistic import EXAMPLE_3_LINKED, TABLE_2_CUT
from refcca.laws import fca as fca_laws
from refcca.laws import linguistic as laws
from refcca.linguistic import Diagram, Node, tree


def _approximates_cd(attributes: str, *objects: int) -> bool:
    concept = fca.concept_of_attributes(TABLE_2_CUT, ["d"])
    return linguistic.approximates(Node(frozenset(attributes), frozenset(objects)), concept)


def _children(deleted: str, parent: str) -> list[tuple[str, str]]:
    diagram = without(deleted)
    (node,) = (node for node in diagram.nodes if word(node.attributes) == parent)
    return words(diagram.children(node))


PRELIMINARIES = [
    Claim(
        "linguistic/definition-1",
        "A formal context is a set of objects, a set of attributes and a relation between them.",
        "holds",
        [Context.from_rows],
        on_tiny_contexts(fca_laws.constructors_agree),
    ),
    Claim(
        "linguistic/definition-2",
        "f and g derive shared attributes and objects, and their fixed pairs are the concepts.",
        "holds",
        [Context.intent, Context.extent],
        on_tiny_contexts(fca_laws.concepts_are_the_maximal_rectangles),
    ),
    Claim(
        "linguistic/definition-3",
        "A pair approximates a concept if it lies within its extent or within its intent.",
        "holds",
        [linguistic.approximates],
        [
            example(
                "(a, 45) and (cd, 12) approximate (cd, 45), and (a, 3) does not",
                lambda: [
                    _approximates_cd("a", 4, 5),
                    _approximates_cd("cd", 1, 2),
                    _approximates_cd("a", 3),
                ],
                [True, True, False],
            ),
            *on_tiny_contexts(laws.nodes_approximate_concepts),
        ],
    ),
    Claim(
        "linguistic/definition-4",
        "Approximate concepts, ordered by their objects, make up the diagram.",
        "interpreted",
        [linguistic.is_subconcept],
        [
            witness(laws.subconcept_order_is_antisymmetric, "(a, 3) and (ae, 3)", TABLE_2_CUT),
            *on_tiny_contexts(laws.children_are_subconcepts),
        ],
        "Every pair approximates the top concept, and comparing objects alone is only a preorder. "
        "So we take the diagram to be the tree that the paper's examples show.",
    ),
    Claim(
        "linguistic/definition-5",
        "A maximal common attribute belongs to every object.",
        "holds",
        [linguistic.maximal_common_attributes],
        on_tiny_contexts(laws.maximal_common_attributes_head_the_diagram),
    ),
    Claim(
        "linguistic/definition-6",
        "An attribute is common to two or more others if its extent holds theirs.",
        "holds",
        [linguistic.is_common_attribute],
        on_tiny_contexts(laws.common_attribute_is_implied_by_each),
    ),
    Claim(
        "linguistic/definition-7",
        "A unique attribute belongs to exactly one object.",
        "holds",
        [linguistic.unique_attributes],
        on_tiny_contexts(laws.unique_attributes_are_in_one_row),
    ),
    Claim(
        "linguistic/example-1",
        "Table 1 gives Figures 1 and 2; unlike a lattice's, the diagram's edges do not cross.",
        "not-reproduced",
        [linguistic.diagram],
        on_tiny_contexts(laws.diagram_needs_no_crossing),
        "Our copy has lost both figures and the positions of Table 1's crosses. Only the remark "
        "on crossings can be checked.",
    ),
]

CLAIMS = [
    Claim(
        "linguistic/definition-12",
        "The diagram of a linguistic context at λ is that of its cut.",
        "interpreted",
        [tree.split, linguistic.diagram],
        [
            *on_contexts(laws.diagram_is_built_greedily),
            example(
                "the children that Examples 3 and 4 name",
                lambda: [
                    _children(*place)
                    for place in [
                        ("", ""),
                        ("", "c"),
                        ("", "bc"),
                        ("", "cd"),
                        ("c", "a"),
                        ("b", "a"),
                    ]
                ],
                [
                    [("c", "1245"), ("a", "3")],
                    [("bc", "12"), ("cd", "45")],
                    [("abc", "2")],
                    [("acd", "4")],
                    [("ae", "23"), ("ad", "4")],
                    [("ae", "3")],
                ],
            ),
        ],
        "Our copy lacks this definition, and the paper leaves the construction to an earlier "
        "work. We infer both from Examples 3 and 4. The rule for ties is ours: it gives the nodes "
        "that the text names, which column order alone does not.",
    ),
    Claim(
        "linguistic/example-2",
        "Table 2 at λ = (h₂, c₂) gives the diagram of Figure 5(e).",
        "interpreted",
        [linguistic.diagram],
        [
            example(
                "our rows are the attributes of the smallest node of P that has each object",
                lambda: {g: word(row) for g, row in TABLE_2_CUT.rows.items()},
                {
                    g: min((len(X), B) for B, X in EXAMPLE_3_LINKED if str(g) in X)[1]
                    for g in range(1, 6)
                },
            ),
            example(
                "the first layer is the one that Example 4 names",
                lambda: _children("", ""),
                [("c", "1245"), ("a", "3")],
            ),
        ],
        "Our copy lacks Example 2, Table 2 and Figures 4 and 5. Example 3 determines the cut at "
        "this one λ, and nothing determines the table's values.",
    ),
    Claim(
        "linguistic/definition-13",
        "Each node linked to the bottom gives a class: its objects that none of its children has.",
        "holds",
        [Diagram],
        on_contexts(laws.linked_nodes_partition_the_objects),
    ),
    Claim(
        "linguistic/example-3",
        "Five nodes of Figure 5(e) are linked to the bottom, and each object is a class.",
        "holds",
        [linguistic.diagram],
        [
            example("P", lambda: {*words(without("").linked)}, EXAMPLE_3_LINKED),
            example("U/h", lambda: [*map(word, without("").partition)], [*"12345"]),
        ],
    ),
    Claim(
        "linguistic/equal-rows",
        "However ties are broken, the classes are the sets of objects with equal rows.",
        "extension",
        [linguistic.partition],
        on_contexts(laws.partition_groups_equal_rows),
    ),
    Claim(
        "linguistic/definition-14",
        "Two diagrams are class equivalent if each class of the first is a class of the second.",
        "holds",
        [linguistic.class_equivalent],
        on_tiny_contexts(laws.class_equivalence_is_equality_of_partitions),
    ),
]
