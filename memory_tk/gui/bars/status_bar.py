"""The row below the board: what happened and what to do next, between Pause and the deal number."""

import tkinter as tk
from collections.abc import Callable, Sequence
from tkinter import ttk

from memory_tk.base.language import tr
from memory_tk.controller.controller import Controller
from memory_tk.gui.kit.style import Style
from memory_tk.gui.kit.widgets import Paragraph

_ONE_ROW, _ROOMY = 480, 900  # the widths from which all three share a row, and the deal needs only one line


class StatusBar(ttk.Frame):
    def __init__(self, parent: tk.Misc, style: Style, toggle_pause: Callable[[], None]) -> None:
        super().__init__(parent, name="statusbar")
        self._style = style
        self._status = Paragraph(self, style, name="status", font="Status", anchor="center", justify="center")
        self._pause = ttk.Button(self, name="pause", width=-8, command=toggle_pause)
        self._deal = ttk.Label(self, name="deal", style="Deal.TLabel", justify="right")
        self._pause.grid(row=1, column=0, sticky="w")
        self._deal.grid(row=1, column=2, sticky="e")
        self.columnconfigure((0, 2), uniform="sides")
        self.columnconfigure(1, weight=1)
        self.bind("<Configure>", self._resized)
        self.restyle()

    def restyle(self) -> None:
        """Lay the three out anew, with two lines kept free for the status."""
        self._width = self.winfo_width()
        in_one_row = not 1 < self._width < self._style.text_px(_ONE_ROW)
        self._row, column, span = (1, 1, 1) if in_one_row else (0, 0, 3)
        self._status.grid(
            row=self._row, column=column, columnspan=span, sticky="nsew", padx=self._style.px(6)
        )
        self._deal.configure(
            wraplength=self._style.text_px(90) if 1 < self._width < self._style.text_px(_ROOMY) else 0
        )
        self.rowconfigure((0, 1), minsize=0)
        self._keep_room(2 * self._style.fonts["Status"].metrics("linespace") + 2)

    def say(self, text: str) -> None:
        if self._status.winfo_width() > 1 and self._status.winfo_reqheight() > self._room:
            # Room once taken is kept for the game, so that the board does not keep shifting under the pointer.
            self._keep_room(self._status.winfo_reqheight())
        self._status.say(text)

    def show(self, controller: Controller, notices: Sequence[str]) -> None:
        turns, narrator = controller.turns, controller.narrator
        self.say(" ".join([*notices, narrator.status()]))
        warning = [tr("Not saving")] if controller.records.trouble else []
        self._deal.configure(text="\n".join([*warning, narrator.deal_name()]))
        self._pause.configure(text=tr("Continue") if turns.paused else tr("Pause"))
        self._pause.state(["disabled" if turns.table.finished else "!disabled"])

    def _keep_room(self, height: int) -> None:
        self._room = height
        self.rowconfigure(self._row, minsize=height)

    def _resized(self, _: object) -> None:
        if self.winfo_width() != self._width:
            self.restyle()
