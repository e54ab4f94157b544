"""The row below the board: what happened and what to do next, between Pause and the deal number."""

import tkinter as tk
from collections.abc import Callable, Sequence
from tkinter import ttk

from memory_tk.controller import messages
from memory_tk.controller.controller import Controller
from memory_tk.gui.kit.style import Style
from memory_tk.gui.kit.widgets import Paragraph

_ONE_ROW, _ROOMY = 480, 900  # the widths from which all three share a row, and the deal needs only one line


class StatusBar(ttk.Frame):
    def __init__(self, parent: tk.Misc, style: Style, toggle_pause: Callable[[], None]) -> None:
        super().__init__(parent, name="statusbar")
        self._style = style
        self._status = Paragraph(self, style, name="status", font="Status", anchor="center", justify="center")
        self._pause = ttk.Button(self, name="pause", text="Pause", width=-8, command=toggle_pause)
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
        setup = controller.setup
        self.say(" ".join([*notices, *filter(None, _sentences(controller))]))
        warning = "Not saving\n" if controller.store.trouble else ""
        self._deal.configure(text=warning + messages.deal_name(setup.number, setup.replay))
        self._pause.configure(text="Continue" if controller.paused else "Pause")
        self._pause.state(["disabled" if controller.table.finished else "!disabled"])

    def _keep_room(self, height: int) -> None:
        self._room = height
        self.rowconfigure(self._row, minsize=height)

    def _resized(self, _: object) -> None:
        if self.winfo_width() != self._width:
            self.restyle()


def _sentences(controller: Controller) -> list[str]:
    table, player, players = controller.table, controller.player, controller.setup.players
    if controller.paused:
        return [messages.PAUSED]
    if result := controller.result:
        return [result.calm_headline if controller.settings.calm else result.headline]
    happened = messages.passes(player.name) if controller.passing else messages.what_happened(table)
    if table.missed:
        following = players[table.next_seat].name
        return [
            messages.what_happened(table),
            happened if controller.passing else "",
            f"Next is {following}." if len(players) > 1 else "",
            "Pick any card to go on." if controller.can_go_on else "",
        ]
    turn = messages.whose_turn(player.name) if len(players) > 1 or player.level else ""
    if player.level:
        return [happened, "" if controller.passing else turn]
    if table.holding:
        return [happened, f"{player.name}, pick a second card." if turn else "Pick a second card."]
    return [happened, turn, "Pick a card."]
