"""One card on the board: a real button, which may bear one small label."""

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk
from typing import Any

from .content import Content
from .layout import Box


class CardButton(ttk.Button):
    content: Content | None = None
    label: tk.Label | None = None  # for text in a second font
    image: tk.PhotoImage | None = None  # Tk forgets a picture to which Python holds no reference
    label_image: tk.PhotoImage | None = None

    def __init__(
        self,
        board: tk.Misc,
        position: int,
        pick: Callable[[int], None],
        paint: Callable[["CardButton"], None],
    ) -> None:
        super().__init__(
            board,
            name=f"card{position + 1}",
            style="Card.TButton",
            takefocus=False,
            command=lambda: pick(position),
        )
        self.position, self._paint = position, paint
        self.bindtags((str(self), "Card", ".", "all"))

    def repaint(self) -> None:
        """A picture may be ready only after its card has gone."""
        if self.winfo_exists():
            self._paint(self)

    def show_label(self, box: Box, image: tk.PhotoImage | None, **options: Any) -> None:
        if self.label is None:
            self.label = tk.Label(self, name="label", borderwidth=0, padx=0, pady=0, highlightthickness=0)
            self.label.bindtags(("Card", "all"))
        self.label.configure(image=image or "", **options)
        self.label_image = image
        self.label.place(x=box.x, y=box.y, width=box.width, height=box.height)

    def drop_label(self) -> None:
        if self.label:
            self.label.destroy()
        self.label = self.label_image = None


def card_of(event: "tk.Event[Any]") -> CardButton:
    card: CardButton = event.widget if isinstance(event.widget, CardButton) else event.widget.master
    return card
