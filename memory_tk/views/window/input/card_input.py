"""The one place where a click or a key becomes a pick."""

import tkinter as tk
from collections.abc import Callable
from typing import Any

from memory_tk.base.errors import InputError
from memory_tk.controller.controller import Controller
from memory_tk.controller.events import Change
from memory_tk.controller.timing import Clock
from memory_tk.views.window.board.board import Board
from memory_tk.views.window.board.card_button import card_of
from memory_tk.views.window.board.layout import neighbour
from memory_tk.views.window.board.marks import MARK_TAG

from .keyboard import CONFIRMING, Keyboard, macos_key
from .pick_filter import PickFilter, Point

_ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}

DIGIT_PAUSE = 1.0  # seconds in which another digit may follow
_TOP_ROW = {
    "x11": dict(enumerate("1234567890", 10)),
    "win32": dict(enumerate("0123456789", 48)),
    "aqua": dict(zip((18, 19, 20, 21, 23, 22, 26, 28, 25, 29), "1234567890", strict=True)),
}


class CardInput:
    """The mouse and the keyboard on the board. Each ends in `pick`, as any other device should."""

    def __init__(
        self,
        board: Board,
        keyboard: Keyboard,
        controller: Controller,
        pick_filter: PickFilter,
        explain_refusal: Callable[[str], None],
    ) -> None:
        self._board, self._keyboard, self._controller = board, keyboard, controller
        self._filter, self._explain_refusal = pick_filter, explain_refusal
        self.is_left_to_switches = False  # whose presses arrive as clicks, Space and Enter
        self._system = str(board.tk.call("tk", "windowingsystem"))
        self._typing = NumberTyping(controller.clock, board.focus_card, self.pick)
        board.bind("<Button-1>", self._clicked_beside_moving_card)
        board.bind_class(MARK_TAG, "<Button-1>", self._clicked_beside_moving_card)
        board.bind_all("<Button-1>", self._note_click)
        board.bind_class("Card", "<Button-1>", self._clicked_card)
        board.bind_class("Card", "<<ContextMenu>>", self._play_card_sound)
        board.bind_class("Card", "<KeyPress>", self._key_pressed)
        board.bind_class("Card", "<<TraverseIn>>", lambda event: board.show_focus_ring(card_of(event)))
        for modifier in {keyboard.modifier, "Control", "Alt"}:
            board.bind_class("Card", f"<{modifier}-KeyPress>", "# a shortcut, and no card's number")
        controller.events.listen(self._changed)

    def pick(self, position: int, point: Point | None = None) -> None:
        if not self._filter.accepts(position, point):
            return
        try:
            self._controller.pick(position)
        except InputError as refusal:
            self._explain_refusal(str(refusal))
        else:
            self._filter.note_pick(position)

    def close(self) -> None:
        self._typing.cancel()

    def _changed(self, change: Change) -> None:
        if change in (Change.DEALT, Change.PAUSED):
            self._typing.cancel()
        if change is Change.DEALT:
            self._filter.forget_last_pick()

    def _play_card_sound(self, event: "tk.Event[Any]") -> None:
        if not self.is_left_to_switches:
            self._controller.sound.listen_to(card_of(event).position)

    def _note_click(self, event: "tk.Event[Any]") -> None:
        on_card = str(event.widget).startswith(f"{self._board}.card")
        self._filter.note_click((event.x_root, event.y_root), event.time / 1000, on_card=on_card)

    def _clicked_card(self, event: "tk.Event[Any]") -> None:
        """A card turns as the mouse button goes down: it feels quicker, and an unsteady hand cannot slip off."""
        if not self._filter.falls_through((event.x_root, event.y_root), event.time / 1000):
            self._click(card_of(event).position, event)

    def _clicked_beside_moving_card(self, event: "tk.Event[Any]") -> None:
        x = event.x + event.widget.winfo_rootx() - self._board.winfo_rootx()
        y = event.y + event.widget.winfo_rooty() - self._board.winfo_rooty()
        for position, slot in enumerate(self._board.slots):
            if slot.holds(x, y):
                self._click(position, event)
                return

    def _click(self, position: int, event: "tk.Event[Any]") -> None:
        if self.is_left_to_switches:
            return
        self._typing.cancel()
        if not self._controller.game.activity.is_over:  # the keyboard is then on Again
            self._board.focus_by_mouse(position)
        self.pick(position, (event.x_root, event.y_root))

    def _key_pressed(self, event: "tk.Event[Any]") -> None:
        board, card, key = self._board, card_of(event), event.keysym.removeprefix("KP_")
        if self.is_left_to_switches and event.keysym in CONFIRMING:
            return
        board.show_focus_ring(card)
        if digit := digit_of(event, self._system):
            if self._keyboard.is_new_press(event):
                self._typing.add(digit, len(board.cards))
        elif event.keysym in CONFIRMING:
            if self._keyboard.is_new_press(event) and not self._typing.enter():
                self._pick_and_focus_other_half(card.position)
        elif not key.startswith("Shift"):
            self._typing.cancel()
            if key in _ARROWS and board.slots:
                board.focus_card(neighbour(board.slots, card.position, *_ARROWS[key]))
            elif key in ("Home", "End"):
                board.focus_card(0 if key == "Home" else len(board.cards) - 1)
            elif self._keyboard.letter(event) == "l" and self._keyboard.is_new_press(event):
                self._play_card_sound(event)

    def _pick_and_focus_other_half(self, position: int) -> None:
        """A turn takes a card from each half, so the focus goes to the half from which the next must come."""
        before = self._controller.game.table
        self.pick(position)
        table = self._controller.game.table
        if table.halves and table.latest != before.latest and table.latest[-1:] == (position,):
            first, half = table.latest[0], len(table.faces) // 2
            wanted = (first + half) % (2 * half) if table.one_card_picked else first
            free = [
                at for at, owner in enumerate(table.owners) if owner is None and at // half == wanted // half
            ]
            self._board.focus_card(min(free, key=lambda at: abs(at - wanted), default=position))


def digit_of(event: "tk.Event[Any]", system: str) -> str:
    """Empty if the key has none. On AZERTY the top row needs Shift for its digits, so it is known by its place."""
    for name in (event.char, event.keysym.removeprefix("KP_")):
        if name.isdecimal():
            return name
    return _TOP_ROW.get(system, {}).get(macos_key(event) if system == "aqua" else event.keycode, "")


class NumberTyping:
    """A card's number as it is typed, digit by digit."""

    def __init__(self, clock: Clock, point_at: Callable[[int], None], pick: Callable[[int], None]) -> None:
        self._clock, self._point_at, self._pick = clock, point_at, pick
        self._number = 0
        self._timer: Any = None

    def add(self, digit: str, cards: int) -> None:
        number = 10 * self._number + int(digit)
        self.cancel()
        if not number:
            return
        self._number, self._timer = number, self._clock.after(DIGIT_PAUSE, self.enter)
        if number <= cards:
            self._point_at(number - 1)
        if 10 * number > cards:
            self._number = 0  # the timer runs on, so that an Enter typed from habit picks nothing more
            self._pick(number - 1)

    def enter(self) -> bool:
        """Whether a number was being typed."""
        number, typing = self._number, self._timer is not None
        self.cancel()
        if number:
            self._pick(number - 1)
        return typing

    def cancel(self) -> None:
        if self._timer is not None:
            self._clock.after_cancel(self._timer)
        self._number, self._timer = 0, None
