"""Adapters in other languages: a child process that speaks JSON lines."""

import json
import math
import os
import shlex
import signal
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from tempfile import TemporaryFile
from threading import Thread
from typing import Any

from refcca.errors import InputError
from refcca.testing.operation import Case
from refcca.testing.report import Kind

PROTOCOL = 1
"""The version of the protocol, which the `describe` request carries."""

TIMEOUT = 10.0
"""The seconds that a program has for each reply, by default."""

_LONGEST_LINE = 2**26
_GRACE = 1.0


class ProgramFault(Exception):
    """A program did not answer a request."""

    def __init__(self, kind: Kind, reason: str, evidence: str) -> None:
        super().__init__(reason)
        self.kind, self.reason, self.evidence = kind, reason, evidence.strip() or "nothing"


class Program:
    """An adapter that is a command, such as `Program("node adapter.js")`.

    Pass it to `check` or `pytest_checks`. They start it anew for each operation, and always stop
    it, on POSIX with any processes that it has started. No shell is involved.

    Args:
        command: The program and its arguments, as a list or with a shell's quoting.
        timeout: The seconds to wait for each reply, start-up included.
    """

    def __init__(self, command: str | Sequence[str], *, timeout: float = TIMEOUT) -> None:
        try:
            self.command = shlex.split(command) if isinstance(command, str) else list(command)
        except ValueError as error:
            raise InputError(f"cannot read the command {command!r}: {error}") from error
        if not self.command:
            raise InputError("the command is empty")
        if not 0 < timeout < math.inf:
            raise InputError(f"the timeout must be a positive number of seconds, not {timeout}")
        self.timeout = timeout
        self._child: _Child | None = None
        self._id = 0

    def describe(self) -> dict[str, Any]:
        """Ask for the program's operations, conventions and expected failures."""
        try:
            answer = self.call("describe", {"protocol": PROTOCOL})
        except NotImplementedError:
            answer = None
        except ProgramFault as fault:
            raise InputError(
                f'{self} failed the "describe" request: {fault.reason} ({fault.evidence})'
            ) from fault
        finally:
            self.stop()
        if not isinstance(answer, dict) or not isinstance(answer.get("operations"), list):
            raise InputError(f'{self} must answer "describe" with {{"operations": [...]}}')
        return answer

    def call(self, operation: str, case: Case) -> Any:
        """Return the program's answer, starting it if it is not running."""
        self._child = self._child or _Child(self.command)
        self._id += 1
        try:
            line = self._child.exchange(_request(self._id, operation, case), self.timeout)
            reply = _reply(line, self._id)
        except ProgramFault:
            # Its next line could belong to this request, so the next request gets a new child.
            self.stop(grace=0)
            raise
        if "declined" in reply:
            raise NotImplementedError(reply["declined"])
        if "error" in reply:
            raise ProgramFault("exception", "it replied with an error", str(reply["error"]))
        return reply["answer"]

    def stop(self, grace: float = _GRACE) -> None:
        """Close the program's input, give it `grace` seconds to exit, and then kill it."""
        child, self._child = self._child, None
        if child:
            child.stop(grace)

    def snippet(self, operation: str, case: Case) -> str:
        """Return a shell command that sends one request."""
        return f"printf '%s\\n' {shlex.quote(_request(1, operation, case))} | {self}"

    def __str__(self) -> str:
        return shlex.join(self.command)


def _request(number: int, operation: str, case: Case) -> str:
    return json.dumps({"id": number, "operation": operation, "arguments": case})


def _reply(line: bytes, number: int) -> dict[str, Any]:
    excerpt = line[:400].decode(errors="replace")
    if not line.removeprefix(b"\xef\xbb\xbf").lstrip().startswith(b"{"):
        reason = "it wrote stray output; logs belong on standard error"
        raise ProgramFault("stray output", reason, excerpt.strip() or "a blank line")
    try:
        reply: dict[str, Any] = json.loads(line)
    except (ValueError, RecursionError) as error:
        reason = f"its reply is malformed: not one line of JSON ({error})"
        raise ProgramFault("malformed answer", reason, excerpt) from error
    if reply.get("id") != number or len(reply.keys() & {"answer", "declined", "error"}) != 1:
        reason = "its reply is malformed: it needs the same id, and answer, declined or error"
        raise ProgramFault("malformed answer", reason, excerpt)
    return reply


class _Child:
    """A running program. A thread works its pipes, because a read or a write can block for ever."""

    def __init__(self, command: Sequence[str]) -> None:
        self._log = TemporaryFile()  # noqa: SIM115 (`stop` closes it)
        try:
            self._process = subprocess.Popen(
                command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self._log,
                start_new_session=True,
            )
        except OSError as error:
            self._log.close()
            raise InputError(f"cannot run {command[0]}: {error.strerror}") from error
        self._requests: SimpleQueue[bytes] = SimpleQueue()
        self._lines: SimpleQueue[bytes] = SimpleQueue()
        self._waiting = False
        Thread(target=self._relay, daemon=True).start()

    def exchange(self, request: str, timeout: float) -> bytes:
        self._waiting = True
        self._requests.put(f"{request}\n".encode())
        with suppress(Empty):
            if line := self._lines.get(timeout=timeout):
                self._waiting = False
                return line
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(_GRACE)
            raise self._crash()
        if self._process.poll() is not None:
            raise self._crash()
        reason = f"it hung: no reply in {timeout:g} s (each must end in a newline and be flushed)"
        raise ProgramFault("hang", reason, self._last_words())

    def stop(self, grace: float) -> None:
        self._requests.put(b"")
        try:
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(0 if self._waiting else grace)
        finally:
            if sys.platform == "win32":
                self._process.kill()
            else:
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()
            self._log.close()

    def _relay(self) -> None:
        stdin, stdout = self._process.stdin, self._process.stdout
        assert stdin
        assert stdout
        with suppress(OSError), stdout, stdin:
            for request in iter(self._requests.get, b""):
                with suppress(OSError):  # The read then shows what became of the program.
                    stdin.write(request)
                    stdin.flush()
                self._lines.put(stdout.readline(_LONGEST_LINE))

    def _crash(self) -> ProgramFault:
        status = self._process.poll()
        if status is None:
            how = "it closed its output"
        else:
            how = f"signal {-status}" if status < 0 else f"exit status {status}"
        return ProgramFault("crash", f"it crashed before it replied ({how})", self._last_words())

    def _last_words(self) -> str:
        self._log.seek(max(0, self._log.seek(0, os.SEEK_END) - 1000))
        return self._log.read(1000).decode(errors="replace")
