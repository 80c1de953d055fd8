"""The claims of Peng, Yang, Liu, Tang and Yang's paper on fuzzy cognitive map classifiers."""

from refcca.claims.papers.fcm import classifiers, learning, maps

CLAIMS = [*maps.CLAIMS, *learning.CLAIMS, *classifiers.CLAIMS]
