"""A read-only table of text."""

import tkinter as tk
from collections.abc import Sequence
from tkinter import ttk

from memory_tk.base.words import shorten

from .style import Style
from .widgets import shown

_LONGEST_CELL = 120


class Listing(ttk.Frame):
    def __init__(self, parent: tk.Misc, style: Style, height: int) -> None:
        super().__init__(parent)
        self._style = style
        self.tree = ttk.Treeview(self, show="headings", height=height, selectmode="browse")
        for axis, view, place in (
            ("y", self.tree.yview, {"row": 0, "column": 1, "sticky": "ns"}),
            ("x", self.tree.xview, {"row": 1, "column": 0, "sticky": "ew"}),
        ):
            bar = _ScrollbarWhenNeeded(self, orient="vertical" if axis == "y" else "horizontal", command=view)
            bar.grid(place)
            self.tree[f"{axis}scrollcommand"] = bar.set
        self.tree.grid(row=0, column=0, sticky="nsew")
        self.columnconfigure(0, weight=1)
        self.rowconfigure(0, weight=1)

    def show(self, headings: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
        tree, fonts = self.tree, self._style.fonts
        tree.delete(*tree.get_children())
        tree.configure(columns=list(range(len(headings))))
        for column, heading in enumerate(headings):
            longest = max((row[column] for row in rows), key=len, default="")
            least = max(fonts["Strong"].measure(heading), fonts["TkDefaultFont"].measure(longest[:24]))
            least += self._style.px(16)
            tree.heading(column, text=heading, anchor="w")
            tree.column(column, width=least, minwidth=least)
        for row in rows:
            tree.insert("", "end", values=[shown(self._style, shorten(cell, _LONGEST_CELL)) for cell in row])
        if rows:
            tree.focus(tree.get_children()[0])
        spare = tree.winfo_width() - 4 - sum(tree.column(column, "width") for column in range(len(headings)))
        for column in range(len(headings) if spare > 0 else 0):  # Tk shares out spare room only on a resize
            tree.column(column, width=tree.column(column, "width") + spare // len(headings))


class _ScrollbarWhenNeeded(ttk.Scrollbar):
    def set(self, first: float | str, last: float | str) -> None:
        super().set(first, last)
        if float(last) - float(first) < 0.999:
            self.grid()
        else:
            self.grid_remove()
