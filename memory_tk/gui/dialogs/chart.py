"""Slips over time: a dot for each game, and a line for the trend."""

import math
import time
import tkinter as tk
from collections.abc import Sequence
from typing import Literal

from memory_tk.base.language import date, tr
from memory_tk.gui.kit.style import Style
from memory_tk.history.stats import Point

_MOST_DOTS = 120
_TREND_DOTS = 5


def thinned(points: Sequence[Point]) -> list[Point]:
    """At most `_MOST_DOTS` points, each the mean of a run of games."""
    step = math.ceil(len(points) / _MOST_DOTS)
    runs = [points[start : start + step] for start in range(0, len(points), step)]
    return [Point(run[-1].when, sum(point.slips_per_pair for point in run) / len(run)) for run in runs]


def trend(values: Sequence[float]) -> list[float]:
    recent = [values[max(0, end - _TREND_DOTS) : end] for end in range(1, len(values) + 1)]
    return [sum(run) / len(run) for run in recent]


class Chart(tk.Canvas):
    def __init__(self, parent: tk.Misc, style: Style, title: str, points: Sequence[Point]) -> None:
        super().__init__(parent, width=1, height=1, highlightthickness=0, background=style.palette.field)
        self._style, self._title, self._points = style, title, points
        self.bind("<Configure>", lambda _: self._draw())

    def _draw(self) -> None:
        colours, px, small = self._style.palette, self._style.px, self._style.fonts["Small"]
        line = small.metrics("linespace")
        values = [point.slips_per_pair for point in thinned(self._points)]
        highest = next(
            top
            for power in range(9)
            for base in (0.2, 0.3, 0.4, 0.6, 1)
            if (top := base * 10**power) >= max(values)
        )
        left, right = small.measure("0.25") + px(16), self.winfo_width() - px(16)
        top, bottom = 2 * line + px(4), self.winfo_height() - line - px(10)

        def place(number: int, value: float) -> tuple[float, float]:
            return left + (right - left) * (number + 0.5) / len(values), bottom - (
                bottom - top
            ) * value / highest

        def write(x: float, y: float, text: str, anchor: Literal["e", "nw", "ne"]) -> None:
            self.create_text(x, y, text=text, anchor=anchor, fill=colours.muted, font=small)

        self.delete("all")
        self.create_text(px(8), px(6), text=self._title, anchor="nw", fill=colours.ink, font="Strong")
        for level in (0, highest / 2, highest) if bottom - top > 2 * line else (0, highest):
            y = place(0, level)[1]
            self.create_line(left, y, right, y, fill=colours.edge, dash=(2, 4) if level else ())
            write(left - px(6), y, tr("{number:g}", number=level), "e")
        first, last = (date(time.localtime(self._points[end].when)) for end in (0, -1))
        write(left, bottom + px(6), first, "nw")
        write(right, bottom + px(6), last, "ne")
        if len(values) > 1:
            places = [place(*item) for item in enumerate(trend(values))]
            self.create_line(
                places, fill=colours.accent, width=px(3), capstyle="round", joinstyle="round", tags="trend"
            )
        radius = px(4 if len(values) < 40 else 2)
        for x, y in map(place, range(len(values)), values):
            self.create_oval(
                x - radius, y - radius, x + radius, y + radius, fill=colours.miss[1], width=0, tags="dot"
            )
