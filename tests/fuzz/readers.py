"""Fuzz a reader with atheris. Any error but a `RefccaError` stops the run and saves the input.

pip install atheris
python tests/fuzz/readers.py burmeister -max_total_time=600
"""

import sys
from contextlib import suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

TABLES = [
    ",a,b\ng,X,\nh,1,no\n",
    'Title, 2024\n\nname;a;"b;c"\n007;0,5;1.234,5\n水;50%;-1e3\n',
    'sep=|\n"a"|"b"\n"g"|0.5|NA\n\'=h|*|?\n',
    "a\tb\tclass\n1\tred\tyes\n2,5\tblue\tno\n",
]
DEGREES = ",a,b\na,0.5,1\nb,0,25%\n"
MODEL = '{"format": "refcca-model", "version": 1, "sha256": "0", "model": [1.5]}'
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
    from refcca import io, linguistic
    from refcca.io.models import read_model

    def numbers(path, **reading):
        table = io.read_table(path, **reading)
        table.labelled(table.number)

    algebra = linguistic.Algebra(2, ["slightly", "very"])
    read_words = partial(io.read_linguistic_context, algebra=algebra)
    read_measurements = partial(io.read_incomplete_context, scale=True)
    read_ordered = partial(io.read_scaled, scales={"a": "ordinal"})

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
        "graded": (".csv", io.read_graded, [DEGREES, ",a\ng,1/3\n"]),
        "incomplete": (".csv", io.read_incomplete_context, [DEGREES, *TABLES]),
        "measurements": (".csv", read_measurements, [DEGREES, *TABLES]),
        "linguistic": (".csv", read_words, [",a,b\ng,Very true,h1c2\nh,(h2 c1),slightly false\n"]),
        "samples": (".csv", io.read_samples, TABLES),
        "scaled": (".csv", read_ordered, TABLES),
        "map": (".csv", io.read_map, [DEGREES]),
        "model": (".json", lambda path, **_: read_model(path), [MODEL]),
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
