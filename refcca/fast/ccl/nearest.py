"""Algorithm 3. A matrix product screens the pseudo-concepts, and exact sums settle close calls."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from refcca.ccl import Model
from refcca.fast.ccl.degrees import degrees
from refcca.fast.ccl.exact import row_sums
from refcca.fast.ccl.packed import as_array
from refcca.fast.samples import Matrix, numeric_matrix
from refcca.samples import Vector

_CELLS_AT_ONCE = 1 << 17
_ROUNDING = float(np.finfo(np.float32).eps)
_UNDERFLOW = 1e-30


class _Screen:
    """Squared distances from queries to one class, in single precision, with an error bound.

    With q and p weighted, ‖q − p‖² = ‖q‖² + (q, 1) · (−2p, ‖p‖²), which is one matrix product.
    """

    def __init__(self, model: Model, label: Any, queries: Matrix) -> None:
        self.queries, self.intents = queries, as_array(model.intents[label])
        self.weights = np.array(model.weights[label])
        # Rounding errors grow with the distance from the origin, so move it into the class.
        centre = self.intents[:: len(self.intents) // 64 + 1].mean(axis=0)
        self.left, self.lengths = self._weighted(queries, centre)
        self.right, lengths = self._weighted(self.intents, centre)
        self.left[:, -1] = 1
        self.right *= -2
        self.right[:, -1] = lengths
        # The terms add up to at most ‖q‖² + 2‖p‖² in size, and each is rounded under m + 4 times.
        reach = self.lengths + 2 * lengths.max()
        self.error = (len(centre) + 4) * _ROUNDING * reach + _UNDERFLOW

    def _weighted(self, rows: Matrix, centre: Matrix) -> tuple[NDArray[np.float32], Matrix]:
        shifted = rows - centre
        shifted *= self.weights
        padded = np.zeros((len(rows), len(centre) + 1), np.float32)
        padded[:, :-1] = shifted
        return padded, np.einsum("ij,ij->i", shifted, shifted)

    def _products(self, left: NDArray[np.float32]) -> Iterator[tuple[slice, NDArray[np.float32]]]:
        step = max(16, _CELLS_AT_ONCE // len(self.right))
        for first in range(0, len(left), step):
            yield slice(first, first + step), left[first : first + step] @ self.right.T

    def estimates(self) -> Matrix:
        """Return each query's least squared distance, to within `error`."""
        least = np.full(len(self.left), np.inf, np.float32)
        for first in range(0, len(least), 512):
            left, best = self.left[first : first + 512].T, least[first : first + 512]
            for start in range(0, len(self.right), 256):
                np.minimum(best, (self.right[start : start + 256] @ left).min(axis=0), out=best)
        return self.lengths + least

    def exact(self, chosen: NDArray[np.intp]) -> Matrix:
        """Return the oracle's least distance for the chosen queries."""
        least: Matrix = np.full(len(chosen), np.inf)
        for part, products in self._products(self.left[chosen]):
            bound = products.min(axis=1) + 2 * self.error[chosen[part]]
            query, intent = np.nonzero(products <= bound[:, None])
            gaps = self.weights * (self.queries[chosen[part][query]] - self.intents[intent])
            np.minimum.at(least[part], query, row_sums(gaps * gaps))
        np.sqrt(least, out=least)
        return least


def _batches(model: Model, X: Any) -> Iterator[list[_Screen]]:
    """Yield the screens of all classes for so many queries at a time that memory stays small."""
    queries = degrees(numeric_matrix(X, model.attributes), model.memberships)
    step = max(256, (1 << 22) // (len(model.classes) * len(model.attributes)))
    for first in range(0, len(queries), step):
        yield [_Screen(model, label, queries[first : first + step]) for label in model.classes]


def least_distances(model: Model, X: Any) -> list[Vector]:
    """Return the distances of `refcca.ccl.least_distances`."""
    found: list[Vector] = []
    for screens in _batches(model, X):
        columns = (screen.exact(np.arange(len(screen.queries))).tolist() for screen in screens)
        found += zip(*columns, strict=True)
    return found


def predict(model: Model, X: Any) -> list[Any]:
    """Return the classes of `refcca.ccl.predict`."""
    winners: list[int] = []
    for screens in _batches(model, X):
        estimates = np.array([screen.estimates() for screen in screens])
        errors = np.array([screen.error for screen in screens])
        in_running = estimates - errors <= (estimates + errors).min(axis=0)
        contested = in_running & (in_running.sum(axis=0) > 1)
        least = np.where(in_running, 0.0, np.inf)
        for k in np.flatnonzero(contested.any(axis=1)):
            least[k, contested[k]] = screens[k].exact(np.flatnonzero(contested[k]))
        winners += least.argmin(axis=0).tolist()
    return [*map(model.classes.__getitem__, winners)]
