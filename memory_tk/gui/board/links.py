"""Between the two columns of Learn: joins each new pair, or a card and its right answer."""

import tkinter as tk
from collections.abc import Sequence

from memory_tk.gui.kit.style import Style
from memory_tk.model import Table

from .layout import Box


def linked(table: Table) -> list[tuple[int, int]]:
    half = len(table.faces) // 2
    if table.answer is not None:
        return [(min(table.latest[0], table.answer), max(table.latest[0], table.answer))]
    return [(at, at + half) for at in range(half) if table.studying and table.halves and table.faces[at]]


class Links(tk.Canvas):
    def __init__(self, board: tk.Misc, style: Style) -> None:
        super().__init__(board, name="links", highlightthickness=0, takefocus=False)
        self._style = style

    def show(self, pairs: Sequence[tuple[int, int]], slots: Sequence[Box]) -> None:
        """An equals sign halfway between the two, and a line from it to each if they lie in different rows."""
        self.delete("all")
        if not pairs:
            self.place_forget()
            return
        colours, left = self._style.palette, slots[0].x + slots[0].width
        width = slots[-1].x - left
        self.configure(background=colours.table)
        self.place(x=left, y=0, width=width, relheight=1)
        middle, reach, pen = width // 2, width // 5, max(2, width // 16)
        for pair in pairs:
            first, second = (slots[at].y + slots[at].height // 2 for at in pair)
            y = (first + second) // 2
            if first != second:
                way = [0, first, middle, first, middle, second, width, second]
                self.create_line(way, width=pen, fill=colours.answer[1], joinstyle="miter")
                self.create_rectangle(0, y - 3 * pen, width, y + 3 * pen, fill=colours.table, width=0)
            for bar in (y - pen, y + pen):
                self.create_line(middle - reach, bar, middle + reach, bar, width=pen, fill=colours.ink)
