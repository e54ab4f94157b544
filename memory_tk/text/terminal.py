"""A terminal that can be drawn on in place."""

import os
import shutil
import signal
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from enum import Enum, auto

from memory_tk.base.words import columns_of

from .console import as_written


class Event(Enum):
    TYPED = auto()
    TIME_UP = auto()
    RESIZED = auto()
    SUSPEND_ASKED = auto()


if sys.platform == "win32":
    import ctypes
    import msvcrt
    import time

    def _understands_escapes() -> bool:
        console, mode = ctypes.c_void_p(msvcrt.get_osfhandle(sys.stdout.fileno())), ctypes.c_ulong()
        kernel, virtual_terminal = ctypes.windll.kernel32, 4
        return bool(
            kernel.GetConsoleMode(console, ctypes.byref(mode))
            and kernel.SetConsoleMode(console, mode.value | virtual_terminal)
        )

    @contextmanager
    def signals_held() -> Iterator[int]:
        yield -1

    def next_event(seconds: float | None, signals: int) -> Event:
        if seconds is None:
            return Event.TYPED
        deadline = time.monotonic() + seconds
        while not msvcrt.kbhit():
            if time.monotonic() >= deadline:
                return Event.TIME_UP
            time.sleep(0.02)
        return Event.TYPED

    def suspend() -> None:
        """Windows has no job control."""

else:
    import select

    def _understands_escapes() -> bool:
        return os.environ.get("TERM") != "dumb"

    @contextmanager
    def signals_held() -> Iterator[int]:
        """They are put in a pipe, so that none is acted on in the middle of a move or a painting."""
        signals, signalled = os.pipe()
        with ExitStack() as undo:
            undo.callback(os.close, signals)
            undo.callback(os.close, signalled)
            # Written at once: a Python handler would wait if its signal came just as `select` began.
            os.set_blocking(signalled, False)
            undo.callback(signal.set_wakeup_fd, signal.set_wakeup_fd(signalled))
            for number in (signal.SIGWINCH, signal.SIGTSTP):
                before = signal.signal(number, lambda *_: None)
                undo.callback(signal.signal, number, before)
            yield signals

    def next_event(seconds: float | None, signals: int) -> Event:
        ready = select.select([sys.stdin.fileno(), signals], [], [], seconds)[0]
        if signals in ready:
            return Event.SUSPEND_ASKED if signal.SIGTSTP in os.read(signals, 64) else Event.RESIZED
        return Event.TYPED if ready else Event.TIME_UP

    def suspend() -> None:
        """Returns when the shell brings the game back."""
        signal.raise_signal(signal.SIGTSTP)


def is_usable() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty() and _understands_escapes()


def size() -> os.terminal_size:
    return shutil.get_terminal_size()


def rows_taken(lines: Iterable[str]) -> int:
    """The terminal moves a wide character whole to the next row, so a division could count too few."""
    width, rows = size().columns, 0
    for line in lines:
        rows, used = rows + 1, 0
        for columns in map(columns_of, as_written(line)):
            used += columns
            if used > width:
                rows, used = rows + 1, columns
    return rows


class Screen:
    """The terminal's alternate screen, which has no scrollback to give a hidden card away."""

    def __init__(self) -> None:
        self._open = False
        self._prompt_row = 0
        self._signals = -1
        self._undo = ExitStack()

    def paint(self, lines: Sequence[str], rows: int, prompt: str, *, keep_typing: bool) -> None:
        """Draw `lines`, which take `rows`, and the prompt. `keep_typing` leaves a half-typed answer in place."""
        if keep_typing and self._open and rows <= self._prompt_row < size().lines:
            lines = [*lines, *[""] * (self._prompt_row - rows)]
            wipe = "".join(f"\x1b[{row + 1}H\x1b[2K" for row in range(self._prompt_row))
            before, after = f"\x1b7{wipe}\x1b[H", "\x1b8"
        else:
            self._prompt_row = rows
            # Erasing from the very first cell would make tmux keep the old screen in its history.
            before, after = "\x1b[H\x1b[2K\x1b[2H\x1b[J\x1b[H", ""
        if not self._open:
            self._signals = self._undo.enter_context(signals_held())
            self._open, before = True, f"\x1b[?1049h{before}"
        print(before + "\n".join([*lines, prompt]) + after, end="", flush=True)

    def listen(self, seconds: float | None) -> Event:
        return next_event(seconds, self._signals)

    def close(self) -> None:
        with self._undo:
            if self._open:
                self._open = False
                print("\x1b[m\x1b[?1049l", end="", flush=True)
