"""Simple mode's hold on the mouse and the keys: it sees every press before any widget does."""

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from memory_tk.base.language import tr
from memory_tk.controller.controller import Controller
from memory_tk.controller.news import Change
from memory_tk.game.settings import Choose
from memory_tk.gui.bars.status_bar import StatusBar
from memory_tk.gui.board.typing_numbers import digit_of
from memory_tk.gui.dialogs.host import Host
from memory_tk.gui.kit.controls import dress_controls
from memory_tk.gui.kit.keyboard import CONFIRMING

from .steadiness import Steadiness
from .way_out import WayOut

HOLD, HINT_SHOWS = 2.0, 30.0  # seconds
AFTER_THE_END, AFTER_A_BUTTON = 2.0, 1.0
_SLIP = 32  # pixels
_FOR_PLAYING = {*CONFIRMING, "Left", "Right", "Up", "Down", "Home", "End"}
_LOOKING_FOR_THE_WAY_OUT = "Escape", "F1", "F10", "F11"
_TAG = "SimpleMode"


class SimpleMode:
    """It lasts from entering the mode until `close`."""

    def __init__(
        self, host: Host, controller: Controller, status: StatusBar, focus_board: Callable[[], None]
    ) -> None:
        self._root, self._keyboard, self._controller = host.root, host.keyboard, controller
        self._status, self._focus_board = status, focus_board
        self._timers: dict[str, object] = {}
        self._point = 0, 0
        self._steadiness = Steadiness(controller.clock, host.style.px(_SLIP))
        host.style.dress(dress_controls)
        status.withdraw_offer()
        self._way_out = WayOut(status, host.style, partial(self._later, "leave", 0, self._leave))
        self._bindings: dict[str, Callable[[tk.Event[Any]], str | None]] = {
            "<KeyPress>": self._key,
            "<Alt-KeyPress>": lambda event: None if event.keysym == "F4" else "break",
            "<KeyRelease>": self._key_released,
            "<ButtonPress>": self._button,
            "<ButtonRelease>": lambda _: self._cancel("hold"),
        }
        for sequence, handler in self._bindings.items():
            self._root.bind_class(_TAG, sequence, handler)
        self.explain()

    def explain(self, notices: Sequence[str] = ()) -> None:
        self._way_out.show(notices)
        self._later("hint", HINT_SHOWS, self._way_out.hide)

    def allows(self, position: int) -> bool:
        return self._steadiness.picked(position, self._point)

    def follow(self, change: Change) -> None:
        turns = self._controller.turns
        if change is Change.FLIPPED and not turns.player.level:
            self._cancel("hint")
            self._way_out.hide()
        if change is Change.FLIPPED and turns.ending:
            self._steadiness.hush(AFTER_THE_END)
        elif change is Change.DEALT and turns.table.studying:
            self._steadiness.hush(AFTER_A_BUTTON)
        self._offer()
        if change in (Change.DEALT, Change.SETTINGS):
            _watch(self._root)

    def close(self) -> None:
        for name in list(self._timers):
            self._cancel(name)
        for sequence in self._bindings:
            self._root.unbind_class(_TAG, sequence)
        self._way_out.destroy()
        self._status.withdraw_offer()

    def _offer(self) -> None:
        """Again appears only when the presses have died down, so that it works whenever it is seen."""
        turns = self._controller.turns
        self._cancel("offer")
        if not (turns.ending or turns.table.studying):
            self._status.withdraw_offer()
        elif turns.ending and (wait := self._steadiness.hush_left):
            self._later("offer", wait, self._offer)
        else:
            button = self._status.offer(tr("Again") if turns.ending else tr("Start"), self._go_on)
            _watch(button)
            if turns.ending:
                button.focus_set()

    def _go_on(self) -> None:
        if self._steadiness.pressed():
            self._steadiness.hush(AFTER_A_BUTTON)
            self._status.withdraw_offer()
            (self._controller.play_again if self._controller.turns.ending else self._controller.turns.go_on)()
            self._focus_board()

    def _key(self, event: "tk.Event[Any]") -> str | None:
        self._steadiness.pressed()
        if event.keysym in _LOOKING_FOR_THE_WAY_OUT:
            self.explain()
        if not event.keysym.startswith(("Shift", "Caps")):
            self._way_out.type(self._keyboard.letter(event))
        is_digit = digit_of(event, self._root.tk.call("tk", "windowingsystem"))
        return None if is_digit or event.keysym in _FOR_PLAYING else "break"

    def _key_released(self, event: "tk.Event[Any]") -> str | None:
        """On Windows, letting go of Alt or F10 opens a menu."""
        return None if event.keysym in _FOR_PLAYING else "break"

    def _button(self, event: "tk.Event[Any]") -> None:
        self._point = event.x_root, event.y_root
        self._steadiness.pressed()
        if event.widget not in self._way_out.letters:
            self._way_out.start_again()
        if event.widget is self._status.sentence:
            self._later("hold", HOLD, self.explain)

    def _leave(self) -> None:
        self._controller.choices.choose(Choose.simple(False))
        self._focus_board()

    def _later(self, name: str, seconds: float, action: Callable[[], None]) -> None:
        self._cancel(name)
        self._timers[name] = self._controller.clock.after(seconds, action)

    def _cancel(self, name: str) -> None:
        if name in self._timers:
            self._controller.clock.after_cancel(self._timers.pop(name))


def _watch(widget: tk.Misc) -> None:
    if _TAG not in (tags := widget.bindtags()):
        widget.bindtags((_TAG, *tags))
    for child in widget.children.values():
        _watch(child)
