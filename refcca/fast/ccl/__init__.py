"""Kernels for MSA-CCL. Their models and distances equal the oracle's bit for bit."""

from refcca.fast.ccl.learning import fit, fit_each
from refcca.fast.ccl.nearest import least_distances, predict

__all__ = ["fit", "fit_each", "least_distances", "predict"]
