"""Read text files, and write files without ever leaving half of one."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from refcca.errors import InputError

FilePath = str | os.PathLike[str]


@contextmanager
def naming(path: FilePath) -> Iterator[None]:
    """Put the file's name in front of any complaint about it."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{os.fspath(path)}: {error}") from error.__cause__
    except OSError as error:
        raise InputError(f"{os.fspath(path)}: {error.strerror or error}") from error


def read_text(path: FilePath, encoding: str = "utf-8") -> str:
    r"""Return a file's text with `\n` line ends and no byte-order mark."""
    try:
        return Path(path).read_text(encoding=encoding).removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise InputError(
            f"line {line} is not {encoding} text; name the file's encoding, as in "
            "--encoding gbk (encoding= in Python), or save it as UTF-8"
        ) from error
    except (LookupError, UnicodeError) as error:
        raise InputError(f"cannot use the encoding {encoding!r}: {error}") from error


def write_file(path: FilePath, content: str | bytes) -> None:
    """Replace a file in one step, so that a failure leaves the old one intact. Text is UTF-8."""
    target = Path(path).resolve()
    with naming(path), tempfile.TemporaryDirectory(dir=target.parent) as folder:
        draft = Path(folder, target.name)
        draft.write_bytes(content.encode() if isinstance(content, str) else content)
        if target.is_file():
            shutil.copymode(target, draft)
        draft.replace(target)
