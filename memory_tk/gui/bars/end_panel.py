"""Shown when a game ends: the review, and the ways to play again. The board stays in view."""

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from memory_tk.controller.results import Result
from memory_tk.game.record import Setup
from memory_tk.gui.actions import Actions
from memory_tk.gui.kit.style import Style
from memory_tk.gui.kit.widgets import Flow, Paragraph, Scrolled

_SIDE_WIDTH = 300
_LOW_ROW, _NARROW_COLUMN = 72, 72  # pixels; a board with such rows has no height to give away


class EndPanel(ttk.Frame):
    def __init__(self, window: tk.Tk, style: Style, actions: Actions, room: Callable[[], int]) -> None:
        """`room` gives the height that the panel shares with the board."""
        super().__init__(window, name="end")
        self._style, self._room = style, room
        self._setup: Setup | None = None
        self._paragraphs: list[tuple[str, ...]] = [(), ()]
        self._review = Scrolled(self, style)
        self._labels = [Paragraph(self._review.content, style, name=name) for name in ("figures", "lessons")]
        self._row = Flow(self, style.px(8), align=0.5)
        self._row.pack(side="bottom", fill="x")  # first, so that it is never the one to be cut
        self._review.pack(fill="x", pady=(0, style.px(8)))
        self.again = ttk.Button(
            self._row, name="again", style="Accent.TButton", command=actions.guarded(actions.play_again)
        )
        others = [
            ttk.Button(self._row, name=name, text=text, command=actions.guarded(command))
            for name, text, command in (
                ("same", "Same deal again", actions.same_deal),
                ("practise", "Practise", actions.practise),
                ("statistics", "Statistics", actions.statistics),
            )
        ]
        self._row.hold([self.again, *others])
        window.bind_class(window.winfo_class(), "<Configure>", lambda _: self._fit())
        self._row.bind("<Configure>", lambda _: self._fit(), add=True)

    def show(self, result: Result, setup: Setup) -> None:
        self.again.configure(text="Play again" if setup.solo else "Play again (rematch)")
        self._setup, self._paragraphs = setup, [result.review, tuple(pair.name for pair, _ in result.pairs)]
        self._fit()

    def hide(self) -> None:
        self._setup = None
        self.grid_remove()

    def _fit(self) -> None:
        """Go below the board, or beside it if that leaves the cards more room."""
        if not self._setup:
            return
        px, width, (rows, columns) = self._style.px, self.master.winfo_width(), self._setup.size
        side = min(self._style.text_px(_SIDE_WIDTH), width // 3)
        beside = self._room() < rows * px(_LOW_ROW) and width - side >= max(
            columns * px(_NARROW_COLUMN), px(560)
        )
        spare = self._room() - self._row.winfo_reqheight() - px(24)
        self._review.limit(spare if beside else spare * 3 // 8)
        self._row.configure(width=side if beside else 1)
        if beside:
            self.grid(row=1, column=1, sticky="ew", padx=(0, px(16)), pady=0)
        else:
            self.grid(row=3, column=0, sticky="ew", padx=px(16), pady=(0, px(10)))
        self._write(side_by_side=not beside and all(self._paragraphs) and width >= self._style.text_px(800))

    def _write(self, *, side_by_side: bool) -> None:
        content, alone = self._review.content, not all(self._paragraphs)
        content.columnconfigure(0, weight=1, uniform="half")
        content.columnconfigure(1, weight=side_by_side, uniform="half" if side_by_side else "")
        for number, (label, lines) in enumerate(zip(self._labels, self._paragraphs, strict=True)):
            label.say("\n".join(lines))
            label.configure(anchor="n" if alone else "nw", justify="center" if alone else "left")
            row, column = (0, number) if side_by_side else (number, 0)
            label.grid(
                row=row,
                column=column,
                sticky="nsew",
                padx=self._style.px(8),
                pady=(self._style.px(8 * row), 0),
            )
            if not lines:
                label.grid_remove()
