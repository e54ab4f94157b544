"""The cards on the table: keeps them in step with the game, and in place in the room that there is."""

import tkinter as tk
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any

from memory_tk.controller.controller import Controller
from memory_tk.controller.news import Change
from memory_tk.game.settings import PictureStyle
from memory_tk.gui.kit.keyboard import Keyboard
from memory_tk.gui.kit.style import Style
from memory_tk.model import Table

from .card import CardButton, card_of
from .card_style import CardStyle
from .content import BACKS, Showing
from .controls import Controls
from .layout import TWO_COLUMNS, Box, Grid, Room, shape_for
from .links import Links, linked
from .motion import AT_REST, Motion, Pose
from .painter import Painter

if TYPE_CHECKING:
    from memory_tk.gui.kit.images import Images

SEEN_BEFORE_CLEARING = 2.0  # seconds
_ROUNDS_TO_SETTLE = 4


class Board(tk.Frame):
    def __init__(
        self,
        parent: tk.Misc,
        style: Style,
        keyboard: Keyboard,
        controller: Controller,
        pick: Callable[[int], None],
    ) -> None:
        super().__init__(parent, name="board", background=style.palette.table)
        self.cards: list[CardButton] = []
        self._slots: list[Box] = []
        self._style, self._controller, self._pick = style, controller, pick
        self._card_style = CardStyle(style)
        self._controls = Controls(self, style, keyboard, controller, self.cards, self._slots, pick)
        self._motion = Motion(controller.clock, self._pose)
        self._painter: Painter | None = None
        self._links: Links | None = None
        self._settling: str | None = None
        self._showing = Showing("")
        self._grid: Grid | None = None
        self._grid_is_fixed = self._is_warm = False
        self._still_in_view: dict[tuple[int, ...], Any] = {}  # the timer of each pair that is to be cleared
        self.bind("<Configure>", lambda _: self._lay_out_once_settled())
        self.bind_class("Card", "<Motion>", self._light_up)
        self.bind_class("Card", "<Leave>", lambda event: card_of(event).state(["!active"]))

    @cached_property
    def images(self) -> "Images":
        from memory_tk.gui.kit.images import Images  # a theme of words never needs it

        return Images(self)

    @property
    def rows_and_columns(self) -> tuple[int, int]:
        """As the cards really lie."""
        rows = len({slot.y for slot in self._slots}) or 1
        return rows, -(-len(self.cards) // rows)

    def follow(self, change: Change) -> None:
        controller, table = self._controller, self._controller.turns.table
        if change is Change.DEALT:
            self._deal(len(table.faces))
        elif change is Change.SETTINGS:
            self._read_settings()
            self._load_ahead()
        elif change is Change.PAUSED:
            self._controls.typing.cancel()
        elif change is Change.FLIPPED and len(table.latest) == 2 and not table.missed:
            self._keep_in_view(table.latest)
        turning = change in (Change.FLIPPED, Change.TURNED_BACK)
        if turning:  # a player remembers places, so no resize may move a card to another row
            self._grid_is_fixed = True
        turned = self._show(table)
        if turning and controller.settings.motion and self._slots:
            self._motion.flip(turned)
            if table.finished:
                self._motion.celebrate(self._slots)

    def show_numbers(self, shown: bool) -> None:
        """On a finished board, while the review is open. The next deal ends it."""
        self._showing = self._showing._replace(review=shown)
        self._show(self._controller.turns.table)

    def focus_card(self, position: int | None = None) -> None:
        self._controls.focus(position)

    def restyle(self) -> None:
        self.configure(background=self._style.palette.table)
        self._card_style.recolour()
        self._lay_out()

    def warm_up(self) -> None:
        """What the first flips will need can wait until the board is on the screen."""
        self._is_warm = True
        if self._painter:
            self._painter.warm_up(face_up=self._showing.face_up)
        self._load_ahead()

    def stop(self) -> None:
        self._motion.stop()
        self._controls.typing.cancel()
        while self._still_in_view:
            self._controller.clock.after_cancel(self._still_in_view.popitem()[1])

    def _deal(self, count: int) -> None:
        self.stop()
        while len(self.cards) > count:
            self.cards.pop().destroy()
        self.cards += [CardButton(self, at, self._pick, self._paint) for at in range(len(self.cards), count)]
        for card in self.cards:
            card.content = None
        self._slots.clear()
        self._showing, self._grid, self._grid_is_fixed = Showing(""), None, False
        self._read_settings()
        self._lay_out()
        self._controls.focus(0)

    def _read_settings(self) -> None:
        setup, settings = self._controller.turns.setup, self._controller.settings
        self._showing = self._showing._replace(
            theme=self._controller.turns.theme_name,
            face_up=setup.mode.face_up,
            captions=settings.pictures is PictureStyle.CAPTIONS,
            numbers=settings.numbers,
            emblems=() if setup.solo else self._controller.people.emblems(setup.players),
        )

    def _keep_in_view(self, pair: tuple[int, ...]) -> None:
        def clear() -> None:
            del self._still_in_view[pair]
            self._show(self._controller.turns.table)

        if self._controller.settings.clear_pairs and not self._controller.turns.table.finished:
            self._still_in_view[pair] = self._controller.clock.after(SEEN_BEFORE_CLEARING, clear)

    def _cleared(self, table: Table) -> set[int]:
        """At the end they all come back, to be admired and reviewed."""
        if not self._controller.settings.clear_pairs or table.finished:
            return set()
        matched = {at for at, owner in enumerate(table.owners) if owner is not None}
        return matched.difference(*self._still_in_view)

    def _show(self, table: Table) -> list[int]:
        """Gives the cards that have turned over."""
        turned, cleared = [], self._cleared(table)
        # The cards of this turn come first, since a player is waiting for them.
        for position in (*table.latest, *range(len(self.cards))):
            card, content = self.cards[position], self._showing.content(table, position, cleared)
            if content != card.content:
                if card.content and (card.content.look in BACKS) != (content.look in BACKS):
                    turned.append(position)
                card.content = content
                self._paint(card)
        self._show_links(table)
        return turned

    def _paint(self, card: CardButton) -> None:
        if card.content and self._painter:
            self._painter.paint(card, card.content)
        elif card.content:  # not laid out yet, but a script may already ask what the card shows
            card.configure(text=card.content.text)

    def _show_links(self, table: Table) -> None:
        pairs = linked(table) if self._controller.turns.tutor and self._slots else []
        if pairs and not self._links:
            self._links = Links(self, self._style)
        if self._links:
            self._links.show(pairs, self._slots)

    def _lay_out_once_settled(self, rounds: int = _ROUNDS_TO_SETTLE) -> None:
        """Tk finds a window's sizes over several idle rounds, and painting the cards for each would be dear."""
        if self._settling:
            self.after_cancel(self._settling)
        self._settling = self.after_idle(self._lay_out_once_settled, rounds - 1) if rounds else None
        if not rounds:
            self._lay_out()

    def destroy(self) -> None:
        if self._settling:
            self.after_cancel(self._settling)
        super().destroy()

    def _lay_out(self) -> None:
        width, height, turns = self.winfo_width(), self.winfo_height(), self._controller.turns
        if min(width, height) <= 1 or not 0 < len(self.cards) == len(turns.table.faces):
            return
        sides = [face.side for face in turns.deck.faces]
        words = [side.text for side in sides if side.shows_text and not side.picture]
        shape = shape_for(words, pictures=len(words) < len(sides))
        room = Room(width, height, len(self.cards), shape, self._style.density)
        if not (self._grid and self._grid_is_fixed):
            self._grid = self._choose_grid(room)
        self._slots[:] = room.slots(self._grid)
        self._painter = Painter(self._style, self._card_style, lambda: self.images, self._slots[0], words)
        for card in self.cards:
            self._pose(card.position, AT_REST)
            self._paint(card)
        self._show_links(turns.table)
        self._load_ahead()

    def _choose_grid(self, room: Room) -> Grid:
        turns = self._controller.turns
        if turns.tutor:
            return TWO_COLUMNS
        if turns.table.halves:
            return room.grid_of_halves()
        return room.grid(Grid(turns.setup.size.columns))

    def _load_ahead(self) -> None:
        turns = self._controller.turns
        if self._is_warm and self._painter and turns.deck.pictures and not self._showing.face_up:
            captions = [self._showing.has_caption(face) for face in turns.deck.faces if face.side.picture]
            self._painter.load_ahead(turns.deck.pictures, caption=2 * sum(captions) > len(captions))

    def _pose(self, position: int, pose: Pose) -> None:
        x, y, width, height = self._slots[position]
        narrowing, lift = int(width * (1 - pose[0]) / 2), int(pose[1] * self._style.px(6))
        place = "-x", x + narrowing, "-y", y - lift, "-width", width - 2 * narrowing, "-height", height
        self.tk.call("place", self.cards[position], *place)

    def _light_up(self, event: "tk.Event[Any]") -> None:
        if self._painter:
            self._painter.light_up(card_of(event))
