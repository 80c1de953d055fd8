"""numpy kernels with the oracle's names, signatures, results and order."""

from refcca.errors import needs_extra

with needs_extra("fast"):
    from refcca.fast.ccl import fit, fit_each, least_distances, predict
    from refcca.fast.fca import concepts, lattice
    from refcca.fast.fcm import classify_many, fit_classifier, fit_series, simulate_many
    from refcca.fast.implications import canonical_basis, graded_lattice, luxenburger_basis
    from refcca.fast.linguistic import core, diagram, llar, reducts
    from refcca.fast.multilevel import update_concepts
    from refcca.fast.tolerance import (
        approximate_concepts,
        compatible_concepts,
        compatible_rules,
        sweep,
    )

__all__ = [
    "approximate_concepts",
    "canonical_basis",
    "classify_many",
    "compatible_concepts",
    "compatible_rules",
    "concepts",
    "core",
    "diagram",
    "fit",
    "fit_classifier",
    "fit_each",
    "fit_series",
    "graded_lattice",
    "lattice",
    "least_distances",
    "llar",
    "luxenburger_basis",
    "predict",
    "reducts",
    "simulate_many",
    "sweep",
    "update_concepts",
]
