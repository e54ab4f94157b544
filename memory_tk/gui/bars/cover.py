"""Lies over the board while the game is paused."""

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from memory_tk.base.language import tr


class Cover(ttk.Frame):
    def __init__(self, board: tk.Misc, go_on: Callable[[], None] | None) -> None:
        super().__init__(board, name="cover")
        self.place(relwidth=1, relheight=1)
        ttk.Label(self, text=tr("Paused"), font="Title").place(relx=0.5, rely=0.47, anchor="s")
        if go_on:
            button = ttk.Button(self, text=tr("Continue"), style="Large.Accent.TButton", command=go_on)
            button.place(relx=0.5, rely=0.5, anchor="n")
            button.focus_set()
