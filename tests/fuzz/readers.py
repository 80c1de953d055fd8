"""Fuzz a reader with atheris. Any error but a `RefccaError` stops the run and saves the input.

pip install atheris
python tests/fuzz/readers.py burmeister -max_total_time=600
"""

import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

TABLES = [
    ",a,b\ng,X,\nh,1,no\n",
    'Title, 2024\n\nname;a;"b;c"\n007;0,5;1.234,5\n水;50%;-1e3\n',
    'sep=|\n"a"|"b"\n"g"|0.5|NA\n\'=h|*|?\n',
    "a\tb\tclass\n1\tred\tyes\n2,5\tblue\tno\n",
]
JSON = (
    '{"format": "refcca-context", "version": 1, "objects": ["g", 1.5, [1, null]], '
    '"attributes": ["a", true], "rows": [[0], [], [0, 1]]}'
)
# The first byte of each input picks one of these.
OPTIONS = [
    {},
    {"header": True, "row_labels": True},
    {"header": False},
    {"header": False, "row_labels": False, "decimal": ","},
    {"skip": 1, "decimal": "."},
    {"delimiter": " "},
    {"encoding": "gbk"},
    {"encoding": "utf-16"},
]


def targets():
    """Map each target's name to its suffix, its reader and its seed inputs."""
    from refcca import io
    from refcca.io.table import read_table

    def numbers(path, **reading):
        table = read_table(path, **reading)
        table.labelled(table.number)

    return {
        "burmeister": (".cxt", io.read_context, ["B\nname\n2\n2\n\ng\nh\na\nb\nX.\nxX\n"]),
        "fimi": (".dat", io.read_context, ["1 2 30\n\n2 4 \n"]),
        "json": (".json", io.read_context, [JSON]),
        "hierarchy": (
            ".toml",
            lambda path, **_: io.read_hierarchy(path),
            ['a = ["b", "c"]\n[all]\nb = ["d", "e"]\n'],
        ),
        "cross-table": (".csv", io.read_context, TABLES),
        "numbers": (".csv", numbers, TABLES),
    }


def main():
    import atheris

    with atheris.instrument_imports(include=["refcca"]):
        from refcca import RefccaError

        suffix, read, seeds = targets()[sys.argv[1]]

    with TemporaryDirectory() as folder:
        corpus, path = Path(folder, "corpus"), Path(folder, f"input{suffix}")
        corpus.mkdir()
        for number, seed in enumerate(seeds):
            (corpus / str(number)).write_bytes(b"\0" + seed.encode())

        def run(data):
            path.write_bytes(data[1:])
            with suppress(RefccaError):
                read(path, **OPTIONS[sum(data[:1]) % len(OPTIONS)])

        atheris.Setup([sys.argv[0], str(corpus), *sys.argv[2:]], run)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
