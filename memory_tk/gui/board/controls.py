"""The mouse and the keyboard on the board."""

import tkinter as tk
from collections.abc import Callable, Sequence
from typing import Any

from memory_tk.controller.controller import Controller
from memory_tk.controller.turns import DOUBLE_CLICK
from memory_tk.gui.kit.keyboard import CONFIRMING, Keyboard
from memory_tk.gui.kit.style import Style

from .card import CardButton, card_of
from .card_style import RINGLESS
from .layout import Box, neighbour
from .typing_numbers import NumberTyping, digit_of

_ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}


class Controls:
    """`cards` and `slots` are the board's own lists, which it keeps up to date."""

    def __init__(
        self,
        board: tk.Misc,
        style: Style,
        keyboard: Keyboard,
        controller: Controller,
        cards: Sequence[CardButton],
        slots: Sequence[Box],
        pick: Callable[[int], None],
    ) -> None:
        self._style, self._keyboard, self._turns = style, keyboard, controller.turns
        self._cards, self._slots, self._pick = cards, slots, pick
        self._board = board
        self._system = str(board.tk.call("tk", "windowingsystem"))
        self._cursor = 0
        self._by_mouse = False
        self._press_elsewhere: tk.Event[Any] | None = None
        self.typing = NumberTyping(controller.clock, self.focus, pick)
        board.bind("<Button-1>", self._press_beside_moving_card)
        board.bind_all("<Button-1>", self._note_press)
        board.bind_class("Card", "<Button-1>", self._press)
        board.bind_class("Card", "<KeyPress>", self._key_pressed)
        board.bind_class("Card", "<<TraverseIn>>", self._show_ring)
        for modifier in {keyboard.modifier, "Control", "Alt"}:
            board.bind_class("Card", f"<{modifier}-KeyPress>", "# a shortcut, and no card's number")

    def focus(self, position: int | None = None) -> None:
        """Only one card takes part in Tab, so that Tab leaves the board and the arrows move within it."""
        if self._cursor < len(self._cards):
            self._cards[self._cursor].configure(takefocus=False)
        self._cursor = self._cursor if position is None else position
        self._cards[self._cursor].configure(takefocus=True)
        self._cards[self._cursor].state([RINGLESS if self._by_mouse else f"!{RINGLESS}"])
        self._cards[self._cursor].focus_set()

    def _show_ring(self, event: "tk.Event[Any]") -> None:
        self._by_mouse = False
        card_of(event).state([f"!{RINGLESS}"])

    def _press(self, event: "tk.Event[Any]") -> None:
        """A card turns as the mouse button goes down: it feels quicker, and an unsteady hand cannot slip off."""
        if not self._falls_through(event):
            self._click(card_of(event).position)

    def _click(self, position: int) -> None:
        self.typing.cancel()
        self._by_mouse = True
        self.focus(position)
        self._pick(position)

    def _note_press(self, event: "tk.Event[Any]") -> None:
        self._press_elsewhere = None if str(event.widget).startswith(f"{self._board}.card") else event

    def _falls_through(self, event: "tk.Event[Any]") -> bool:
        """Whether this is the rest of a double click on a button or menu that has since left the board bare."""
        first = self._press_elsewhere
        if first is None or not 0 < event.time - first.time < 1000 * DOUBLE_CLICK:
            return False
        return abs(event.x_root - first.x_root) + abs(event.y_root - first.y_root) < self._style.px(16)

    def _press_beside_moving_card(self, event: "tk.Event[Any]") -> None:
        for position, (x, y, width, height) in enumerate(self._slots):
            if 0 <= event.x - x < width and 0 <= event.y - y < height:
                self._click(position)
                return

    def _key_pressed(self, event: "tk.Event[Any]") -> None:
        self._show_ring(event)
        at, key = card_of(event).position, event.keysym.removeprefix("KP_")
        if digit := digit_of(event, self._system):
            if self._keyboard.is_fresh(event):
                self.typing.add(digit, len(self._cards))
        elif event.keysym in CONFIRMING:
            if self._keyboard.is_fresh(event) and not self.typing.enter():
                self._pick_and_cross(at)
        elif not key.startswith("Shift"):
            self.typing.cancel()
            if key in _ARROWS and self._slots:
                self.focus(neighbour(self._slots, at, *_ARROWS[key]))
            elif key in ("Home", "End"):
                self.focus(0 if key == "Home" else len(self._cards) - 1)

    def _pick_and_cross(self, position: int) -> None:
        """A turn takes a card from each half, so the focus goes to the half from which the next must come."""
        before = self._turns.table
        self._pick(position)
        table = self._turns.table
        if table.halves and table.latest != before.latest and table.latest[-1:] == (position,):
            first, half = table.latest[0], len(table.faces) // 2
            wanted = (first + half) % (2 * half) if table.holding else first
            free = [
                at for at, owner in enumerate(table.owners) if owner is None and at // half == wanted // half
            ]
            self.focus(min(free, key=lambda at: abs(at - wanted), default=position))
