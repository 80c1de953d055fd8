"""Start-up, and inputs so small that overhead is all there is."""

import subprocess
import sys
from functools import partial

from refcca import Context, fast, fca
from tests.benchmarks.harness import race, random_rows


def python(*arguments):
    return partial(subprocess.run, [sys.executable, *arguments], check=True, capture_output=True)


def main():
    rows = random_rows(10, 10)
    for name in ("concepts", "lattice"):
        jobs = {
            engine: lambda module=module, name=name: getattr(module, name)(
                Context.from_matrix(rows)
            )
            for engine, module in [("oracle", fca), ("fast", fast)]
        }
        assert jobs["oracle"]() == jobs["fast"]()
        race(f"Random 10×10, `{name}`", jobs, repeats=101)
    programs = {
        "`import numpy`": python("-c", "import numpy"),
        "`import refcca`": python("-c", "import refcca"),
        "`refcca lattice`, 5×4": python("-m", "refcca", "lattice", "docs/data/students.csv"),
    }
    race("A new process", programs, repeats=21)


if __name__ == "__main__":
    main()
