"""Finds room around the board for the end panel, the list of pairs and the review."""

from collections.abc import Sequence
from tkinter import ttk

from memory_tk.controller.controller import Controller
from memory_tk.controller.results import Result
from memory_tk.gui.actions import Actions
from memory_tk.gui.board.board import Board
from memory_tk.gui.kit.images import Images
from memory_tk.gui.kit.review_page import ReviewPage
from memory_tk.gui.kit.style import Style
from memory_tk.gui.kit.widgets import Scrolled

from .end_panel import EndPanel

_SIDE_WIDTH, _PANEL_HEIGHT = 290, 150
_LOW_ROW, _NARROW_COLUMN, _NARROW_BOARD = 44, 48, 360  # pixels; such a board has nothing to give away
_HAND_OVER = 0.8


class Ending:
    def __init__(
        self, style: Style, images: Images, controller: Controller, actions: Actions, board: Board
    ) -> None:
        self._style, self._images, self._controller = style, images, controller
        self._actions, self._board = actions, board
        self._panel = EndPanel(style.root, style, images, actions, self._toggle_review)
        self._side = ttk.Frame(style.root, name="side", style="Panel.TFrame", padding=style.px(12))
        self._side.pack_propagate(False)
        self._page = Scrolled(self._side, style)
        self._page.pack(fill="both", expand=True)
        self._side.bind("<Configure>", lambda event: self._page.limit(event.height - style.px(24)))
        self._listed: object = None
        self._reviewing = self._has_room = False
        self._handing_over: object = None

    def show(self, result: Result, emblems: Sequence[str], width: int, free: tuple[int, int]) -> None:
        """`free` is the room that the board has had until now."""
        style, px, setup = self._style, self._style.px, self._controller.turns.setup
        side = min(px(_SIDE_WIDTH * style.end_zoom), width * 2 // 5)
        rows, columns = self._board.rows_and_columns
        has_side = free[0] - side >= max(columns * px(_NARROW_COLUMN), px(_NARROW_BOARD))
        card_above = (free[1] - px(_PANEL_HEIGHT * style.end_zoom)) / rows
        upright = has_side and card_above < min(px(_LOW_ROW), (free[0] - side) / columns)
        deal = self._controller.narrator.deal_name()
        self._has_room = has_side and not upright
        self._panel.has_more = bool(result.review or (result.pairs and not self._has_room))
        self._panel.show(result, setup, emblems, deal, side if upright else width, upright=upright)
        self._panel.grid_forget()
        if upright:
            self._panel.grid(row=2, column=3, padx=(0, px(16)), pady=px(4))
        else:
            self._panel.grid(row=4, columnspan=4, sticky="ew", padx=px(16), pady=(px(6), px(12)))
        self._side.configure(width=side)
        self._show_side()

    def take_focus_soon(self) -> None:
        """Not at once: the key that made the last match, held or pressed twice, must not start a game."""
        self.leave_focus()
        self._handing_over = self._controller.clock.after(_HAND_OVER, self._panel.again.focus_set)

    def leave_focus(self) -> None:
        if self._handing_over:
            self._controller.clock.after_cancel(self._handing_over)
        self._handing_over = None

    def hide(self) -> None:
        self.leave_focus()
        self._listed, self._reviewing = None, False
        self._panel.grid_remove()
        self._side.grid_remove()

    def _toggle_review(self) -> None:
        """The review names cards by their numbers, so it leaves them in view where it can."""
        self._reviewing = not (self._has_room and self._reviewing)
        self._board.show_numbers(self._reviewing)
        self._show_side()
        if not self._has_room:
            self._actions.review()

    def _show_side(self) -> None:
        result, style = self._controller.narrator.result(), self._style
        sentences = result.review if result and self._reviewing else ()
        if not (self._has_room and result and (sentences or result.pairs)):
            self._side.grid_remove()
            return
        if self._listed != (listed := (sentences, result.pairs, self._controller.settings)):
            self._listed = listed
            for old in self._page.content.winfo_children():
                old.destroy()
            ReviewPage(self._page.content, style, self._images, sentences, result.pairs).pack(fill="x")
            self._page.colour(style.palette.field)
        self._side.grid(row=2, column=3, sticky="ns", padx=(0, style.px(16)), pady=(style.px(8), style.px(4)))
