"""A win in simple mode, which needs no reading: a sticker, the shelf that it joins, and a large Again."""

import math
import tkinter as tk
from collections.abc import Callable, Sequence
from tkinter import ttk
from typing import Any

from memory_tk.base.language import tr
from memory_tk.controller.people import Shelf
from memory_tk.controller.timing import Clock
from memory_tk.views.window.board.board import Board
from memory_tk.views.window.board.layout import Box
from memory_tk.views.window.widgets.images import PictureCanvas
from memory_tk.views.window.widgets.raster import blend, silhouette
from memory_tk.views.window.widgets.style import Style

_SECONDS, _FRAME = 1.6, 0.03
_STARS, _GLOW_RINGS = 8, 24
_GOLD = "#ffd23c"
_PLAY = (((0.2, 0.05), (0.95, 0.5), (0.2, 0.95)),)


class Celebration(PictureCanvas):
    """The sheet that covers the board once a game is won."""

    def __init__(
        self,
        board: Board,
        style: Style,
        clock: Clock,
        shelves: Sequence[Shelf],
        again: Callable[[], None],
        *,
        quiet: bool,
    ) -> None:
        """The first of the `shelves` is the winner's."""
        super().__init__(board, board.images, name="celebration")
        self._board, self._style, self._clock, self._shelves = board, style, clock, shelves
        self._quiet, self._began = quiet, clock.now()
        self._timer: Any = None
        self._stage = Box(0, 0, 1, 1)
        self._triangle: tk.PhotoImage | None = None
        self.again = ttk.Button(self, name="again", text=tr("Again"), compound="top", command=again)
        self.again.configure(style="Large.Accent.TButton", padding=0)
        self.again.bind("<Button-1>", f"{self.again} invoke; break")  # as a card does
        self.place(relwidth=1, relheight=1)
        self.bind("<Configure>", lambda _: self.draw(style.palette.table, self._paint))

    def destroy(self) -> None:
        self._stop()
        self._triangle = None
        super().destroy()

    def _paint(self) -> None:
        width, height, gap = self.winfo_width(), self.winfo_height(), self._style.px(8)
        shelf = min(height // max(5, 3 * len(self._shelves)), width // (len(self._shelves[0].places) + 2))
        above = height - shelf * len(self._shelves) - gap
        for number, one in enumerate(self._shelves):
            self._paint_shelf(one, Box(gap, above + number * shelf + gap, width - 2 * gap, shelf - gap))
        self._stage = Box(0, 0, width // 2, above)
        self._paint_prize()
        self._place_again(Box(width // 2, 0, width // 2, above))
        self._move_stars()

    def _paint_prize(self) -> None:
        _, _, width, height = self._stage
        x, y, size, table = width / 2, height / 2, min(width, height), self._style.palette.table
        for ring in range(0 if self._quiet else _GLOW_RINGS):
            radius, fill = (
                size * (0.48 - 0.2 * ring / _GLOW_RINGS),
                blend(table, _GOLD, 0.6 * ring / _GLOW_RINGS),
            )
            self.create_oval(x - radius, y - radius, x + radius, y + radius, fill=fill, width=0)
        self.cut_out(self._shelves[0].newest, x, y, size * 3 // 5)

    def _paint_shelf(self, shelf: Shelf, box: Box) -> None:
        colours, places = self._style.palette, shelf.places
        pitch, y = min(box.width // (len(places) + 2), box.height * 6 // 5), box.y + box.height / 2
        left, size = box.x + (box.width - pitch * (len(places) + 1.5)) / 2, box.height * 4 // 5
        ends = left + box.height / 4, y, left + pitch * (len(places) + 1.5) - box.height / 4, y
        for width, colour in ((box.height, colours.rule), (box.height - 4, colours.field)):
            self.create_line(ends, width=width, fill=colour, capstyle="round")
        self.picture(shelf.emblem, left + pitch / 2, y, size, colours.field)
        for at, sticker in enumerate(places):
            x, radius = left + pitch * (at + 2), size * 0.36
            if sticker:
                self.picture(sticker, x, y, size * 9 // 10, colours.field)
            else:
                self.create_oval(
                    x - radius, y - radius, x + radius, y + radius, outline=colours.edge, dash=(4, 4)
                )

    def _place_again(self, room: Box) -> None:
        """As large as a card, and never small."""
        card, least = self._board.slots[0] if self._board.slots else Box(0, 0, 1, 1), min(room[2:]) * 3 // 5
        width, height = min(max(card.width, least), room.width), min(max(card.height, least), room.height)
        colours, side = self._style.palette, max(1, min(width, height) * 2 // 5)
        self._triangle = self._style.new_image(silhouette(_PLAY, side, colours.on_accent, colours.accent))
        self.again.configure(image=self._triangle)
        self.again.place(
            x=room.x + room.width // 2, y=room.height // 2, width=width, height=height, anchor="center"
        )

    def _move_stars(self) -> None:
        """They fly out from the sticker, and come to rest around it."""
        self._stop()
        if self._quiet:
            return
        self.delete("star")
        done = min(1, (self._clock.now() - self._began) / _SECONDS)
        eased, (_, _, width, height) = 1 - (1 - done) ** 3, self._stage
        size = min(width, height)
        for star in range(_STARS):
            angle, radius = (
                math.tau * (star + eased * 1.5) / _STARS,
                size * (0.04 + 0.02 * (star % 2)) * eased,
            )
            x, y = (
                width / 2 + 0.42 * size * eased * math.cos(angle),
                height / 2 + 0.42 * size * eased * math.sin(angle),
            )
            points = [
                (x + reach * math.sin(corner * math.pi / 5), y - reach * math.cos(corner * math.pi / 5))
                for corner, reach in enumerate((radius, radius / 2) * 5)
            ]
            self.create_polygon(points, fill=_GOLD, outline=self._style.palette.ink, width=2, tags="star")
        if done < 1:
            self._timer = self._clock.after(_FRAME, self._move_stars)

    def _stop(self) -> None:
        if self._timer is not None:
            self._clock.after_cancel(self._timer)
        self._timer = None
