"""Gives any picture at any size, smoothly scaled, and never keeps the window waiting for one."""

import os
import time
import tkinter as tk
from collections.abc import Callable, Hashable, Iterable
from functools import cached_property
from typing import TYPE_CHECKING, Any

from .image_cache import ImageCache, ImageRequest

if TYPE_CHECKING:
    from .picture_loader import PictureLoader

_MOST_PIXELS = 8_000_000  # kept at a time: twice what one deal shows on a 4K screen
_MOST_SCREENS = 2  # a smaller screen needs fewer, and Tk spends nine bytes on each pixel
_GRACE = 0.02  # seconds that one event may wait for its pictures, since most take less
_LARGE_FILE = 500_000  # bytes; it would take longer than that anyway
_SLICE = 0.01  # seconds of work between two looks at the window's events
_SLICE_PIXELS = 500_000

_CROWN, _STAR = "things/crown.png", "things/star.png"
_CROWN_SIZE, _CROWN_SINKS = 0.55, 0.2  # of the emblem's size
CROWNED_HEIGHT = 1 + _CROWN_SIZE - _CROWN_SINKS


class ScaledImages:
    """A source of Tk images at any size. Keep one for as long as `widget` lives, since it caches them.

    A picture is `animals/cat.png` or a full path. It fills `width` by `height` as far as its shape allows. With
    a `background` such as "#ffffff" it is opaque, which Tk draws faster. Keep a reference to an image in use.
    """

    def __init__(self, widget: tk.Misc) -> None:
        self._widget = widget
        room = min(_MOST_PIXELS, _MOST_SCREENS * widget.winfo_screenwidth() * widget.winfo_screenheight())
        self._made: ImageCache[ImageRequest, tk.PhotoImage | None] = ImageCache(room)
        self._waiting: dict[Hashable, tuple[ImageRequest, Callable[[], object]]] = {}
        self._ahead: list[ImageRequest] = []
        self._latest: dict[str, ImageRequest] = {}
        self._colour_holder: tk.Label | None = None
        self._timer: str | None = None
        self._grace_ends = 0.0
        widget.bind("<Destroy>", self._destroyed, add=True)

    @cached_property
    def _loader(self) -> "PictureLoader":
        from .picture_loader import PictureLoader  # a theme of words never needs the decoders

        return PictureLoader()

    @cached_property
    def _blank(self) -> tk.PhotoImage:
        return tk.PhotoImage(master=self._widget, width=1, height=1)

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
        turns: int = 0,
    ) -> tk.PhotoImage | None:
        """None if the picture cannot be shown.

        If it takes a while, this gives a stand-in, and later calls `ready`, which should ask again. A new request
        by the same `owner`, such as a card, takes the place of its last.
        """
        wanted = ImageRequest(picture, max(1, width), max(1, height), background, turns)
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
        self._ahead = [
            ImageRequest(picture, max(1, width), max(1, height), background) for picture in pictures
        ]
        if self._ahead:
            self._work_soon()

    def _wait_briefly(self, wanted: ImageRequest) -> None:
        self._grace_ends = self._grace_ends or time.monotonic() + _GRACE
        while wanted not in self._made and (left := self._grace_ends - time.monotonic()) > 0:
            self._set_queue()
            self._loader.run_for(left)
            self._make(wanted)

    def _work_soon(self) -> None:
        # While no picture is in use, Tk gives up its colours, and the next one has to ask for them all again.
        self._colour_holder = self._colour_holder or tk.Label(self._widget, image=self._blank)
        self._timer = self._timer or self._widget.after(1, self._work)

    def _work(self) -> None:
        self._grace_ends = 0.0
        try:
            self._deliver()
        finally:
            # Only now is the timer set again: Tk redraws nothing while one is due.
            self._timer = None
            if self._set_queue() or self._waiting:
                self._work_soon()

    def _deliver(self) -> None:
        missing = self._set_queue()
        self._loader.run_for(_SLICE)
        pixels = 0
        for wanted in missing:
            if pixels < _SLICE_PIXELS and self._make(wanted):
                pixels += wanted.width * wanted.height
        self._ahead = [wanted for wanted in self._ahead if wanted not in self._made]
        answered = [owner for owner, (wanted, _) in self._waiting.items() if wanted in self._made]
        for ready in [self._waiting.pop(owner)[1] for owner in answered]:
            ready()

    def _set_queue(self) -> list[ImageRequest]:
        asked = dict.fromkeys([*(wanted for wanted, _ in self._waiting.values()), *self._ahead])
        missing = [wanted for wanted in asked if wanted not in self._made]
        self._loader.set_queue(missing)
        return missing

    def _make(self, wanted: ImageRequest) -> bool:
        data = self._loader.take(wanted)
        if data is None:
            return False
        image = tk.PhotoImage(master=self._widget, data=data) if data else None
        self._made.keep(wanted, image, image.width() * image.height() if image else 1)
        self._latest[wanted.picture] = wanted
        return True

    def _at_last_size(self, wanted: ImageRequest) -> tk.PhotoImage | None:
        """It may be too large for a moment. Cutting it to fit would double the time that a resize takes."""
        last = self._latest.get(wanted.picture)
        return self._made.use(last) if last and last.turns == wanted.turns and last in self._made else None

    def _destroyed(self, event: "tk.Event[Any]") -> None:
        if str(event.widget) == str(self._widget):
            self._waiting, self._ahead = {}, []
            self._made = ImageCache(_MOST_PIXELS)  # or Tk's images might be collected on another thread
            vars(self).pop("_blank", None)
            if self._timer:
                self._widget.after_cancel(self._timer)
                self._timer = None
                self._set_queue()


def _is_large(picture: str) -> bool:
    try:
        return os.path.getsize(picture) > _LARGE_FILE
    except OSError:  # as for a bundled picture
        return False


class PictureCanvas(tk.Canvas):
    """A canvas for pictures that may take a moment to load."""

    def __init__(self, parent: tk.Misc, images: ScaledImages, **options: Any) -> None:
        super().__init__(parent, highlightthickness=0, width=1, height=1, **options)
        self._images = images
        self._in_use: list[tk.PhotoImage] = []
        self._painter: Callable[[], object] = lambda: None

    def draw(self, background: str, painter: Callable[[], object]) -> None:
        """`painter` is called now, and again whenever one of its pictures has arrived."""
        self.configure(background=background)
        self._painter = painter
        self._redraw()

    def destroy(self) -> None:
        """Its pictures must be freed here, and not by a collection on the thread that loads others."""
        self._in_use, self._painter = [], lambda: None
        super().destroy()

    def picture(self, picture: str, x: float, y: float, size: int, on: str = "") -> bool:
        """Centred on the point. False if it cannot be shown."""
        return self.put(self._get(picture, size, on or self["background"]), x, y)

    def emblem(self, picture: str, x: float, bottom: float, size: int, *, crowned: bool) -> None:
        self.picture(picture, x, bottom - size / 2, size)
        if crowned:
            crown = round(size * _CROWN_SIZE)
            self.cut_out(_CROWN, x, bottom - size * CROWNED_HEIGHT + crown / 2, crown)

    def cut_out(self, picture: str, x: float, y: float, size: int) -> None:
        """What lies below shows around it."""
        self.put(self._get(picture, size, ""), x, y)

    def star(self, x: float, y: float, size: int, *, earned: bool) -> None:
        image = self._get(_STAR, size, self["background"])
        self.put(image if earned or not image else self._faded(image), x, y)

    def _get(self, picture: str, size: int, background: str) -> tk.PhotoImage | None:
        return self._images.get((self, picture, size), picture, size, size, self._redraw, background)

    def put(self, image: tk.PhotoImage | None, x: float, y: float) -> bool:
        if image:
            self._in_use.append(image)
            self.create_image(round(x), round(y), image=image)
        return bool(image)

    def _faded(self, image: tk.PhotoImage) -> tk.PhotoImage:
        """Grey, and close to the background."""
        ground = bytes.fromhex(self["background"][1:])
        picture = bytearray(self.tk.call(image, "data", "-format", "ppm", "-background", self["background"]))
        start = len(picture) - 3 * image.width() * image.height()
        greens = picture[start + 1 :: 3]
        for channel, shade in enumerate(ground):
            faded = bytes(min(255, max(0, shade + (green - ground[1]) // 3)) for green in range(256))
            picture[start + channel :: 3] = greens.translate(faded)
        return tk.PhotoImage(master=self, data=bytes(picture))

    def _redraw(self) -> None:
        if self.winfo_exists():
            self.delete("all")
            self._in_use = []
            self._painter()
