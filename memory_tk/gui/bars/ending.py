"""Finds room around the board for the end panel and the list of pairs."""

from collections.abc import Sequence
from tkinter import ttk

from memory_tk.controller.controller import Controller
from memory_tk.controller.results import Result
from memory_tk.gui.actions import Actions
from memory_tk.gui.kit.images import Images
from memory_tk.gui.kit.pair_list import PairList
from memory_tk.gui.kit.style import Style
from memory_tk.gui.kit.widgets import Scrolled

from .end_panel import EndPanel

_SIDE_WIDTH, _PANEL_HEIGHT = 290, 150
_LOW_ROW, _NARROW_COLUMN, _NARROW_BOARD = 48, 64, 360  # pixels; such a board has nothing to give away
_HAND_OVER = 0.8


class Ending:
    def __init__(self, style: Style, images: Images, controller: Controller, actions: Actions) -> None:
        self._style, self._images, self._controller = style, images, controller
        self._panel = EndPanel(style.root, style, images, actions)
        self._side = ttk.Frame(style.root, name="side", style="Panel.TFrame", padding=style.px(12))
        self._side.pack_propagate(False)
        self._page = Scrolled(self._side, style)
        self._page.pack(fill="both", expand=True)
        self._side.bind("<Configure>", lambda event: self._page.limit(event.height - style.px(24)))
        self._listed: object = None
        self._handing_over: object = None

    def show(self, result: Result, emblems: Sequence[str], width: int, free: tuple[int, int]) -> None:
        """`free` is the room that the board has had until now."""
        style, px, setup = self._style, self._style.px, self._controller.turns.setup
        side = min(px(_SIDE_WIDTH * style.end_zoom), width * 2 // 5)
        rows, columns = (setup.size.columns, 2) if setup.mode.teaches else setup.size
        has_side = free[0] - side >= max(columns * px(_NARROW_COLUMN), px(_NARROW_BOARD))
        upright = has_side and free[1] - px(_PANEL_HEIGHT * style.end_zoom) < rows * px(_LOW_ROW)
        deal = self._controller.narrator.deal_name()
        self._panel.show(result, setup, emblems, deal, side if upright else width, upright=upright)
        self._panel.grid_forget()
        if upright:
            self._panel.grid(row=2, column=3, padx=(0, px(16)), pady=px(4))
        else:
            self._panel.grid(row=4, columnspan=4, sticky="ew", padx=px(16), pady=(px(6), px(12)))
        if result.pairs and has_side and not upright:
            self._list_pairs(result)
            self._side.configure(width=side)
            self._side.grid(row=2, column=3, sticky="ns", padx=(0, px(16)), pady=px(4))
        else:
            self._side.grid_remove()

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
        self._listed = None
        self._panel.grid_remove()
        self._side.grid_remove()

    def _list_pairs(self, result: Result) -> None:
        if self._listed != (listed := (result, self._controller.settings)):
            self._listed = listed
            for old in self._page.content.winfo_children():
                old.destroy()
            PairList(self._page.content, self._style, self._images, result.pairs).pack(fill="x")
            self._page.colour(self._style.palette.field)
