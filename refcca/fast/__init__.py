"""numpy kernels with the oracle's names, signatures, results and order."""

from refcca.errors import needs_extra

with needs_extra("fast"):
    from refcca.fast.ccl import *  # noqa: F403
    from refcca.fast.fca import concepts as concepts
    from refcca.fast.fca import lattice as lattice
    from refcca.fast.fcm import *  # noqa: F403
    from refcca.fast.implications import *  # noqa: F403
    from refcca.fast.linguistic import *  # noqa: F403
    from refcca.fast.multilevel import update_concepts as update_concepts
    from refcca.fast.tolerance import *  # noqa: F403
