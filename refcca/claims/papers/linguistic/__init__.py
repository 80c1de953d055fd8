"""The claims of Pang et al. (2022), on linguistic values, partial order diagrams and LLAR."""

from refcca.claims.papers.linguistic import diagrams, experiments, reduction, values

CLAIMS = [
    *diagrams.PRELIMINARIES,
    *values.CLAIMS,
    *diagrams.CLAIMS,
    *reduction.CLAIMS,
    *experiments.CLAIMS,
]
