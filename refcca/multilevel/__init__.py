"""Multi-level formal concept analysis, after Xu Yi (徐怡) and Huo Silin (霍思林)."""

from refcca.multilevel.dynamic import Step, trace_update, update_as_printed, update_concepts
from refcca.multilevel.granularity import (
    Rule,
    generalize,
    generalize_concept,
    generalize_many,
    refine,
    refine_concept,
    refine_many,
)
from refcca.multilevel.hierarchy import Hierarchy, View
from refcca.multilevel.static import insert_attribute, static_concepts

__all__ = [
    "Hierarchy",
    "Rule",
    "Step",
    "View",
    "generalize",
    "generalize_concept",
    "generalize_many",
    "insert_attribute",
    "refine",
    "refine_concept",
    "refine_many",
    "static_concepts",
    "trace_update",
    "update_as_printed",
    "update_concepts",
]
