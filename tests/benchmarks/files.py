"""Time and memory of whole commands, on ten times the usual input and on a hopeless one."""

import os
import resource
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from refcca import Context, read_context, write_context
from refcca.text import aligned

MEMORY_CAP = 4 * 10**9


def measure(folder, command, expected):
    """Run a command under the memory cap, and return its CPU seconds and its peak memory."""
    process = subprocess.Popen(
        [sys.executable, "-m", "refcca", *command.split()],
        cwd=folder,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP)),
    )
    output = process.stdout.read()
    usage = os.wait4(process.pid, 0)[2]
    assert expected in output, output
    return f"{usage.ru_utime + usage.ru_stime:.1f} s", f"{usage.ru_maxrss / 1024:,.0f} MB"


def main():
    mushroom = read_context(Path(os.environ["REFCCA_DATA"], "contexts", "mushroom.cxt"))
    rows = mushroom.object_intents * 10
    tenfold = Context(tuple(range(len(rows))), mushroom.attributes, rows)
    contranominal = Context.from_matrix([[i != j for j in range(40)] for i in range(40)])
    cases = [
        ("convert tenfold.cxt tenfold.csv", "81,240 objects"),
        ("convert tenfold.csv tenfold.json", "81,240 objects"),
        ("convert tenfold.json tenfold.dat", "81,240 objects"),
        ("convert tenfold.dat back.json", "81,240 objects"),
        ("lattice mushroom.cxt", "238,710 concepts"),
        ("lattice contranominal.cxt --engine fast", "--min-support"),
        ("lattice contranominal.cxt --engine reference", "--min-support"),
    ]
    with TemporaryDirectory() as folder:
        write_context(mushroom, Path(folder, "mushroom.cxt"))
        write_context(tenfold, Path(folder, "tenfold.cxt"))
        write_context(contranominal, Path(folder, "contranominal.cxt"))
        results = [(command, *measure(folder, command, expected)) for command, expected in cases]
    print(aligned([("refcca", "CPU", "peak memory"), *results]))


if __name__ == "__main__":
    main()
