"""A program that misbehaves, in the way that its argument names, once a context has two objects."""

import json
import os
import runpy
import subprocess
import sys
import time

SLEEPER = [sys.executable, "-c", "import time; time.sleep(60)"]


def note(pid):
    with open("pids", "a") as pids:  # noqa: PTH123
        print(pid, file=pids)


def main(mode):
    concepts = runpy.run_path("docs/data/mended.py")["concepts"]
    note(os.getpid())
    for line in sys.stdin:
        request = json.loads(line)
        reply = {"id": request["id"]}
        if request["operation"] == "describe":
            reply["answer"] = {"operations": ["concepts"]}
        elif len(request["arguments"]["objects"]) < 2 or mode == "linger":
            pairs = concepts(**request["arguments"])
            reply["answer"] = [[list(side) for side in pair] for pair in pairs]
        elif mode == "crash":
            sys.exit("out of cheese")
        elif mode == "hang":
            note(subprocess.Popen(SLEEPER).pid)
            open("hanging", "w").close()  # noqa: PTH123
            time.sleep(60)
        elif mode == "print":
            print(sys.argv[2])
        else:
            reply[mode] = 7
        print(json.dumps(reply), flush=True)
    if mode == "linger":
        time.sleep(60)


if __name__ == "__main__":
    main(sys.argv[1])
