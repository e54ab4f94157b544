"""The size of the main window, which follows the text size as far as the screen allows."""

import tkinter as tk

from memory_tk.base.words import whole_number

from .kit.style import Style

_USUAL, _SMALLEST = (920, 620), (500, 420)
_DESKTOP_EDGES = (16, 90)  # room for a title bar, a menu bar and a task bar


class Sizing:
    def __init__(self, root: tk.Tk, style: Style, remembered: str) -> None:
        self._root, self._style = root, style
        self._zoom = style.zoom
        self._size_at_zoom: dict[float, tuple[int, int]] = {}
        width, _, height = remembered.partition("x")
        usual_width, usual_height = map(style.text_px, _USUAL)
        self._first = self._resize(whole_number(width) or usual_width, whole_number(height) or usual_height)

    def chosen(self) -> str | None:
        """The size to remember, if it is no longer the one in which the window opened."""
        size = f"{self._root.winfo_width()}x{self._root.winfo_height()}"
        return size if size != self._first and self._root.winfo_width() > 1 else None

    def follow_text_size(self) -> None:
        """Larger text must not squeeze the cards while there is room, and going back undoes the growth."""
        old, new = self._zoom, self._style.zoom
        if new != old and self._root.state() == "normal":
            width, height = self._size_at_zoom[old] = self._root.winfo_width(), self._root.winfo_height()
            growth = max(1, new / old)
            self._resize(*self._size_at_zoom.get(new, (round(width * growth), round(height * growth))))
        self._zoom = new

    def _resize(self, width: int, height: int) -> str:
        size = "x".join(map(str, self._on_screen(width, height)))
        self._root.minsize(*self._on_screen(*map(self._style.text_px, _SMALLEST)))
        self._root.geometry(size)
        return size

    def _on_screen(self, width: int, height: int) -> tuple[int, int]:
        across, down = map(self._style.px, _DESKTOP_EDGES)
        screen = self._root.winfo_screenwidth(), self._root.winfo_screenheight()
        return min(width, screen[0] - across), min(height, screen[1] - down)
