"""Break the oracle one small change at a time, and see whether a test notices. POSIX only.

    python -m tests.mutation [SOURCE...] [--again LOG]

A source is a file or a package of the oracle; the default is all of it. Each package's tests are
collected once. Each mutant then runs in a forked process, against the tests that call its function,
quickest first. Only the bodies of functions are changed. A survivor is printed, and fails the run,
unless a file in `equivalent/` lists it, with the reason on the line above. `--again` tries only the
survivors in the saved output of an earlier run.
"""

import faulthandler
import gc
import os
import pickle
import resource
import signal
import sys
from argparse import ArgumentParser
from collections import Counter, defaultdict
from functools import partial
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryFile
from time import process_time
from types import FunctionType

import pytest
from _pytest.runner import runtestprotocol
from hypothesis import Phase, settings

from tests.mutation.mutants import mutants
from tests.oracle import PACKAGES, SHARED

BUDGET = 6
"""CPU seconds of tests for one mutant. Those that do not fit are not run, and so cannot kill it."""

FATES = "killed", "hung or crashed", "equivalent", "survived"


def forked(job):
    """Return what a job returns in a child process, or None if the child dies."""
    with TemporaryFile() as result:
        if not (pid := os.fork()):
            try:
                pickle.dump(job(), result)
                result.flush()
            finally:
                os._exit(0)
        os.waitpid(pid, 0)
        result.seek(0)
        return pickle.loads(answer) if (answer := result.read()) else None


def passes(item):
    return not any(report.failed for report in runtestprotocol(item, log=False))


def survey(items):
    """Time each test, note the functions that it calls, and list the modules that they load."""
    seconds, callers = {}, defaultdict(list)
    for i, item in enumerate(items):
        # A test hangs in a fork if collecting it has started polars' threads.
        faulthandler.dump_traceback_later(120, exit=True, file=sys.__stderr__)
        called, start = set(), process_time()
        sys.settrace(lambda frame, *_, add=called.add: add(frame.f_code))
        if not passes(item):
            print(f"{item.nodeid} fails without any mutant", flush=True)
            return None
        sys.settrace(None)
        seconds[i] = process_time() - start
        for code in called:
            callers[code.co_filename, code.co_qualname, code.co_firstlineno].append(i)
    return seconds, dict(callers), [*sys.modules]


class Mutation:
    def __init__(self, paths, chosen):
        self.paths, self.chosen = paths, chosen
        self.tally, self.kills = Counter(), Counter()
        listed = (Path(__file__).parent / "equivalent").glob("*.txt")
        self.equivalent = {line for file in listed for line in file.read_text("utf-8").split("\n")}

    def pytest_collection(self):
        settings.register_profile("unshrunk", settings(), phases=[Phase.explicit, Phase.generate])
        settings.load_profile("unshrunk")

    def pytest_runtestloop(self, session):
        self.items = session.items
        if session.testsfailed or not (surveyed := forked(lambda: survey(self.items))):
            return True
        self.seconds, self.callers, modules = surveyed
        for module in {"sympy", "z3", "networkx", "scipy.stats", "pandas"}.intersection(modules):
            import_module(module)  # Once, and not for each mutant.
        self.live = defaultdict(list)
        for f in filter(lambda value: type(value) is FunctionType, gc.get_objects()):
            code = f.__code__
            self.live[code.co_filename, code.co_qualname, code.co_firstlineno].append(f)
        gc.freeze()
        for path in self.paths:
            for mutant in mutants(path.resolve()):
                name = f"{path} {mutant.function}: {mutant.change}"
                if self.chosen is None or name in self.chosen:
                    fate = self.fate(mutant)
                    if fate == "survived" and name in self.equivalent:
                        fate = "equivalent"
                    elif fate == "survived":
                        print(name, flush=True)
                    self.tally[fate] += 1
        return True

    def fate(self, mutant):
        key = mutant.code.co_filename, mutant.function, mutant.first_line
        kills = self.kills
        order = sorted(self.callers.get(key, []), key=lambda i: self.seconds[i] / (1 + kills[i]))

        def mutated():
            for function in self.live[key]:
                function.__code__ = mutant.code
            return self.first_failure(order)

        killer = forked(mutated)
        if killer is None:
            return "hung or crashed"
        if killer == "none":
            return "survived"
        # A test that fails whenever it runs alone would seem to kill every mutant.
        if not kills[killer] and forked(lambda: self.first_failure([killer])) != "none":
            raise RuntimeError(f"{self.items[killer].nodeid} fails without any mutant")
        kills[killer] += 1
        return "killed"

    def first_failure(self, order):
        resource.setrlimit(resource.RLIMIT_AS, (4 << 30, 4 << 30))
        for i in order:
            if process_time() > BUDGET:
                break
            signal.setitimer(signal.ITIMER_VIRTUAL, 3 + 3 * self.seconds[i])
            if not passes(self.items[i]):
                return i
        return "none"


def tests_of(package):
    """Return the pytest arguments that choose the tests of a package."""
    if package == "shared":
        return [
            "tests/shared",
            "tests/io/test_frames.py",
            "tests/fca/test_context.py",
            *map(str, SHARED),
        ]
    tests = [f"tests/{package}", f"refcca/{package}", "tests/claims/test_catalogue.py"]
    return [*tests, "-k", package]


def tally_of(package, paths, chosen):
    run = Mutation(paths, chosen)
    status = pytest.main(
        ["-qq", "--no-header", "--no-summary", "--tb=no", *tests_of(package)], [run]
    )
    return run.tally if status == pytest.ExitCode.OK else None


def main():
    parser = ArgumentParser(usage=__doc__)
    parser.add_argument("sources", nargs="*", type=Path, default=[Path("refcca")])
    parser.add_argument("--again", type=lambda log: Path(log).read_text("utf-8").split("\n"))
    arguments = parser.parse_args()
    files = {name: sorted(Path("refcca", name).glob("*.py")) for name in PACKAGES}
    passed = []
    for package, paths in (files | {"shared": SHARED}).items():
        if paths := [p for p in paths if any(map(p.is_relative_to, arguments.sources))]:
            tally = forked(partial(tally_of, package, paths, arguments.again)) or Counter()
            fates = ", ".join(f"{tally[f]} {f}" for f in FATES)
            print(f"{package}: {tally.total()} mutants, {fates}", flush=True)
            passed.append(tally.total() and not tally["survived"])
    return 0 if passed and all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
