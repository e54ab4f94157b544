"""Starts the system's own programs, and sees to it that none outlives the game.

They get no shell, no console window and no access to our terminal.
"""

import os
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

_NO_WINDOW = getattr(subprocess, "CREATE_NO_WINDOW", 0)

# Each line names the programs that are running. The input ends with the game, even one that is killed.
_WATCH = """
trap '' INT HUP TERM
while read -r line; do running=$line; done
[ -z "$running" ] || kill -9 $running
command -p rm -f "$1"/*.wav
command -p rmdir "$1"
"""


def start(
    command: Sequence[str],
    *,
    stdin: int = subprocess.DEVNULL,
    stdout: int = subprocess.DEVNULL,
    stderr: int = subprocess.DEVNULL,
) -> "subprocess.Popen[bytes]":
    """Raises OSError if there is no such program."""
    return subprocess.Popen(
        command,
        stdin=stdin,
        stdout=stdout,
        stderr=stderr,
        env=_environment(),
        creationflags=_NO_WINDOW,
    )


def output_of(command: Sequence[str], seconds: float) -> bytes | None:
    """None if the program is missing, fails, or takes longer than `seconds`."""
    try:
        child = start(command, stdout=subprocess.PIPE)
    except OSError:
        return None
    with child:
        try:
            output = child.communicate(timeout=seconds)[0]
        except subprocess.TimeoutExpired:
            return None
        finally:
            child.kill()
    return None if child.returncode else output


def _environment() -> dict[str, str]:
    """The executable points this variable at its own libraries, which would break the system's programs."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment.pop("LD_LIBRARY_PATH", None)
        if original := environment.pop("LD_LIBRARY_PATH_ORIG", None):
            environment["LD_LIBRARY_PATH"] = original
    return environment


class ChildProcesses:
    """The running players and voices and their temporary folder, which all end with the game."""

    def __init__(self) -> None:
        """Raises OSError if there is no room for a folder or a process."""
        self._folder = tempfile.TemporaryDirectory(prefix="memory-tk-sound-", ignore_cleanup_errors=True)
        self.folder = self._folder.name
        self._lock = threading.Lock()
        self._running: set[subprocess.Popen[bytes]] = set()
        self._closed = False
        self._watcher: subprocess.Popen[bytes] | None = None
        if sys.platform != "win32":  # there, the sound is the game's own, and the voice ends with its input
            self._watcher = start(["/bin/sh", "-c", _WATCH, "sh", self.folder], stdin=subprocess.PIPE)

    @contextmanager
    def running(
        self, command: Sequence[str], *, stderr: int = subprocess.DEVNULL
    ) -> "Iterator[subprocess.Popen[bytes]]":
        """A program with pipes to and from it, which ends with the block. Raises OSError if it cannot start."""
        child = start(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=stderr)
        try:
            with self._lock:
                self._running.add(child)
                self._tell_watcher()
                if self._closed:
                    child.kill()
            yield child
        finally:
            with self._lock:
                self._running.discard(child)
                self._tell_watcher()
            _end(child)

    def lines_from(self, command: Sequence[str]) -> list[str]:
        """Empty if the program is missing or fails."""
        with suppress(OSError), self.running(command) as child:
            output = child.communicate()[0]
            if not child.returncode:
                return output.decode(errors="replace").splitlines()
        return []

    def close(self) -> None:
        with self._lock:
            self._closed = True
            for child in self._running:
                child.kill()
            if self._watcher:
                _end(self._watcher)
                self._watcher = None
        self._folder.cleanup()

    def _tell_watcher(self) -> None:
        if self._watcher:
            send(self._watcher, " ".join(str(child.pid) for child in self._running))


def send(child: "subprocess.Popen[bytes]", line: str) -> None:
    """A program that has ended is past telling."""
    assert child.stdin
    with suppress(OSError, ValueError):
        child.stdin.write(f"{line}\n".encode())
        child.stdin.flush()


def _end(child: "subprocess.Popen[bytes]") -> None:
    child.kill()
    child.wait()
    for pipe in filter(None, (child.stdin, child.stdout)):
        with suppress(OSError):
            pipe.close()
