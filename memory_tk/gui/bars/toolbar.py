"""The row above the board: the choices, New game, and the counters."""

import tkinter as tk
from tkinter import ttk
from typing import Any, NamedTuple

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


class _Saving(NamedTuple):
    letters: int
    spacing: float
    counts_turns: bool


_PADDING, _GAP = 11, 8
# Before the row is broken, it gives up spacing, the count of turns, and the ends of long labels.
_SAVINGS = (
    _Saving(30, spacing=1, counts_turns=True),
    _Saving(22, spacing=1, counts_turns=True),
    _Saving(22, spacing=0.5, counts_turns=True),
    _Saving(18, spacing=0.5, counts_turns=False),
    _Saving(14, spacing=0.5, counts_turns=False),
    _Saving(11, spacing=0.5, counts_turns=False),
)
_NOT_IN_LEARN = Choose.size, Choose.delay


class Toolbar(Flow):
    def __init__(self, parent: tk.Misc, style: Style, controller: Controller, actions: Actions) -> None:
        super().__init__(parent, style.px(_GAP), name="toolbar")
        self._style, self._controller = style, controller
        self._counts_turns = True
        self._labels: dict[Choice[Any], str] = {}
        self._images: dict[ttk.Menubutton, tk.PhotoImage | None] = {}
        self._choices = {choice: ttk.Menubutton(self, name=choice.name) for choice in OF_A_GAME}
        self._new = ttk.Button(self, name="new", command=actions.guarded(actions.new_game))
        self._counters = ttk.Label(self, name="counters", anchor="e")
        self._sound = SoundButton(self, style, actions.guarded(actions.toggle_sound))

    def attach(self, menus: ChoiceMenus) -> None:
        for key, button in self._choices.items():
            button.configure(menu=menus.menu(button, key))

    def show_choices(self) -> None:
        self._labels, sound = _labels(self._controller), self._controller.sound.is_on
        self._new.configure(text=tr("New game"))
        if sound:
            self._style.dress(dress_controls)
        self._sound.show(on=sound)

    def fit(self, width: int) -> None:
        buttons, font = [self._choices[choice] for choice in self._labels], self._style.fonts["TkDefaultFont"]
        items = [*buttons, self._new, self._counters, self._sound]
        px = self._style.px
        for letters, spacing, self._counts_turns in (*_SAVINGS, _SAVINGS[3]):
            self.gap, side = px(_GAP * spacing), px(_PADDING * spacing)
            for plain in (self._new, self._sound):
                plain.configure(padding=(side, px(6)))
            for button, label in zip(buttons, self._labels.values(), strict=True):
                self._images[button] = write(button, self._style, shorten(label, letters))
                button.configure(padding=(side, px(6), side // 2, px(6)))
            # Wide enough from the start, so that nothing shifts as the figures grow.
            self._counters.configure(width=font.measure(self._figures(88, 3500)) // -font.measure("0"))
            if self.width_of(items) <= width:
                break
        self.hold(items, at_right=2)
        self.show_progress()

    def show_progress(self) -> None:
        turns = self._controller.turns
        self._counters.configure(text=self._figures(turns.table.turns, turns.seconds))

    def _figures(self, turns: int, seconds: float) -> str:
        setup, time = self._controller.turns.setup, clock_time(seconds)
        if self._controller.settings.calm or setup.mode.teaches:
            return ""
        return f"{tr('Turns {turns}', turns=turns)}    {time}" if setup.solo and self._counts_turns else time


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
