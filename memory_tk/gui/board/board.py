"""The grid of cards: lays them out, shows a table on them, and forwards picks."""

import tkinter as tk
from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from memory_tk.controller.timing import Clock
from memory_tk.controller.turns import DOUBLE_CLICK
from memory_tk.game.record import Setup
from memory_tk.game.settings import PictureStyle, Settings
from memory_tk.gui.kit.keyboard import CONFIRMING, Keyboard
from memory_tk.gui.kit.style import SEAT_MARKS, Style
from memory_tk.model import Table

from .card import CardButton, Content, Painter
from .card_style import CardStyle
from .motion import AT_REST, Motion, Pose

if TYPE_CHECKING:
    from memory_tk.gui.kit.images import Images

_NARROWEST, _WIDEST = 0.9, 2.3  # a card's width over its height
_ROOM_FOR_A_WORD = 130  # a flat card is better than a cramped word
_ARROWS = {"Left": (0, -1), "Right": (0, 1), "Up": (-1, 0), "Down": (1, 0)}


class Board(tk.Frame):
    def __init__(
        self, parent: tk.Misc, style: Style, keyboard: Keyboard, clock: Clock, pick: Callable[[int], None]
    ) -> None:
        super().__init__(parent, name="board", background=style.palette.table)
        self.cards: list[CardButton] = []
        self.motion = Motion(clock, self._pose)
        self._style = style
        self._card_style = CardStyle(style)
        self._pick = pick
        self._painter: Painter | None = None
        self._columns = 1
        self._slots: list[tuple[int, int, int, int]] = []
        self._cursor = 0
        self._press_elsewhere: tk.Event[Any] | None = None
        self._keyboard = keyboard
        self.bind("<Configure>", lambda _: self.lay_out())
        self.bind("<Button-1>", self._press_beside_moving_card)
        self.bind_all("<Button-1>", self._note_press)
        self.bind_class("Card", "<Button-1>", self._press)
        self.bind_class("Card", "<Motion>", self._highlight)
        self.bind_class("Card", "<Leave>", self._unhighlight)
        self.bind_class("Card", "<KeyPress>", self._key_pressed)

    @cached_property
    def images(self) -> "Images":
        from memory_tk.gui.kit.images import Images  # a theme of words never needs it

        return Images(self)

    def deal(self, cards: int, columns: int) -> None:
        self.motion.stop()
        while len(self.cards) > cards:
            self.cards.pop().destroy()
        for position in range(len(self.cards), cards):
            card = CardButton(
                self, name=f"card{position + 1}", takefocus=False, command=partial(self._pick, position)
            )
            card.bindtags((str(card), "Card", ".", "all"))
            self.cards.append(card)
        for card in self.cards:
            card.content = None
        self._columns, self._cursor = columns, min(self._cursor, cards - 1)
        self.lay_out()
        self.focus_card(0)

    def show(self, table: Table, setup: Setup, settings: Settings, *, animate: bool) -> None:
        turned, back = [], Content("back", "Back", setup.theme)
        for position, card in enumerate(self.cards):
            if card.content == back and table.faces[position] is None:
                continue
            content = _content(table, setup, settings.pictures, position)
            if content != card.content:
                if card.content and "back" in (card.content.look, content.look):
                    turned.append(position)
                card.content = content
                if self._painter:
                    self._painter.paint(card, content)
                else:  # not laid out yet, but a script may already ask what the card shows
                    card.configure(text=content.text)
        if animate and self._slots:
            self.motion.flip(turned)
            if table.finished:
                self.motion.celebrate(len(self.cards), self._columns)

    def restyle(self) -> None:
        self.configure(background=self._style.palette.table)
        self._card_style.recolour()
        self.lay_out()

    def focus_card(self, position: int | None = None) -> None:
        """Only one card takes part in Tab, so that Tab leaves the board and the arrows move within it."""
        self.cards[self._cursor].configure(takefocus=False)
        self._cursor = self._cursor if position is None else position
        self.cards[self._cursor].configure(takefocus=True)
        self.cards[self._cursor].focus_set()

    def lay_out(self) -> None:
        width, height = self.winfo_width(), self.winfo_height()
        if min(width, height) <= 1 or not self.cards:
            return
        columns, rows = self._columns, -(-len(self.cards) // self._columns)
        across, down = width / columns, height / rows
        widest = max(down * _WIDEST, self._style.text_px(_ROOM_FOR_A_WORD))
        across, down = int(min(across, widest)), int(min(down, across / _NARROWEST))
        gap = min(across, down) // 36
        left, top = (width - columns * across + gap) // 2, (height - rows * down + gap) // 2
        size = max(1, across - gap), max(1, down - gap)
        self._slots = [
            (left + at % columns * across, top + at // columns * down, *size) for at in range(len(self.cards))
        ]
        self._painter = Painter(self._style, self._card_style, lambda: self.images, *size)
        for position, card in enumerate(self.cards):
            self._pose(position, AT_REST)
            if card.content:
                self._painter.paint(card, card.content)

    def warm_up(self) -> None:
        if self._painter:
            self._painter.warm_up()

    def _pose(self, position: int, pose: Pose) -> None:
        x, y, width, height = self._slots[position]
        narrowing, lift = int(width * (1 - pose[0]) / 2), int(pose[1] * self._card_style.margin * 1.5)
        self.cards[position].place(x=x + narrowing, y=y - lift, width=width - 2 * narrowing, height=height)

    def _highlight(self, event: "tk.Event[Any]") -> None:
        self._card_style.prepare("back_hover")
        event.widget.state(["active"])

    def _unhighlight(self, event: "tk.Event[Any]") -> None:
        event.widget.state(["!active"])

    def _press(self, event: "tk.Event[Any]") -> None:
        """A card turns as the mouse button goes down: it feels quicker, and an unsteady hand cannot slip off."""
        if not self._falls_through(event):
            position = self.cards.index(event.widget)
            self.focus_card(position)
            self._pick(position)

    def _note_press(self, event: "tk.Event[Any]") -> None:
        self._press_elsewhere = None if event.widget in self.cards else event

    def _falls_through(self, event: "tk.Event[Any]") -> bool:
        """Whether this is the rest of a double click on a button or menu that has since left the board bare."""
        first = self._press_elsewhere
        if first is None or not 0 < event.time - first.time < 1000 * DOUBLE_CLICK:
            return False
        return abs(event.x_root - first.x_root) + abs(event.y_root - first.y_root) < self._style.px(16)

    def _press_beside_moving_card(self, event: "tk.Event[Any]") -> None:
        for position, (x, y, width, height) in enumerate(self._slots):
            if 0 <= event.x - x < width and 0 <= event.y - y < height:
                self.focus_card(position)
                self._pick(position)
                return

    def _key_pressed(self, event: "tk.Event[Any]") -> None:
        at, last = self.cards.index(event.widget), len(self.cards) - 1
        if event.keysym in CONFIRMING:
            if self._keyboard.is_fresh(event):
                self._pick(at)
        elif event.keysym in _ARROWS:
            down, across = _ARROWS[event.keysym]
            row, column = at // self._columns + down, at % self._columns + across
            if 0 <= row <= last // self._columns and 0 <= column < self._columns:
                self.focus_card(min(row * self._columns + column, last))
        elif event.keysym in ("Home", "End"):
            self.focus_card(0 if event.keysym == "Home" else last)


def _content(table: Table, setup: Setup, picture_style: PictureStyle, position: int) -> Content:
    face, owner = table.faces[position], table.owners[position]
    if face is None:
        return Content("back", "Back", setup.theme)
    lettering = "Second" if face.is_second_side else "First"
    if owner is None:
        look, tags = "miss" if table.missed and position in table.latest else lettering.lower(), [""]
    elif setup.solo:
        # The review names cards by their numbers.
        look, tags = "matched", [str(position + 1) if table.finished else "✓", ""]
    else:
        look, tags = f"seat{owner}", [f"{SEAT_MARKS[owner]} {setup.players[owner].label}", SEAT_MARKS[owner]]
    return Content(
        look,
        lettering,
        face.name,
        face.side.picture,
        picture_style is PictureStyle.CAPTIONS or face.side.captioned,
        tuple(tags),
    )
