"""Read text files, and write files without ever leaving half of one."""

import os
import shutil
import tempfile
from collections.abc import Iterator, Sequence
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


def suffix_of(path: FilePath) -> str:
    """Return a file's suffix, such as `.csv`, in lower case."""
    return Path(path).suffix.lower()


def format_of(path: FilePath, formats: Sequence[str]) -> str:
    """Return the format that a file's suffix names, and refuse one that is not offered."""
    kind = suffix_of(path).removeprefix(".")
    if kind not in formats:
        raise InputError(f"{path}: the name must end in one of .{', .'.join(formats)}")
    return kind


def read_text(path: FilePath, encoding: str = "utf-8") -> str:
    r"""Return a file's text with `\n` line ends and no byte-order mark."""
    try:
        text = Path(path).read_text(encoding=encoding)
    except UnicodeDecodeError as error:
        raise _not_text(error.object.count(b"\n", 0, error.start) + 1, encoding) from error
    except (LookupError, UnicodeError) as error:
        raise InputError(f"cannot use the encoding {encoding!r}: {error}") from error
    if "\0" in text:
        raise _not_text(text.count("\n", 0, text.index("\0")) + 1, encoding)
    return text.lstrip("\ufeff")


def write_file(path: FilePath, content: str | bytes) -> None:
    """Replace a file in one step, so that a failure leaves the old one intact. Text is UTF-8."""
    with naming(path):
        try:
            data = content.encode() if isinstance(content, str) else content
        except UnicodeEncodeError as error:
            raise InputError(f"{error.object[error.start]!a} is not a character") from None
        target = Path(path)
        if target.exists() and not target.is_file():
            target.write_bytes(data)  # A pipe or a device is written to, never replaced.
        else:
            _replace(Path(os.path.realpath(target)), data)


def _replace(target: Path, data: bytes) -> None:
    if target.exists() and not os.access(target, os.W_OK):
        raise InputError("the file is read-only")
    with tempfile.TemporaryDirectory(dir=target.parent) as folder:
        draft = Path(folder, target.name)
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)


def _not_text(line: int, encoding: str) -> InputError:
    return InputError(
        f"line {line} is not {encoding} text; name the file's encoding, as in --encoding gbk, "
        "utf-16 or cp1252 (encoding= in Python), or save it as UTF-8 text"
    )
