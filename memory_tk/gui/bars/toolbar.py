"""The row above the board: the choices, New game, the counters, and the players' scores."""

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from memory_tk.base.words import clock_time, shorten
from memory_tk.controller.controller import Controller
from memory_tk.game.settings import ALL, UNNAMED, Settings
from memory_tk.gui.kit.style import SEAT_MARKS, Style
from memory_tk.gui.kit.widgets import Flow, shown

from .menus import CHOICES, Menus


class Toolbar(ttk.Frame):
    def __init__(self, parent: tk.Misc, style: Style, new_game: Callable[[], None]) -> None:
        super().__init__(parent, name="toolbar")
        self._style = style
        row = Flow(self, style.px(8))
        row.pack(fill="x")
        self._choices = {key: ttk.Menubutton(row, name=key) for key in CHOICES}
        new = ttk.Button(row, name="new", text="New game", command=new_game)
        self._counters = ttk.Label(row, name="counters", font="Heading", anchor="e")
        row.hold([*self._choices.values(), new, self._counters], last_at_right=True)
        self._scores = Flow(self, style.px(8), align=0.5, name="scores")
        self._seats: list[ttk.Label] = []

    def attach(self, menus: Menus) -> None:
        for key, button in self._choices.items():
            button.configure(menu=menus.choices(button, key))

    def show_choices(self, controller: Controller) -> None:
        settings, setup = controller.settings, controller.setup
        for key, label in _labels(settings).items():
            self._choices[key].configure(text=shown(self._style, shorten(label, 18)))
        # Wide enough from the start, so that the board never shifts as the figures grow.
        self._counters.configure(width=0 if settings.calm else -24 if setup.solo else -14)
        seats = 0 if setup.solo else len(setup.players)
        if seats != len(self._seats):
            old, self._seats = (
                self._seats,
                [ttk.Label(self._scores, style=f"Seat{n}.TLabel") for n in range(seats)],
            )
            self._scores.hold(self._seats)
            for chip in old:
                chip.destroy()
            if seats:
                self._scores.pack(fill="x", pady=(self._style.px(8), 0))
            else:
                self._scores.pack_forget()

    def show_progress(self, controller: Controller) -> None:
        table, setup = controller.table, controller.setup
        parts = [f"Pairs {sum(table.scores)}/{len(table.faces) // 2}"]
        if not controller.settings.calm:
            parts += [f"Turns {table.turns}"] * setup.solo + [clock_time(controller.seconds)]
        self._counters.configure(text="    ".join(parts))
        for seat, label in enumerate(self._seats):
            playing = seat == table.seat and not table.finished
            name = shown(self._style, setup.players[seat].name)
            score = f"{SEAT_MARKS[seat]} {name}: {table.scores[seat]}"
            label.configure(text=f"{score}, to play" if playing and not table.missed else score)
            label.state(["selected" if playing else "!selected"])


def _labels(settings: Settings) -> dict[str, str]:
    size, players = settings.size, settings.players
    return {
        "theme": settings.theme,
        "size": "All" if size == ALL else f"{size.rows} × {size.columns}",
        "delay": "Wait" if settings.delay is None else f"Show {settings.delay:g} s",
        "players": "Solo"
        if players == (UNNAMED,)
        else players[0].name
        if len(players) == 1
        else f"{len(players)} players",
    }
