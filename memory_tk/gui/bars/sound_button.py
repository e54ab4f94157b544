"""The toolbar's note: one click turns sound on or off. Its state is in words."""

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from memory_tk.base.language import tr


class SoundButton(ttk.Button):
    def __init__(self, parent: tk.Misc, toggle: Callable[[], None]) -> None:
        super().__init__(parent, name="sound", command=toggle)

    def show(self, *, on: bool) -> None:
        labels = tr("♪ Off"), tr("♪ On")
        self.configure(
            text=labels[on], width=-max(map(len, labels)), style="Accent.TButton" if on else "TButton"
        )
