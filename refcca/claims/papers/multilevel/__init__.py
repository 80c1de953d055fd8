"""The claims of Xu and Huo's paper on multi-level formal concept analysis."""

from refcca.claims.papers.multilevel import concepts, dynamic, granularity

CLAIMS = [*concepts.CLAIMS, *granularity.CLAIMS, *dynamic.CLAIMS]
