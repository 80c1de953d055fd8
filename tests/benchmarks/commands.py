"""Whole commands: on ten times the usual input, and on a hopeless one."""

import os
import resource
import subprocess
import sys
from multiprocessing import Process
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter

from refcca import Context, read_context, write_context
from refcca.io.table import format_table
from tests.benchmarks.harness import data_file, random_rows, report

MEMORY_CAP = 4 * 10**9

JOBS = {
    "Ten times mushroom's rows": [
        ("convert tenfold.cxt tenfold.csv", "81,240 objects"),
        ("convert tenfold.csv tenfold.json", "81,240 objects"),
        ("lattice tenfold.json", "238,710 concepts"),
        ("reduce tenfold.json", "8,124 classes"),
    ],
    "Mushroom": [
        ("scale mushroom.csv", "8,124 objects"),
        ("lattice mushroom.cxt", "238,710 concepts"),
        ("implications mushroom.cxt --min-support 20%", "implications"),
    ],
    "Random 200×50": [
        ("lattice random.cxt --engine fast", "99,114 concepts"),
        ("lattice random.cxt --engine reference", "99,114 concepts"),
    ],
    "3,000×16 degrees with gaps": [("rules gaps.csv --min-support 1%", "compatible concepts")],
    "Dry-bean, 13,611 rows": [
        ("fit dry_bean.csv -o ccl.json", "Saved"),
        ("predict ccl.json dry_bean.csv --json", "predictions"),
        ("fit dry_bean.csv -o fcm.json --method fcm", "Saved"),
        ("predict fcm.json dry_bean.csv --json", "predictions"),
    ],
    "Contranominal 40, refused": [
        ("lattice hopeless.cxt --engine fast", "--min-support"),
        ("lattice hopeless.cxt --engine reference", "--min-support"),
    ],
}


def write_inputs(folder):
    for name in "contexts/mushroom.cxt", "datasets/mushroom.csv", "datasets/dry_bean.csv":
        (folder / Path(name).name).symlink_to(data_file(name).resolve())
    mushroom = read_context(folder / "mushroom.cxt")
    rows = mushroom.object_intents * 10
    write_context(Context((*range(len(rows)),), mushroom.attributes, rows), folder / "tenfold.cxt")
    write_context(Context.from_matrix(random_rows(200, 50)), folder / "random.cxt")
    hopeless = Context.from_matrix([[i != j for j in range(40)] for i in range(40)])
    write_context(hopeless, folder / "hopeless.cxt")
    draw = Random(25).random
    degrees = [
        [f"g{i}", *("*" if draw() < 0.1 else round(draw(), 2) for _ in range(16))]
        for i in range(3000)
    ]
    (folder / "gaps.csv").write_text(format_table([["", *"abcdefghijklmnop"], *degrees]))


def measure(folder, command, expected):
    """Run a command under the memory cap, and return its time and its peak memory."""
    start = perf_counter()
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
    return f"{perf_counter() - start:.1f} s", f"{usage.ru_maxrss / 1024:,.0f} MB"


def main():
    with TemporaryDirectory() as folder:
        # A child's peak memory starts from its parent's, so this process must stay small.
        writer = Process(target=write_inputs, args=[Path(folder)])
        writer.start()
        writer.join()
        for title, cases in JOBS.items():
            report(title, {f"`{line}`": measure(folder, line, word) for line, word in cases})


if __name__ == "__main__":
    main()
