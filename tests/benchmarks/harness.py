"""Time contestants in turn, in one process, so that their ratios are fair."""

import gc
import platform
from random import Random
from statistics import median
from time import perf_counter


def random_rows(objects, attributes, density=0.33, seed=0):
    random = Random(seed)
    return [[random.random() < density for _ in range(attributes)] for _ in range(objects)]


def race(title, contestants, repeats=5):
    """Print and return each contestant's median seconds. The first is the yardstick."""
    times = {name: [] for name in contestants}
    for _ in range(repeats):
        for name, job in contestants.items():
            gc.collect()
            start = perf_counter()
            result = job()
            times[name].append(perf_counter() - start)
            del result
    medians = {name: median(values) for name, values in times.items()}
    yardstick = next(iter(medians.values()))
    print(f"\n{title} (median of {repeats}, Python {platform.python_version()})")
    for name, seconds in medians.items():
        print(f"  {name:<32}{seconds:9.4f} s{yardstick / seconds:9.2f}×")
    return medians
