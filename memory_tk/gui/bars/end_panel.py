"""Shown when a game ends: stars or the winner, one kind sentence, and the ways to play again."""

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from tkinter import ttk

from memory_tk.base.language import tr
from memory_tk.controller.results import Result
from memory_tk.game.record import Setup
from memory_tk.gui.actions import Actions
from memory_tk.gui.kit.controls import dress_controls, dress_panels
from memory_tk.gui.kit.drawing import CROWNED_HEIGHT, Drawing
from memory_tk.gui.kit.images import Images
from memory_tk.gui.kit.style import Style
from memory_tk.gui.kit.widgets import Flow, Paragraph

_STAR, _EMBLEM = 56, 84
_ROOM_FOR_FIGURES = 720


class EndPanel(ttk.Frame):
    def __init__(
        self, window: tk.Misc, style: Style, images: Images, actions: Actions, review: Callable[[], None]
    ) -> None:
        style.dress(dress_controls)
        style.dress(dress_panels)
        super().__init__(window, name="end", style="Panel.TFrame", padding=(style.px(16), style.px(10)))
        self._style = style
        self.has_more = False  # whether there is anything to show that is not in view
        self._art = Drawing(self, images, name="art")
        self._words = ttk.Frame(self, style="OnPanel.TFrame")
        self._title, self._sentence, self._aside = (
            Paragraph(self._words, style, name=name, font=font, style=f"{shade}OnPanel.TLabel")
            for name, font, shade in (
                ("title", "Title", ""),
                ("sentence", "Sentence", ""),
                ("aside", "Small", "Quiet."),
            )
        )
        self._figures = ttk.Frame(self, name="figures", style="OnPanel.TFrame")
        self._row = Flow(self, style.px(8))
        self._row.configure(style="OnPanel.TFrame")
        self.again, self._same, self._practise, self._review = (
            ttk.Button(self._row, name=name, style=f"OnPanel.{kind}TButton", command=actions.guarded(action))
            for name, kind, action in (
                ("again", "Accent.", actions.play_again),
                ("same", "", actions.same_deal),
                ("practise", "", actions.practise),
                ("review", "", review),
            )
        )
        self._deal = ttk.Label(self._row, name="played", style="Quiet.OnPanel.TLabel")

    def show(
        self, result: Result, setup: Setup, emblems: Sequence[str], deal: str, width: int, *, upright: bool
    ) -> None:
        """An `upright` panel stands beside the board."""
        style, px = self._style, self._style.px
        roomy = not upright and width >= px(_ROOM_FOR_FIGURES * style.end_zoom)
        figures = "   ".join(f"{figure.label} {figure.value}" for figure in result.figures)
        aside = "   ".join(filter(None, [result.tally, "" if roomy else figures]))
        self._title.configure(font="Title" if roomy or (upright and len(result.title) < 16) else "Heading")
        self._sentence.configure(font="Sentence" if roomy else "TkDefaultFont")
        for label, text in (
            (self._title, result.title),
            (self._sentence, result.sentence),
            (self._aside, aside),
        ):
            label.pack_forget()
            label.configure(anchor="center" if upright else "w", justify="center" if upright else "left")
            label.say(text)
            if text:
                label.pack(fill="x")
        self._show_figures(result)
        self._show_buttons(result, setup, deal, upright=upright, cramped=not (roomy or upright))
        winners = [emblems[seat] for seat in result.winners]
        self._show_art(result.stars, winners, (width - px(32)) if upright else width // 4)

        for part in (self._art, self._words, self._figures, self._row):
            part.grid_forget()
        self.columnconfigure(0, weight=upright, minsize=width - px(32) if upright else 0)
        self.columnconfigure(1, weight=not upright)
        if upright:
            self._art.grid()
            self._words.grid(sticky="ew")
            self._row.grid(sticky="ew", pady=(px(8), 0))
            return
        if result.stars or winners:
            self._art.grid(row=0, column=0, rowspan=2 if winners and roomy else 1, padx=(0, px(16)))
        self._words.grid(row=0, column=1, sticky="ew")
        if roomy and result.figures:
            self._figures.grid(row=0, column=2)
        self._row.grid(row=1, column=int(bool(winners) and roomy), columnspan=3, sticky="ew", pady=(px(6), 0))

    def _show_figures(self, result: Result) -> None:
        for label in self._figures.winfo_children():
            label.destroy()
        for column, (value, name) in enumerate(result.figures):
            gap = self._style.px(20), 0
            number = ttk.Label(self._figures, text=value, font="Heading", style="OnPanel.TLabel")
            number.grid(row=0, column=column, padx=gap)
            caption = ttk.Label(self._figures, text=name, font="Small", style="Quiet.OnPanel.TLabel")
            caption.grid(row=1, column=column, padx=gap)

    def _show_buttons(self, result: Result, setup: Setup, deal: str, *, upright: bool, cramped: bool) -> None:
        again = tr("Go on") if setup.mode.teaches else tr("Play again") if setup.solo else tr("Rematch")
        self.again.configure(text=again, width=-12)
        self._same.configure(text=tr("Same deal"))
        self._practise.configure(text=tr("Practise"))
        self._review.configure(text=tr("How it went…"))
        self._deal.configure(text=deal)
        left: list[tk.Widget] = [self.again] if setup.mode.teaches else [self.again, self._same]
        could_be_better = 0 < result.stars < 3 or any(one.missed for one in result.pairs)
        if setup.solo and could_be_better and not (setup.mode.teaches or cramped):
            left.append(self._practise)
        right: list[tk.Widget] = [self._review] if self.has_more else []
        if not (setup.mode.teaches or cramped):
            right.insert(len(right) * upright, self._deal)
        self._row.align = 0.5 if upright else 0
        self._row.hold([*left, *right], at_right=0 if upright else len(right))

    def _show_art(self, stars: int, winners: Sequence[str], room: int) -> None:
        art, count = self._art, len(winners) or (3 if stars else 0)
        wanted = self._style.px((_EMBLEM if winners else _STAR) * self._style.end_zoom)
        size = min(wanted, room // count) if count else 1
        height = round(size * CROWNED_HEIGHT) if winners else size
        art.configure(width=size * count, height=height)
        art.draw(self._style.palette.field, partial(self._paint, stars, winners, size, height))

    def _paint(self, stars: int, winners: Sequence[str], size: int, height: int) -> None:
        for number, emblem in enumerate(winners):
            self._art.emblem(emblem, size * (number + 0.5), height, size, crowned=True)
        for number in range(3 if stars else 0):
            self._art.star(size * (number + 0.5), size / 2, size, earned=number < stars)
