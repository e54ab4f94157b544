"""Seats one to four people and computer players."""

from collections.abc import Callable
from tkinter import ttk
from typing import TYPE_CHECKING

from memory_tk.base.errors import InputError
from memory_tk.game.settings import LEVELS, MOST_SEATS, UNNAMED, seat_players
from memory_tk.gui.kit.style import SEAT_MARKS
from memory_tk.gui.kit.widgets import Paragraph

from .dialog import Dialog

if TYPE_CHECKING:
    from memory_tk.gui.window import Window

_NOBODY, _PERSON = "Nobody", "Person"
_COMPUTERS = {f"Computer: {level}": level for level in LEVELS}


class PlayersDialog(Dialog):
    def __init__(self, window: "Window", use: Callable[[str], None]) -> None:
        super().__init__(window, "Players")
        self._use = use
        self._seats: list[tuple[ttk.Combobox, ttk.Entry]] = []
        players, gap = window.controller.settings.players, self.style.px(4)
        for column, heading in enumerate(("Seat", "Who plays", "Name")):
            ttk.Label(self.body, text=heading, font="Strong").grid(row=0, column=column, sticky="w", padx=gap)
        for seat in range(MOST_SEATS):
            label = ttk.Label(self.body, text=f"{SEAT_MARKS[seat]} {seat + 1}", style=f"Seat{seat}.TLabel")
            kinds = [_NOBODY, _PERSON, *_COMPUTERS]
            kind = ttk.Combobox(self.body, name=f"kind{seat + 1}", values=kinds, state="readonly", width=16)
            name = ttk.Entry(self.body, name=f"name{seat + 1}", width=18)
            player = players[seat] if seat < len(players) else None
            kind.set(_NOBODY if not player else f"Computer: {player.level}" if player.level else _PERSON)
            name.insert(0, player.name if player and not player.level else "")
            kind.bind("<<ComboboxSelected>>", lambda _: self._clear_unused_names())
            name.bind("<KeyRelease>", lambda _: self._seat_the_named())
            for field in (kind, name):
                field.bind("<Return>", lambda _: self._accept())
            for column, widget in enumerate((label, kind, name)):
                widget.grid(row=seat + 1, column=column, sticky="ew", padx=gap, pady=gap)
            self._seats.append((kind, name))
        self._problem = Paragraph(self.body, self.style, name="problem", style="Problem.TLabel")
        self._problem.grid(columnspan=3, sticky="ew", padx=gap)
        self.add_buttons({"Play": self._accept, "Cancel": self.close}, "Play")
        self._seats[0][1].selection_range(0, "end")
        self.show(self._seats[0][1])

    def _clear_unused_names(self) -> None:
        for kind, name in self._seats:
            if kind.get() != _PERSON:
                name.delete(0, "end")

    def _seat_the_named(self) -> None:
        for kind, name in self._seats:
            if name.get().strip():
                kind.set(_PERSON)

    def _accept(self) -> None:
        self._seat_the_named()
        taken = [(kind.get(), name.get().strip()) for kind, name in self._seats if kind.get() != _NOBODY]
        entries = [
            f"bot:{_COMPUTERS[kind]}"
            if kind in _COMPUTERS
            else name or (f"Player {seat}" if seat > 1 else UNNAMED.name)
            for seat, (kind, name) in enumerate(taken, 1)
        ]
        try:
            players = seat_players(entries)
        except InputError as error:
            self._problem.say(str(error))
        else:
            self.close()
            self._use(",".join(map(str, players)))
