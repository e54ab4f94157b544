"""The one way to leave simple mode: spelling the game's name, on the keyboard or with a row of buttons."""

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from tkinter import ttk

from memory_tk.base.language import tr
from memory_tk.gui.kit.style import Style
from memory_tk.gui.kit.widgets import Paragraph

WORD = "MEMORY"


class WayOut(ttk.Frame):
    def __init__(self, status_bar: tk.Misc, style: Style, leave: Callable[[], None]) -> None:
        super().__init__(status_bar, name="way_out")
        self._leave = leave
        self._typed = self._clicked = ""
        self._hint = Paragraph(self, style, name="hint", font="Small", style="Quiet.TLabel")
        self._spelled = ttk.Label(self, name="spelled", font="Strong", width=len(WORD) + 1, anchor="e")
        self.letters = [
            ttk.Button(self, text=letter, takefocus=False, command=partial(self._click, letter))
            for letter in sorted(set(WORD))
        ]
        for widget in reversed([self._spelled, *self.letters]):
            widget.pack(side="right", padx=(style.px(4), 0))
        self._hint.pack(fill="x", expand=True)

    def show(self, notices: Sequence[str] = ()) -> None:
        hint = tr(
            "To leave simple mode, type {word} or click its letters here. "
            "To bring them back, hold the mouse button down on the large sentence.",
            word=WORD,
        )
        self._hint.say(" ".join([*notices, hint]))
        self.grid(row=2, column=0, columnspan=4, sticky="ew")

    def hide(self) -> None:
        self.start_again()
        self.grid_remove()

    def start_again(self) -> None:
        self._clicked = ""
        self._spelled.configure(text="")

    def type(self, letter: str) -> None:
        """Give "" for any other key."""
        self._typed = (self._typed + (letter.upper() or " "))[-len(WORD) :]
        if self._typed == WORD:
            self._leave()

    def _click(self, letter: str) -> None:
        self._clicked += letter
        self._spelled.configure(text=self._clicked)
        if self._clicked == WORD:
            self._leave()
        elif not WORD.startswith(self._clicked):
            self.hide()  # so that jabbing at the letters gets one try
