"""Hearing a card without picking it: a right click, or the L key."""

import tkinter as tk
from typing import Any

from memory_tk.base.language import tr
from memory_tk.controller.controller import Controller
from memory_tk.controller.news import Change
from memory_tk.controller.sound import Hint
from memory_tk.gui.kit.keyboard import Keyboard

from .board import Board
from .card import card_of


def offer_listening(board: Board, keyboard: Keyboard, controller: Controller) -> None:
    """Call before the window listens, so that it finds the hint among the notices."""

    def listen(event: "tk.Event[Any]") -> None:
        controller.sound.listen_to(card_of(event).position)

    def key_pressed(event: "tk.Event[Any]") -> None:
        if keyboard.letter(event) == "l" and keyboard.is_fresh(event):
            listen(event)

    def give_hint(change: Change) -> None:
        if change in (Change.DEALT, Change.SETTINGS) and (hint := controller.sound.take_hint()):
            controller.news.note(
                tr("Some cards are sounds. To hear them, click ♪ at the top.")
                if hint is Hint.TURN_ON
                else tr("To hear a card without picking it, right-click it or press L.")
            )

    board.bind_class("Card", "<<ContextMenu>>", listen)
    board.bind_class("Card", "<KeyPress>", key_pressed, add=True)
    controller.news.listen(give_hint)
