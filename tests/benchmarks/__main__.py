"""Set up the peers, run the benchmarks and write docs/performance.md.

    REFCCA_DATA=FOLDER python -m tests.benchmarks [MODULE ...]

It needs Linux, uv, and Python 3.11 and 3.12. Naming modules reruns only their tables.
"""

import json
import os
import platform
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
WORK = ROOT / ".peers"
PAGE = ROOT / "docs" / "performance.md"
BLOCK = re.compile(r"(<!-- (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)

# The peers disagree about the Python version, and fcmpy's own pins no longer install.
PEERS = {
    "3.12": [["-e", ".[sklearn]", "pyfim==6.28", "conceptflow==0.2.0", "odis-python"]],
    "3.11": [
        ["-e", ".[sklearn]", "pyfim==6.28", "fca-algorithms==1.1.5", "fca-algorithms-cpp==0.3.6"],
        ["pandas", "scikit-fuzzy", "openpyxl", "xlrd", "matplotlib", "packaging"],
        ["--no-deps", "fcmpy==0.0.21"],
    ],
}
NEEDS_3_11 = {"compiled", "fcm"}
REPORTED = {
    "numpy",
    "scikit-learn",
    "pyfim",
    "conceptflow",
    "odis-python",
    "fca-algorithms-cpp",
    "fcmpy",
}


def uv(*arguments):
    return subprocess.check_output([sys.executable, "-m", "uv", *arguments], cwd=ROOT, text=True)


def set_up(version):
    """Make one environment, and describe it."""
    uv("venv", "-q", "--allow-existing", "--python", version, WORK / version)
    for arguments in PEERS[version]:
        uv("pip", "install", "-q", "--compile-bytecode", "--python", WORK / version, *arguments)
    packages = json.loads(uv("pip", "list", "--format=json", "--python", WORK / version))
    versions = [f"{p['name']} {p['version']}" for p in packages if p["name"] in REPORTED]
    return f"- Python {version}: {', '.join(versions)}.\n"


def run(module):
    figures = WORK / f"{module}.jsonl"
    figures.unlink(missing_ok=True)
    python = WORK / ("3.11" if module in NEEDS_3_11 else "3.12") / "bin" / "python"
    environment = {**os.environ, "REFCCA_FIGURES": str(figures), "PYTHONDONTWRITEBYTECODE": ""}
    environment |= dict.fromkeys(["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"], "1")
    subprocess.run(
        [python, "-m", f"tests.benchmarks.{module}"], cwd=ROOT, env=environment, check=True
    )

    heads = "Command | Time | Memory" if module == "commands" else "Contestant | Median | Speed"
    rows = [f"| Job | {heads} |", "|---|---|--:|--:|"]
    for title, results in map(json.loads, figures.read_text().splitlines()):
        for place, (name, (value, ratio)) in enumerate(results.items()):
            rows.append(f"| {'' if place else title} | {name} | {value} | {ratio} |")
    return "\n" + "\n".join(rows) + "\n\n"


def hardware():
    processor = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    name = processor[1] if processor else platform.machine()
    return f"- {name}, {os.cpu_count()} cores, {platform.system()}.\n"


def fill(name, text):
    def replace(block):
        return block[1] + text + block[3] if block[2] == name else block[0]

    PAGE.write_text(BLOCK.sub(replace, PAGE.read_text("utf-8")), "utf-8")


def main(modules):
    fill("machine", "\n" + hardware() + "".join(map(set_up, PEERS)) + "\n")
    blocks = [block[2] for block in BLOCK.finditer(PAGE.read_text("utf-8"))]
    for module in modules or [name for name in blocks if name != "machine"]:
        fill(module, run(module))


if __name__ == "__main__":
    main(sys.argv[1:])
