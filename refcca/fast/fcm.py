"""Kernels for fuzzy cognitive maps and their classifiers."""

from refcca.fast.fcm_classifier import classify_many, fit_classifier
from refcca.fast.fcm_maps import fit_series, simulate_many

__all__ = ["classify_many", "fit_classifier", "fit_series", "simulate_many"]
