"""A run of sounds that one thread plays and another may cut off."""

import subprocess
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from memory_tk.system.child_processes import ChildProcesses


class Playback:
    """A run of sounds that one thread plays and another may cut off."""

    def __init__(self, children: ChildProcesses) -> None:
        self.children = children
        self.stopped = threading.Event()
        self._lock = threading.Lock()
        self._cut_off: Callable[[], object] | None = None

    def stop(self) -> None:
        with self._lock:
            self.stopped.set()
            cut_off, self._cut_off = self._cut_off, None
            if cut_off:
                cut_off()

    @contextmanager
    def stopped_by(self, cut_off: Callable[[], object]) -> Iterator[None]:
        """Within the block, `stop` calls `cut_off`, which must not wait."""
        with self._lock:
            self._cut_off = cut_off
        if self.stopped.is_set():
            self.stop()
        try:
            yield
        finally:
            with self._lock:
                self._cut_off = None

    def run(self, command: Sequence[str], text: str = "", *, sign_of_failure: bytes = b"") -> bool:
        """Run a program to its end, with `text` as its input. Being cut off is no failure.

        `sign_of_failure` is looked for in its messages, for a program whose status does not tell.
        """
        stderr = subprocess.STDOUT if sign_of_failure else subprocess.DEVNULL
        try:
            with self.children.running(command, stderr=stderr) as child, self.stopped_by(child.kill):
                messages = child.communicate(text.encode())[0]
        except OSError:
            return False
        failed = child.returncode or (sign_of_failure and sign_of_failure in messages)
        return not failed or self.stopped.is_set()
