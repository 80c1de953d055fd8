"""Time contestants in turn, in one process, so that their ratios are fair."""

import gc
import json
import os
import subprocess
import sys
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter


def random_rows(objects, attributes, density=0.33, seed=0):
    random = Random(seed)
    return [[random.random() < density for _ in range(attributes)] for _ in range(objects)]


def data_file(name):
    return Path(os.environ["REFCCA_DATA"], name)


def race(title, contestants, repeats=5):
    """Report and return each contestant's median seconds. The first is the yardstick."""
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
    figures = {
        name: [_duration(seconds), _ratio(yardstick / seconds)] for name, seconds in medians.items()
    }
    report(f"{title} ({repeats} run{'s' * (repeats > 1)})", figures)
    return medians


def peak_memory(title, programs):
    """Report the peak resident memory of each program, run in a new process. Linux only."""
    epilogue = "\nprint(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
    figures = {}
    for name, program in programs.items():
        output = subprocess.check_output([sys.executable, "-c", program + epilogue], text=True)
        figures[name] = [f"{int(output.split()[-1]) / 1024:,.0f} MB", ""]
    report(f"{title}, peak memory", figures)


def report(title, figures):
    """Print figures, and record them for the performance page if one is being written."""
    print(f"\n{title}")
    for name, (value, ratio) in figures.items():
        print(f"  {name:<40}{value:>12}{ratio:>10}", flush=True)
    if "REFCCA_FIGURES" in os.environ:
        with Path(os.environ["REFCCA_FIGURES"]).open("a") as file:
            print(json.dumps([title, figures]), file=file)


def _duration(seconds):
    return f"{seconds:.2f} s" if seconds >= 0.9995 else f"{seconds * 1000:.3g} ms"


def _ratio(ratio):
    return f"{ratio:,.0f}×" if ratio >= 100 else f"{ratio:.3g}×"
