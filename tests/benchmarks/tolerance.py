"""Compatible concepts of 300 × 16 uniform degrees with 10% missing: the oracle against numpy."""

from random import Random

from refcca import fast, tolerance
from tests.benchmarks.harness import race


def uniform(objects=300, attributes=16, missing=0.1, seed=0):
    random = Random(seed)
    return tolerance.IncompleteContext.from_matrix(
        [None if random.random() < missing else random.random() for _ in range(attributes)]
        for _ in range(objects)
    )


def main():
    F = uniform()
    expected = tolerance.compatible_concepts(F, 0.6, 0.5)
    assert fast.compatible_concepts(F, 0.6, 0.5) == expected
    race(
        f"{len(expected):,} compatible concepts of {F.describe()}, α = 0.6, β = 0.5",
        {
            "oracle": lambda: tolerance.compatible_concepts(F, 0.6, 0.5),
            "fast": lambda: fast.compatible_concepts(F, 0.6, 0.5),
            "fast, read out": lambda: [*fast.compatible_concepts(F, 0.6, 0.5)],
        },
        repeats=3,
    )

    grid, wanted = (0.5, 0.7, 0.9), {"min_support": 0.05, "min_confidence": 0.7}
    results = {}
    race(
        "A 3 × 3 sweep of the same degrees, support 0.05, confidence 0.7",
        {
            "oracle": lambda: results.update(a=tolerance.sweep(F, grid, grid, **wanted)),
            "fast": lambda: results.update(b=fast.sweep(F, grid, grid, **wanted)),
        },
        repeats=1,
    )
    assert results["a"] == results["b"]


if __name__ == "__main__":
    main()
