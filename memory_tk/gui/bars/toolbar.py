"""The row above the board: the choices, New game, and the counters."""

import tkinter as tk
from tkinter import ttk
from typing import Any

from memory_tk.base.language import listed, tr, trn
from memory_tk.base.words import clock_time, shorten
from memory_tk.controller.controller import Controller
from memory_tk.game import modes
from memory_tk.game.settings import Choice, Choose, Settings
from memory_tk.gui.actions import Actions
from memory_tk.gui.kit.controls import dress_controls
from memory_tk.gui.kit.style import Style
from memory_tk.gui.kit.widgets import Flow, write
from memory_tk.library.bundled_words import theme_name

from .choice_menus import OF_A_GAME, ChoiceMenus
from .sound_button import SoundButton

_LONGEST_LABELS = 30, 22, 18, 15, 12, 10  # labels are shortened before the row is broken
_NOT_IN_LEARN = Choose.size, Choose.delay


class Toolbar(Flow):
    def __init__(self, parent: tk.Misc, style: Style, actions: Actions) -> None:
        super().__init__(parent, style.px(8), name="toolbar")
        self._style = style
        self._labels: dict[Choice[Any], str] = {}
        self._images: dict[ttk.Menubutton, tk.PhotoImage | None] = {}
        self._choices = {choice: ttk.Menubutton(self, name=choice.name) for choice in OF_A_GAME}
        self._new = ttk.Button(self, name="new", command=actions.guarded(actions.new_game))
        self._counters = ttk.Label(self, name="counters", anchor="e")
        self._sound = SoundButton(self, actions.guarded(actions.toggle_sound))
        self._right_end: list[tk.Widget] = [self._counters, self._sound]

    def attach(self, menus: ChoiceMenus) -> None:
        for key, button in self._choices.items():
            button.configure(menu=menus.menu(button, key))

    def show_choices(self, controller: Controller) -> None:
        self._labels = _labels(controller)
        self._new.configure(text=tr("New game"))
        if controller.sound.is_on:
            self._style.dress(dress_controls)
        self._sound.show(on=controller.sound.is_on)
        # Wide enough from the start, so that the board never shifts as the figures grow.
        widest, font = _counters(controller, 88, 3500), self._style.fonts["TkDefaultFont"]
        self._counters.configure(width=font.measure(widest) // -font.measure("0"))

    def fit(self, width: int) -> None:
        buttons = [self._choices[choice] for choice in self._labels]
        items = [*buttons, self._new, *self._right_end]
        for longest in (*_LONGEST_LABELS, _LONGEST_LABELS[2]):
            for button, label in zip(buttons, self._labels.values(), strict=True):
                self._images[button] = write(button, self._style, shorten(label, longest))
            if self.width_of(items) <= width:
                break
        self.hold(items, at_right=len(self._right_end))

    def show_progress(self, controller: Controller) -> None:
        self._counters.configure(
            text=_counters(controller, controller.turns.table.turns, controller.turns.seconds)
        )


def _counters(controller: Controller, turns: int, seconds: float) -> str:
    setup = controller.turns.setup
    if controller.settings.calm or setup.mode.teaches:
        return ""
    time = clock_time(seconds)
    return f"{tr('Turns {turns}', turns=turns)}    {time}" if setup.solo else time


def _labels(controller: Controller) -> dict[Choice[Any], str]:
    """The board's size is the real one, which is smaller than the chosen one for a small theme."""
    settings, setup, cards = controller.settings, controller.turns.setup, len(controller.turns.table.faces)
    size, players = setup.size, settings.players
    if len(players) > 2:
        seated = trn("{count} player", "{count} players", len(players))
    else:
        seated = tr("Solo") if players == Settings().players else listed([player.label for player in players])
    labels: dict[Choice[Any], str] = {
        Choose.theme: theme_name(settings.theme),
        Choose.mode: modes.name_of(setup.mode),
        Choose.size: f"{size.rows} × {size.columns}"
        if size.rows * size.columns == cards
        else tr("{cards} cards", cards=cards),
        Choose.delay: tr("Wait")
        if settings.delay is None
        else tr("Show {seconds:g} s", seconds=settings.delay),
        Choose.players: seated,
    }
    return {key: label for key, label in labels.items() if not (setup.mode.teaches and key in _NOT_IN_LEARN)}
