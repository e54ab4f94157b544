"""Shows one photo large, with a frame that the mouse and the keys change."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from itertools import product
from typing import Any

from memory_tk.views.window.widgets.images import ScaledImages
from memory_tk.views.window.widgets.style import Style

from .crop import FULL, INSIDE, Crop, Grip, Point

_KEY_STEP = 20
_ARROWS = {"Left": (-_KEY_STEP, 0), "Right": (_KEY_STEP, 0), "Up": (0, -_KEY_STEP), "Down": (0, _KEY_STEP)}
_DIMMED = bytes(level * 2 // 5 for level in range(256))
_CURSORS: dict[Grip | None, str] = {
    None: "crosshair",
    INSIDE: "fleur",
    (-1, -1): "top_left_corner",
    (0, -1): "top_side",
    (1, -1): "top_right_corner",
    (-1, 0): "left_side",
    (1, 0): "right_side",
    (-1, 1): "bottom_left_corner",
    (0, 1): "bottom_side",
    (1, 1): "bottom_right_corner",
}


class CropCanvas(tk.Canvas):
    """A photo that is dimmed outside its frame."""

    def __init__(self, parent: tk.Misc, style: Style, changed: Callable[[], None]) -> None:
        super().__init__(parent, name="photo", width=1, height=1, takefocus=True)
        colours = style.palette
        self.configure(
            highlightthickness=style.px(2), highlightbackground=colours.table, highlightcolor=colours.focus
        )
        self._style, self._changed = style, changed
        self._images = ScaledImages(self)
        self._handle = style.text_px(5)  # half its side
        self.picture, self._next, self.crop = "", "", Crop()
        self._photo: tk.PhotoImage | None = None
        self._dimmed: tk.PhotoImage | None = None
        self._framed: tk.PhotoImage | None = None
        self._drag: tuple[Crop, Grip | None, Point] | None = None  # as it began
        self._drawing: str | None = None
        self._bind_input()

    def show(self, picture: str, crop: Crop, next_picture: str) -> None:
        self.picture, self._next, self._drag = picture, next_picture, None
        self.change(crop)

    def change(self, crop: Crop) -> None:
        self.crop = crop
        self._redraw()
        self._changed()

    def destroy(self) -> None:
        """Its pictures must be freed here, and not by a collection on the thread that loads others."""
        if self._drawing:
            self.after_cancel(self._drawing)
        self._photo = self._dimmed = self._framed = None
        super().destroy()

    def _bind_input(self) -> None:
        self.bind("<Configure>", lambda _: self._redraw())
        self.bind("<Motion>", lambda event: self.configure(cursor=_CURSORS[self._grip_at(event)]))
        self.bind("<Button-1>", self._press)
        self.bind("<B1-Motion>", self._pull)
        for key, way in _ARROWS.items():
            self._bind_key(key, Crop.moved, *way)
            self._bind_key(f"Shift-{key}", Crop.resized, (1, 1), *way)
        for key in ("plus", "equal", "KP_Add"):
            self._bind_key(key, Crop.grown, _KEY_STEP)
        for key in ("minus", "KP_Subtract"):
            self._bind_key(key, Crop.grown, -_KEY_STEP)

    def _bind_key(self, key: str, step: Callable[..., Crop], *arguments: object) -> None:
        self.bind(f"<{key}>", lambda _: self.change(step(self.crop, *arguments)))

    def _press(self, event: "tk.Event[Any]") -> None:
        self.focus_set()
        self._drag = (self.crop, self._grip_at(event), self._point_of(event)) if self._photo else None

    def _pull(self, event: "tk.Event[Any]") -> None:
        if self._drag:
            (before, grip, start), end = self._drag, self._point_of(event)
            slips = all(abs(to - at) < reach for at, to, reach in zip(start, end, self._reach, strict=True))
            # A click that slips must not put a tiny frame in place of a good one.
            self.change(before if slips and grip is None else before.dragged(grip, start, end))

    @property
    def _place(self) -> tuple[int, int, int, int]:
        """The photo's left, top, width and height on the canvas."""
        width, height = (self._photo.width(), self._photo.height()) if self._photo else (1, 1)
        return (self.winfo_width() - width) // 2, (self.winfo_height() - height) // 2, width, height

    @property
    def _reach(self) -> Point:
        _, _, width, height = self._place
        return 2 * self._handle * FULL // width, 2 * self._handle * FULL // height

    def _point_of(self, event: "tk.Event[Any]") -> Point:
        x, y, width, height = self._place
        return round((event.x - x) * FULL / width), round((event.y - y) * FULL / height)

    def _grip_at(self, event: "tk.Event[Any]") -> Grip | None:
        return self.crop.grip_at(self._point_of(event), self._reach)

    def _redraw(self) -> None:
        self._drawing = self._drawing or self.after_idle(self._draw)

    def _draw(self) -> None:
        self._drawing = None
        margin, ground = 2 * (self._handle + self._style.px(4)), self._style.palette.table
        room = self.winfo_width() - margin, self.winfo_height() - margin
        if min(room) < 1:
            return
        photo = self._images.get(self, self.picture, *room, self._redraw, ground, self.crop.turns)
        self._images.prepare(filter(None, [self._next]), *room, ground)
        self.delete("all")
        if photo is not self._photo:
            self._dimmed = None
        self._photo = photo if photo and photo.width() > 1 else None  # not the blank that stands in for it
        if self._photo:
            self._draw_photo(self._photo)
        elif not photo:
            self.create_text(self._place[:2], text="?", font="Title", fill=self._style.palette.problem)

    def _draw_photo(self, photo: tk.PhotoImage) -> None:
        (x, y, width, height), crop = self._place, self.crop
        left, right = (edge * width // FULL for edge in (crop.left, crop.right))
        top, bottom = (edge * height // FULL for edge in (crop.top, crop.bottom))
        if crop == crop.whole():
            self._framed = photo
        else:
            self._dimmed = self._dimmed or self._dim(photo)
            self.create_image(x, y, image=self._dimmed, anchor="nw")
            self._framed = tk.PhotoImage(master=self)
            self.tk.call(self._framed, "copy", photo, "-from", left, top, right, bottom)
        self.create_image(x + left, y + top, image=self._framed, anchor="nw")
        self._draw_frame(x + left, y + top, x + right, y + bottom)

    def _draw_frame(self, left: int, top: int, right: int, bottom: int) -> None:
        """White on black, so that it shows on any photo."""
        line, half, box = self._style.px(2), self._handle, partial(self.create_rectangle, outline="black")
        box(left, top, right, bottom, width=2 * line)
        box(left, top, right, bottom, width=line, outline="white", tags="frame")
        for x, y in product((left, right), (top, bottom)):
            box(x - half, y - half, x + half, y + half, fill="white")

    def _dim(self, photo: tk.PhotoImage) -> tk.PhotoImage:
        file = self.tk.call(photo, "data", "-format", "ppm")
        start = len(file) - 3 * photo.width() * photo.height()
        return tk.PhotoImage(master=self, data=file[:start] + file[start:].translate(_DIMMED))
