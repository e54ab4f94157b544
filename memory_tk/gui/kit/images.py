"""Gives any picture at any size, smoothly scaled, and never keeps the window waiting for one."""

import os
import time
import tkinter as tk
from collections.abc import Callable, Hashable, Iterable
from typing import Any

from .picture_loader import Loader, Recent, Wanted

_MOST_PIXELS = 8_000_000  # kept at a time: twice what one deal shows on a 4K screen
_GRACE = 0.02  # seconds that one event may wait for its pictures, since most take less
_LARGE_FILE = 500_000  # bytes; it would take longer than that anyway
_SLICE = 0.01  # seconds of work between two looks at the window's events
_SLICE_PIXELS = 500_000


class Images:
    """Keep one for as long as `widget` lives: it remembers pictures from one size to the next.

    A picture is `animals/cat.png` or a full path. It fills `width` by `height` as far as its shape allows. With
    a `background` such as "#ffffff" it is opaque, which Tk draws faster. Keep a reference to an image in use.
    """

    def __init__(self, widget: tk.Misc) -> None:
        self._widget = widget
        self._loader = Loader()
        self._made: Recent[Wanted, tk.PhotoImage | None] = Recent(_MOST_PIXELS)
        self._waiting: dict[Hashable, tuple[Wanted, Callable[[], object]]] = {}
        self._ahead: list[Wanted] = []
        self._latest: dict[str, Wanted] = {}
        self._blank = tk.PhotoImage(master=widget, width=1, height=1)
        self._timer: str | None = None
        self._grace_ends = 0.0
        widget.bind("<Destroy>", self._destroyed, add=True)

    @property
    def busy(self) -> bool:
        return self._timer is not None

    def get(
        self,
        owner: Hashable,
        picture: str,
        width: int,
        height: int,
        ready: Callable[[], object],
        background: str = "",
    ) -> tk.PhotoImage | None:
        """None if the picture cannot be shown.

        If it takes a while, this gives a stand-in, and later calls `ready`, which should ask again. A new request
        by the same `owner`, such as a card, takes the place of its last.
        """
        wanted = Wanted(picture, max(1, width), max(1, height), background)
        if wanted not in self._made:
            self._waiting[owner] = wanted, ready
            self._work_soon()
            if old := self._at_last_size(wanted):
                return old
            if not _is_large(picture):
                self._wait_briefly(wanted)
        if wanted not in self._made:
            return self._blank  # not None, since the name in its place might give an answer away
        self._waiting.pop(owner, None)
        return self._made.use(wanted)

    def prepare(self, pictures: Iterable[str], width: int, height: int, background: str = "") -> None:
        """Get these ready for a later `get`, instead of any that were to be prepared before."""
        self._ahead = [Wanted(picture, max(1, width), max(1, height), background) for picture in pictures]
        if self._ahead:
            self._work_soon()

    def _wait_briefly(self, wanted: Wanted) -> None:
        self._grace_ends = self._grace_ends or time.monotonic() + _GRACE
        while wanted not in self._made and (left := self._grace_ends - time.monotonic()) > 0:
            self._order()
            self._loader.lend(left)
            self._make(wanted)

    def _work_soon(self) -> None:
        self._timer = self._timer or self._widget.after(1, self._work)

    def _work(self) -> None:
        self._grace_ends = 0.0
        try:
            self._deliver()
        finally:
            # Only now is the timer set again: Tk redraws nothing while one is due.
            self._timer = None
            if self._order() or self._waiting:
                self._work_soon()

    def _deliver(self) -> None:
        missing = self._order()
        self._loader.lend(_SLICE)
        pixels = 0
        for wanted in missing:
            if pixels < _SLICE_PIXELS and self._make(wanted):
                pixels += wanted.width * wanted.height
        self._ahead = [wanted for wanted in self._ahead if wanted not in self._made]
        answered = [owner for owner, (wanted, _) in self._waiting.items() if wanted in self._made]
        for ready in [self._waiting.pop(owner)[1] for owner in answered]:
            ready()

    def _order(self) -> list[Wanted]:
        asked = dict.fromkeys([*(wanted for wanted, _ in self._waiting.values()), *self._ahead])
        missing = [wanted for wanted in asked if wanted not in self._made]
        self._loader.order(missing)
        return missing

    def _make(self, wanted: Wanted) -> bool:
        data = self._loader.take(wanted)
        if data is None:
            return False
        image = tk.PhotoImage(master=self._widget, data=data) if data else None
        self._made.keep(wanted, image, image.width() * image.height() if image else 1)
        self._latest[wanted.picture] = wanted
        return True

    def _at_last_size(self, wanted: Wanted) -> tk.PhotoImage | None:
        """It may be too large for a moment. Cutting it to fit would double the time that a resize takes."""
        last = self._latest.get(wanted.picture)
        return self._made.use(last) if last and last in self._made else None

    def _destroyed(self, event: "tk.Event[Any]") -> None:
        if str(event.widget) == str(self._widget):
            if self._timer:
                self._widget.after_cancel(self._timer)
            self._timer, self._waiting, self._ahead = None, {}, []
            self._made = Recent(_MOST_PIXELS)  # or Tk's images might be collected on another thread
            self._order()


def _is_large(picture: str) -> bool:
    try:
        return os.path.getsize(picture) > _LARGE_FILE
    except OSError:  # as for a bundled picture
        return False
