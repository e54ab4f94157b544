"""The toolbar's note: one click turns sound on or off. Its state is in words."""

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from memory_tk.base.language import trc
from memory_tk.gui.kit.bitmaps import sign
from memory_tk.gui.kit.style import Style


class SoundButton(ttk.Button):
    def __init__(self, parent: tk.Misc, style: Style, toggle: Callable[[], None]) -> None:
        super().__init__(parent, name="sound", command=toggle, compound="left")
        self._style = style

    def show(self, *, on: bool) -> None:
        labels, colours, side = (
            (trc("sound", "Off"), trc("sound", "On")),
            self._style.palette,
            self._style.text_px(16),
        )
        # Drawn, because the character would load one more font at every launch.
        self._note = sign(self, side, _note(side), colours.on_accent if on else colours.ink)
        style = "Accent.TButton" if on else "TButton"
        self.configure(text=labels[on], image=self._note, width=-max(map(len, labels)), style=style)


def _note(side: int) -> set[tuple[int, int]]:
    def is_inked(x: float, y: float) -> bool:
        head = ((x - 0.31) / 0.22) ** 2 + ((y - 0.78) / 0.17) ** 2 <= 1
        stem = 0.41 <= x <= 0.54 and 0.05 <= y <= 0.78
        return head or stem or (0.5 <= x <= 0.8 and 0 <= y - 0.05 - (x - 0.5) * 0.9 <= 0.22)

    return {(x, y) for x in range(side) for y in range(side) if is_inked((x + 0.5) / side, (y + 0.5) / side)}
