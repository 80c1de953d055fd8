"""numpy kernels with the oracle's names, signatures, results and order."""

from refcca.errors import needs_extra

with needs_extra("fast"):
    from refcca.fast.fca import concepts, lattice
    from refcca.fast.multilevel import update_concepts

__all__ = ["concepts", "lattice", "update_concepts"]
