"""Definition 15 to Example 4: reducts, the theorems and LLAR."""

from refcca import Context, fca, linguistic
from refcca.claims.domains import every_context
from refcca.claims.evidence import example, exhaustive, witness
from refcca.claims.galois_model import proof
from refcca.claims.model import Claim, Evidence
from refcca.claims.papers.linguistic import model
from refcca.claims.papers.linguistic.shared import (
    on_contexts,
    on_random_contexts,
    on_tiny_contexts,
    without,
    word,
)
from refcca.examples import linguistic as paper
from refcca.examples.linguistic import EXAMPLE_4, TABLE_2_CUT
from refcca.laws import linguistic as laws
from refcca.laws.fca import subsets
from refcca.linguistic import scan


def _replay(number: int, run: paper.Run) -> Evidence:
    def outcome() -> object:
        result = linguistic.llar(TABLE_2_CUT, scan_root=run.scan_root, first=run.tried)
        diagram, tries = linguistic.diagram(TABLE_2_CUT), []
        for i, (step, at) in enumerate(zip(result.steps, run.at, strict=False)):
            (node,) = (node for node in diagram.nodes if word(node.attributes) == at)
            added = {a for child in diagram.children(node) for a in child.attributes - {*at}}
            if node not in diagram.linked and step.attribute in added:
                tries.append((step.attribute, step.deleted))
            diagram = result.step_diagram(i) if step.deleted else diagram
        return tries, result.reduct

    summary = f"run {number}: each try is one that the scan offers, and ends as printed"
    return example(summary, outcome, ([(a, a in run.deleted) for a in run.tried], run.reduct))


def _all_rows(width: int) -> linguistic.Diagram[int, int]:
    return linguistic.diagram(Context.from_rows(dict(enumerate(subsets(range(width))))))


def _all_but_one(width: int) -> Context[int, int]:
    return Context.from_matrix([[i != j for j in range(width)] for i in range(width)])


CLAIMS = [
    Claim(
        "linguistic/definition-15",
        "A consistent set keeps the diagram's classes, and a reduct is a minimal one.",
        "holds",
        [linguistic.is_consistent, linguistic.is_reduct, linguistic.differences],
        [
            *on_contexts(laws.reducts_are_the_minimal_consistent_sets),
            on_random_contexts(laws.reducts_are_the_prime_implicants, 6, 6),
        ],
    ),
    Claim(
        "linguistic/theorem-1",
        "Deleting an attribute keeps the classes exactly when it is outside the core.",
        "holds",
        [linguistic.core],
        [
            proof(model.deletion_outside_a_consistent_set_keeps_the_classes),
            *on_contexts(laws.only_core_attributes_are_indispensable),
        ],
        "The proof on a model covers one direction: an attribute outside some reduct can go. The "
        "other needs a finite table, and is checked on small ones.",
    ),
    Claim(
        "linguistic/theorem-2",
        "If e can be deleted, its extent lies in the positive region of some set without e.",
        "holds",
        [linguistic.positive_region],
        [
            proof(model.dispensable_extent_lies_in_a_positive_region),
            *on_tiny_contexts(model.model_of_classes_agrees_with_the_oracle),
            *on_tiny_contexts(laws.positive_region_holds_the_decided_objects),
            *on_contexts(laws.dispensable_extent_lies_in_a_positive_region),
        ],
    ),
    Claim(
        "linguistic/class-bound",
        "n attributes tell at most 2ⁿ attributes apart, and then every node is linked.",
        "corrected",
        [linguistic.diagram],
        [
            *on_tiny_contexts(laws.most_classes_link_every_node),
            example(
                "all 2ⁿ rows give 2ⁿ classes and as many nodes, for n from 1 to 6",
                lambda: [(len(R.partition), len(R.nodes)) for R in map(_all_rows, range(1, 7))],
                [(2**n, 2**n) for n in range(1, 7)],
            ),
        ],
        "A slip in the paragraph after Theorem 2: the second “attributes” (属性) should read "
        "“objects”.",
    ),
    Claim(
        "linguistic/algorithm-1",
        "Trying the attributes below the nodes with no link to the bottom leaves a reduct.",
        "corrected",
        [scan.attempts],
        [
            witness(
                laws.printed_scan_gives_a_reduct,
                "the rows ∅, ac, bc, abc",
                paper.MISSED_BY_THE_SCAN,
            ),
            witness(
                laws.printed_scan_gives_a_reduct, "an unused attribute", paper.UNUSED_ATTRIBUTE
            ),
            *on_contexts(laws.scan_follows_the_pseudocode),
            *on_contexts(laws.llar_gives_a_reduct),
            exhaustive(
                laws.llar_gives_a_reduct,
                "every context up to 4×3",
                lambda: zip(every_context(4, 3)),
                thorough=True,
            ),
            *on_tiny_contexts(laws.steering_reaches_every_reduct),
        ],
        "The scan can end too soon. On the rows ∅, ac, bc and abc it keeps c however ties are "
        "broken, though {a, b} is a reduct: c is added only below the root, which is linked. Nor "
        "does the scan meet an attribute that no object has. The prose asks to go on "
        "until nothing can be deleted, so we then try each attribute that is left. The pseudocode "
        "also never sets A to A′ or defines D; we do both as Example 4 does.",
    ),
    Claim(
        "linguistic/complexity",
        "For n attributes and m objects, the diagram takes time O(n²), and the lattice O(mn²).",
        "refuted",
        [linguistic.diagram],
        [
            example(
                "the 2ⁿ different rows give 2ⁿ nodes, for n from 1 to 8",
                lambda: [len(_all_rows(n).nodes) for n in range(1, 9)],
                [2**n for n in range(1, 9)],
            ),
            example(
                "n objects that each lack one attribute give 2ⁿ concepts, for n from 1 to 8",
                lambda: [len(fca.concepts(_all_but_one(n))) for n in range(1, 9)],
                [2**n for n in range(1, 9)],
            ),
            *on_tiny_contexts(laws.nodes_are_at_most_one_more_than_crosses),
        ],
        "The paper lets the number of objects vary, and leaves it out of the bound. Each class "
        "needs a node of its own, so the 2ⁿ different rows give 2ⁿ nodes. The bound is right for "
        "a fixed number of objects, since there is at most one node for each cross, and the root. "
        "The lattice's bound holds for each concept, and an n×n table can have 2ⁿ of them, which "
        "only strengthens the paper's point that the diagram is the cheaper to build.",
    ),
    Claim(
        "linguistic/bottom-links",
        "Deleting an attribute outside the core does not affect the links to the bottom.",
        "interpreted",
        [linguistic.diagram],
        [
            *on_tiny_contexts(laws.only_core_attributes_change_the_number_of_links),
            witness(laws.dispensable_attribute_leaves_links_alone, "Figure 11", TABLE_2_CUT, "b"),
        ],
        "This remark after Algorithm 1 restates Theorem 1, so we read it as keeping the number of "
        "links and their classes. A link may move: in Example 4, deleting b gives (c, 1245) one.",
    ),
    Claim(
        "linguistic/minimality",
        "LLAR's result is a least (最小) set of attributes that keeps the classes.",
        "interpreted",
        [linguistic.llar],
        [witness(laws.llar_gives_a_smallest_reduct, "a 4×4 context", paper.SHORTER_REDUCT)],
        "We read this as minimal under inclusion, as in Definition 15. Another reduct may have "
        "fewer attributes.",
    ),
    Claim(
        "linguistic/example-4",
        "Four runs of LLAR give the reducts abd, abe, acd and abc (Figures 6 to 13).",
        "holds",
        [linguistic.llar],
        [
            *(_replay(number, run) for number, run in enumerate(EXAMPLE_4, start=1)),
            example(
                "the partitions of Figures 6 to 12",
                lambda: [
                    " ".join(map(word, without(paper.FIGURES[n]).partition)) for n in range(6, 13)
                ],
                ["1 2 3 45", "1 2 3 4 5", "1 2 3 45", *["1 2 3 4 5"] * 4],
            ),
            example(
                "there is no other reduct",
                lambda: {*linguistic.reducts(TABLE_2_CUT)},
                {run.reduct for run in EXAMPLE_4},
            ),
        ],
        "Every partition and reduct is as printed. In step 2 the text tries a at (a, 234), which "
        "it calls the first node without a link. The root has no link either, and in Algorithm 1 "
        "only the root offers a, so we try it there. The first two runs pass over the root's "
        "other children.",
    ),
]
