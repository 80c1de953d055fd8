"""scikit-learn faces of the classifiers, on the fast path. They need the `sklearn` extra."""

from refcca.errors import needs_extra

with needs_extra("sklearn"):
    from refcca.estimators.base import Classifier
    from refcca.estimators.ccl import MSACCLClassifier
    from refcca.estimators.fcm import FCMClassifier

__all__ = ["Classifier", "FCMClassifier", "MSACCLClassifier"]
