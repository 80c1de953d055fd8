"""Break the oracle one small change at a time, and see whether a test notices. POSIX only.

    python -m tests.mutation SOURCE... [-- PYTEST_ARGUMENT...]

The tests are collected once. Each mutant then runs in a forked process, against the tests that
call its function, quickest first. A survivor fails the run unless a file in `equivalent/` lists
it, with the reason on the line above.
"""

import gc
import os
import pickle
import resource
import signal
import sys
from collections import Counter, defaultdict
from pathlib import Path
from tempfile import TemporaryFile
from time import process_time
from types import FunctionType

import pytest
from _pytest.runner import runtestprotocol
from hypothesis import Phase, settings

from tests.mutation.mutants import mutants

BUDGET = 6
"""CPU seconds of tests for one mutant. Those that do not fit are not run, and so cannot kill it."""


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
    """Time each test, and note the functions that it calls."""
    seconds, callers = {}, defaultdict(list)
    for i, item in enumerate(items):
        called, start = set(), process_time()
        sys.settrace(lambda frame, *_, add=called.add: add(frame.f_code))
        ok = passes(item)
        sys.settrace(None)
        seconds[i] = process_time() - start
        for code in called if ok else ():
            callers[code.co_filename, code.co_qualname, code.co_firstlineno].append(i)
    return seconds, dict(callers)


class Mutation:
    def __init__(self, paths):
        self.paths, self.tally = paths, Counter()
        listed = (Path(__file__).parent / "equivalent").glob("*.txt")
        self.equivalent = {line for file in listed for line in file.read_text("utf-8").split("\n")}

    def pytest_collection(self):
        settings.register_profile("unshrunk", settings(), phases=[Phase.explicit, Phase.generate])
        settings.load_profile("unshrunk")

    def pytest_runtestloop(self, session):
        # The examples of a docs page depend on each other, so one cannot run alone.
        self.items = [item for item in session.items if item.path.suffix == ".py"]
        self.seconds, self.callers = forked(lambda: survey(self.items))
        self.live = defaultdict(list)
        for f in filter(lambda value: type(value) is FunctionType, gc.get_objects()):
            code = f.__code__
            self.live[code.co_filename, code.co_qualname, code.co_firstlineno].append(f)
        gc.freeze()
        for path in self.paths:
            kills = Counter()
            for mutant in mutants(path.resolve()):
                name = f"{path} {mutant.function}: {mutant.change}"
                killed = self.is_killed(mutant, kills)
                fate = (
                    "killed" if killed else "equivalent" if name in self.equivalent else "survived"
                )
                self.tally[fate] += 1
                if fate == "survived":
                    print(name, flush=True)
        return True

    def is_killed(self, mutant, kills):
        key = mutant.code.co_filename, mutant.function, mutant.first_line
        order = sorted(self.callers.get(key, []), key=lambda i: self.seconds[i] / (1 + kills[i]))

        def first_failure():
            resource.setrlimit(resource.RLIMIT_AS, (4 << 30, 4 << 30))
            for function in self.live[key]:
                function.__code__ = mutant.code
            for i in order:
                if process_time() > BUDGET:
                    break
                # A mutant that loops for ever is ended by this timer, and counts as killed.
                signal.setitimer(signal.ITIMER_VIRTUAL, 3 + 3 * self.seconds[i])
                if not passes(self.items[i]):
                    return i
            return "survived"

        outcome = forked(first_failure)
        kills[outcome] += 1
        return outcome != "survived"


def main(arguments):
    split = arguments.index("--") if "--" in arguments else len(arguments)
    sources = map(Path, arguments[:split])
    run = Mutation([p for s in sources for p in (sorted(s.rglob("*.py")) if s.is_dir() else [s])])
    pytest.main(["-q", "--no-header", "--no-summary", "--tb=no", *arguments[split + 1 :]], [run])
    total = run.tally.total()
    print(f"{total} mutants: {dict(run.tally)}; {run.tally['killed'] / total:.1%} killed")
    return 1 if run.tally["survived"] else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
