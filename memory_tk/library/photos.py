"""The copies of people's pictures that a saved theme keeps: small, upright, and with nothing in them but pixels."""

import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor

from memory_tk.base.errors import InputError
from memory_tk.system.pictures import as_png
from memory_tk.system.pictures.bitmap import Pace, unhindered
from memory_tk.system.pictures.headers import UnreadableError

from . import pictures

LONGEST_SIDE = 1024  # pixels: the height of a card when four of them fill a 4K screen
_AT_ONCE = 2  # a PNG of 50 megapixels takes 200 MB while it is read


class CancelledError(Exception):
    """The person stopped the copying."""


def reduced_copy(path: str, pace: Pace = unhindered, longest: int = LONGEST_SIDE) -> bytes:
    """A PNG file. Copying a copy changes nothing. Safe on any thread."""
    try:
        return as_png(path, longest, pace)
    except UnreadableError as error:
        raise InputError(pictures.explain(error.fault, error.format, [path])) from None


def reduced_copies(
    paths: Sequence[str],
    progress: Callable[[int, int], object] = lambda done, total: None,
    cancelled: Callable[[], bool] = lambda: False,
    longest: int = LONGEST_SIDE,
) -> Iterator[bytes]:
    """The copy of each in turn, with few in memory at a time.

    `progress` is called on the caller's thread, and `cancelled` on any. Once that is true, this raises CancelledError.
    """
    abandoned = threading.Event()

    def pace() -> None:
        if abandoned.is_set() or cancelled():
            raise CancelledError

    with ThreadPoolExecutor(_AT_ONCE) as pool:
        begun: deque[Future[bytes]] = deque()
        try:
            progress(0, len(paths))
            for done in range(len(paths)):
                ahead = paths[done + len(begun) : done + _AT_ONCE + 1]
                begun.extend(pool.submit(reduced_copy, path, pace, longest) for path in ahead)
                copy = begun.popleft().result()
                pace()
                progress(done + 1, len(paths))
                yield copy
        finally:
            abandoned.set()
            pool.shutdown(cancel_futures=True)
