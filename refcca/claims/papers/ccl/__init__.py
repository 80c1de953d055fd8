"""The claims of the MSA-CCL paper, in its order."""

from refcca.claims.papers.ccl.contexts import CONTEXTS, PREPARATION
from refcca.claims.papers.ccl.learning import EXTENSIONS, LEARNING
from refcca.claims.papers.ccl.results import RESULTS

CLAIMS = [*CONTEXTS, *LEARNING, *PREPARATION, *RESULTS, *EXTENSIONS]
