"""Fuzzy cognitive maps and their classifiers, after Peng, Yang, Liu, Tang and Yang (2009)."""

from refcca.fcm.classifier import Classifier, Decision, Scale, classify_many, model_error
from refcca.fcm.contraction import Certificate, certificate, useless_steepness
from refcca.fcm.fitting import Learned, fit_ranges, fit_series
from refcca.fcm.genetic import Optimum, Search, evolve
from refcca.fcm.hebbian import ahl, dhl, nhl
from refcca.fcm.inference import (
    Ending,
    Outcome,
    Rule,
    Run,
    Scenario,
    period,
    scenario,
    simulate,
    simulate_many,
    update,
)
from refcca.fcm.maps import CognitiveMap, State
from refcca.fcm.network import Inference, Model, Network, infer
from refcca.fcm.particles import swarm
from refcca.fcm.training import Training, fit_classifier
from refcca.fcm.transfer import Bivalent, Sigmoid, Tanh, Transfer, Trivalent, transfer_named

__all__ = [
    "Bivalent",
    "Certificate",
    "Classifier",
    "CognitiveMap",
    "Decision",
    "Ending",
    "Inference",
    "Learned",
    "Model",
    "Network",
    "Optimum",
    "Outcome",
    "Rule",
    "Run",
    "Scale",
    "Scenario",
    "Search",
    "Sigmoid",
    "State",
    "Tanh",
    "Training",
    "Transfer",
    "Trivalent",
    "ahl",
    "certificate",
    "classify_many",
    "dhl",
    "evolve",
    "fit_classifier",
    "fit_ranges",
    "fit_series",
    "infer",
    "model_error",
    "nhl",
    "period",
    "scenario",
    "simulate",
    "simulate_many",
    "swarm",
    "transfer_named",
    "update",
    "useless_steepness",
]
