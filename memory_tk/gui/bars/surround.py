"""Lays the bars out around the board. Those that a first solo game lacks are made when they are needed."""

import tkinter as tk
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from memory_tk.base.language import tr
from memory_tk.controller.controller import Controller
from memory_tk.controller.news import Change
from memory_tk.gui.actions import Actions
from memory_tk.gui.board.board import Board
from memory_tk.gui.kit.controls import dress_controls
from memory_tk.gui.kit.style import Style

from .status_bar import StatusBar
from .toolbar import Toolbar

if TYPE_CHECKING:
    from memory_tk.gui.kit.images import Images

    from .ending import Ending
    from .learning_bar import LearningBar
    from .seats import Seats

USUAL_SIZE = 920, 620
_MARGIN = 16
_ROOM_FOR_SEATS_AND_PAIRS = 1250


class Surround:
    def __init__(self, style: Style, controller: Controller, actions: Actions, board: Board) -> None:
        self._root, self._style, self._controller, self._actions = style.root, style, controller, actions
        self._board, self._size = board, USUAL_SIZE
        self._emblems: list[str] = []
        self._learning: LearningBar | None = None
        self._seats: Seats | None = None
        self._ending: Ending | None = None
        self._seats_width = 0
        self.toolbar = Toolbar(self._root, style, controller, actions)
        self.toolbar.lower()  # it comes first for the Tab key
        self.status = StatusBar(self._root, style, actions.guarded(actions.toggle_pause))
        for bar in (self.toolbar, self.status):
            for approach in ("<Enter>", "<FocusIn>"):
                bar.bind(approach, lambda _: style.dress(dress_controls))
        px = style.px
        self.toolbar.grid(row=0, columnspan=4, sticky="ew", padx=px(_MARGIN), pady=(px(8), 0))
        board.grid(row=2, column=1, sticky="nsew", padx=px(12), pady=(px(6), 0))
        self.status.grid(row=3, columnspan=4, sticky="ew", padx=px(_MARGIN), pady=(px(2), px(6)))
        self._root.columnconfigure(1, weight=1)
        self._root.rowconfigure(2, weight=1)

    @cached_property
    def images(self) -> "Images":
        from memory_tk.gui.kit.images import Images

        return Images(self.status)

    def resize(self, width: int, height: int) -> None:
        if self._size != (width, height):
            self._size = width, height
            self._fit()
            self._show_seats_or_end()

    def rearrange(self, size: tuple[int, int]) -> None:
        """After a deal or a change of settings. Every label is taken anew."""
        controller, self._size = self._controller, size
        setup = controller.turns.setup
        self._emblems = [] if setup.solo else controller.people.emblems(setup.players)
        self.toolbar.show_choices()
        _display(self.toolbar, not controller.settings.simple)
        self._fit()

    def show(self, change: Change) -> None:
        controller, turns = self._controller, self._controller.turns
        self.toolbar.show_progress()
        self.status.show_corners(controller)
        if turns.table.studying and not (turns.paused or controller.settings.simple):
            self.status.offer(tr("Start"), self._actions.guarded(self._actions.go_on))
        elif not controller.settings.simple:
            self.status.withdraw_offer()
        if self._seats and self._emblems:
            self._seats.show(turns.table, turns.setup.players, self._emblems)
        self._show_learning()
        self._show_seats_or_end()
        if self._ending and turns.ending and change is Change.FLIPPED and not controller.settings.simple:
            self._ending.take_focus_soon()
        elif change is Change.PAUSED:
            self.close()

    def say(self, notices: Sequence[str], sentence: str) -> None:
        """The end panel takes the place of the status line, unless that has more to say."""
        self.status.say(" ".join([*notices, sentence]).strip())
        controller = self._controller
        _display(self.status, bool(notices) or controller.settings.simple or not controller.turns.ending)

    def close(self) -> None:
        if self._ending:
            self._ending.leave_focus()

    def _fit(self) -> None:
        (width, height), style, simple = self._size, self._style, self._controller.settings.simple
        room = min(width / style.px(USUAL_SIZE[0]), height / style.px(USUAL_SIZE[1]))
        style.follow_room(max(1, int(4 * room) / 4), large=simple)
        self.toolbar.fit(width - 2 * style.px(_MARGIN))
        self.status.fit(width - 2 * style.px(_MARGIN), simple=simple)
        if self._emblems and not self._seats:
            from .seats import Seats

            self._seats = Seats(self._root, style, self.images)
            left, right = self._seats.sides
            left.grid(row=2, column=0, sticky="ns", padx=(style.px(12), 0), pady=(style.px(6), 0))
            right.grid(row=2, column=2, sticky="ns", padx=(0, style.px(12)), pady=(style.px(6), 0))
        if self._seats:
            self._seats_width = self._seats.fit(width, len(self._controller.turns.table.faces))

    def _show_learning(self) -> None:
        controller, px = self._controller, self._style.px
        tutor = None if controller.settings.simple else controller.turns.tutor
        if tutor:
            if not self._learning:
                from .learning_bar import LearningBar

                self._learning = LearningBar(self._root, self._style)
                self._learning.grid(row=1, columnspan=4, sticky="ew", padx=px(_MARGIN), pady=(px(8), 0))
            self._learning.show(tutor.course.progress, controller.narrator.learning())
        if self._learning:
            _display(self._learning, bool(tutor))

    def _show_seats_or_end(self) -> None:
        controller, (width, height) = self._controller, self._size
        result = None if controller.settings.simple else controller.narrator.result()
        gives_way = result and result.pairs and width < self._style.text_px(_ROOM_FOR_SEATS_AND_PAIRS)
        seated = bool(self._emblems) and not gives_way
        for side in self._seats.sides if self._seats else ():
            _display(side, seated)
        if result:
            if not self._ending:
                from .ending import Ending

                self._ending = Ending(self._style, self.images, controller, self._actions, self._board)
            free = width - self._seats_width * seated, height - self.toolbar.winfo_reqheight()
            self._ending.show(result, self._emblems, width, free)
        elif self._ending:
            self._ending.hide()


def _display(widget: tk.Widget, wanted: bool) -> None:
    if wanted != bool(widget.winfo_manager()):
        (widget.grid if wanted else widget.grid_remove)()
