"""The row above the board: the choices, New game, the counters, and the players' scores."""

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk
from typing import Any

from memory_tk.base.language import listed, tr, trn
from memory_tk.base.words import clock_time, shorten
from memory_tk.controller.controller import Controller
from memory_tk.game import modes
from memory_tk.game.settings import Choice, Choose, Settings
from memory_tk.gui.kit.style import SEAT_MARKS, Style
from memory_tk.gui.kit.widgets import Flow, shown

from .choice_menus import OF_A_GAME, ChoiceMenus
from .sound_button import SoundButton


class Toolbar(ttk.Frame):
    def __init__(
        self, parent: tk.Misc, style: Style, new_game: Callable[[], None], toggle_sound: Callable[[], None]
    ) -> None:
        super().__init__(parent, name="toolbar")
        self._style = style
        row = Flow(self, style.px(8))
        row.pack(fill="x")
        self._choices = {choice: ttk.Menubutton(row, name=choice.name) for choice in OF_A_GAME}
        new = ttk.Button(row, name="new", text=tr("New game"), command=new_game)
        self._sound = SoundButton(row, toggle_sound)
        self._counters = ttk.Label(row, name="counters", font="Heading", anchor="e")
        row.hold([*self._choices.values(), new, self._sound, self._counters], last_at_right=True)
        self._scores = Flow(self, style.px(8), align=0.5, name="scores")
        self._seats: list[ttk.Label] = []

    def attach(self, menus: ChoiceMenus) -> None:
        for key, button in self._choices.items():
            button.configure(menu=menus.menu(button, key))

    def show_choices(self, controller: Controller) -> None:
        settings, setup = controller.settings, controller.turns.setup
        for key, label in _labels(controller).items():
            self._choices[key].configure(text=shown(self._style, shorten(label, 18)))
        self._sound.show(on=controller.sound.is_on)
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
        table, setup = controller.turns.table, controller.turns.setup
        parts = [f"Pairs {sum(table.scores)}/{len(table.faces) // 2}"]
        if not controller.settings.calm:
            parts += [f"Turns {table.turns}"] * setup.solo + [clock_time(controller.turns.seconds)]
        self._counters.configure(text="    ".join(parts))
        for seat, label in enumerate(self._seats):
            playing = seat == table.seat and not table.finished
            name = shown(self._style, setup.players[seat].label)
            score = f"{SEAT_MARKS[seat]} {name}: {table.scores[seat]}"
            label.configure(text=f"{score}, to play" if playing and not table.missed else score)
            label.state(["selected" if playing else "!selected"])


def _labels(controller: Controller) -> dict[Choice[Any], str]:
    """The board's size is the real one, which is smaller than the chosen one for a small theme."""
    settings, setup, cards = controller.settings, controller.turns.setup, len(controller.turns.table.faces)
    size, players = setup.size, settings.players
    if len(players) > 2:
        seated = trn("{count} player", "{count} players", len(players))
    else:
        seated = tr("Solo") if players == Settings().players else listed([player.label for player in players])
    return {
        Choose.theme: settings.theme,
        Choose.mode: modes.name_of(setup.mode),
        Choose.size: f"{size.rows} × {size.columns}"
        if size.rows * size.columns == cards
        else tr("{cards} cards", cards=cards),
        Choose.delay: tr("Wait")
        if settings.delay is None
        else tr("Show {seconds:g} s", seconds=settings.delay),
        Choose.players: seated,
    }
