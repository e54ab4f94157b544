"""A canvas for pictures that may take a moment to load."""

import tkinter as tk
from collections.abc import Callable
from typing import Any

from .images import Images

_CROWN, _STAR = "things/crown.png", "things/star.png"
_CROWN_SIZE, _CROWN_SINKS = 0.55, 0.2  # of the emblem's size
CROWNED_HEIGHT = 1 + _CROWN_SIZE - _CROWN_SINKS


class Drawing(tk.Canvas):
    def __init__(self, parent: tk.Misc, images: Images, **options: Any) -> None:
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
            self.put(self._get(_CROWN, crown, ""), x, bottom - size * CROWNED_HEIGHT + crown / 2)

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
