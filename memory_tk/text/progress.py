"""A progress bar for slow commands. It is drawn only on a terminal, and gone when the work ends."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from memory_tk.base.language import tr
from memory_tk.base.words import columns_of

_WIDTH = 24


@contextmanager
def picture_progress() -> Iterator[Callable[[int, int], None]]:
    line = ""

    def draw(done: int, total: int) -> None:
        nonlocal line
        if total and sys.stderr and sys.stderr.isatty():
            bar = ("#" * (_WIDTH * done // total)).ljust(_WIDTH, "-")
            line = f"[{bar}] " + tr("Pictures: {done} of {total}", done=done, total=total)
            print(f"\r{line}", end="", file=sys.stderr, flush=True)

    try:
        yield draw
    finally:
        if line:
            print("\r" + " " * (columns_of(line) + len("^C")) + "\r", end="", file=sys.stderr, flush=True)
