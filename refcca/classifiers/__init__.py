"""What the classifiers share: text columns, model files and scores. No extra is needed."""

from refcca.classifiers.scores import accuracy, holdouts, macro_f1
from refcca.classifiers.tables import predict, train
from refcca.classifiers.trained import Trained, load
from refcca.coding import Coding
from refcca.io.samples import Samples, read_queries, read_samples

__all__ = [
    "Coding",
    "Samples",
    "Trained",
    "accuracy",
    "holdouts",
    "load",
    "macro_f1",
    "predict",
    "read_queries",
    "read_samples",
    "train",
]
