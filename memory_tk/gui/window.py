"""The main window: puts its parts together and keeps them in step with the controller."""

import os
import tkinter as tk
from collections.abc import Sequence
from tkinter import ttk
from typing import TYPE_CHECKING, Any

from memory_tk.base import home
from memory_tk.base.errors import InputError
from memory_tk.controller.controller import Change, Controller

from .actions import Actions
from .bars.menus import Menus
from .bars.status_bar import StatusBar
from .bars.toolbar import Toolbar
from .board.board import Board
from .kit.style import Style
from .sizing import Sizing

if TYPE_CHECKING:
    from .bars.end_panel import EndPanel
    from .dialogs.dialog import Dialog

_AFTER_FIRST_PAINT = 0.05
_HAND_OVER = 0.8


class Window:
    def __init__(self, root: tk.Tk, controller: Controller) -> None:
        self.root, self.controller = root, controller
        self.style = style = Style(root, controller.settings)
        self.icon = tk.PhotoImage(master=root, file=os.path.join(os.path.dirname(__file__), "icon.png"))
        self._looks = self._current_looks()
        self.dialogs: list[Dialog] = []  # the open ones, topmost last
        self._notices: list[str] = []
        self._finishing: Any = None
        self._handing_over: Any = None
        self._cover: ttk.Frame | None = None
        self._end_panel: EndPanel | None = None
        self._actions = actions = Actions(self)
        self._menus = Menus(root, style, actions, lambda: controller.settings)
        self._toolbar = Toolbar(root, style, actions.new_game)
        self.board = Board(root, style, controller.clock, self._pick)
        self._status = StatusBar(root, style, actions.toggle_pause)

        self._toolbar.grid(
            row=0, columnspan=2, sticky="ew", padx=style.px(16), pady=(style.px(8), style.px(6))
        )
        self.board.grid(row=1, sticky="nsew", padx=style.px(12))
        self._status.grid(row=2, columnspan=2, sticky="ew", padx=style.px(16), pady=style.px(4))
        root.columnconfigure(0, weight=1)
        root.rowconfigure(1, weight=1)
        root.iconphoto(True, self.icon)
        self._sizing = Sizing(root, style, controller.settings.window)

        root.report_callback_exception = lambda _, error, __: self._report_fault(error)
        root.protocol("WM_DELETE_WINDOW", self.close)
        if style.aqua:
            root.createcommand("::tk::mac::Quit", self.close)
        root.bind("<Escape>", self._escape)
        root.bind_class(root.winfo_class(), "<Unmap>", lambda _: controller.pause("minimised"))
        root.bind_class(root.winfo_class(), "<Map>", lambda _: controller.pause("minimised", False))
        root.bind_class("TButton", "<Return>", _invoke)
        root.bind_class("TButton", "<KP_Enter>", _invoke)
        root.bind_class("TEntry", "<Control-a>", lambda event: event.widget.event_generate("<<SelectAll>>"))
        for key in ("<Return>", "<Down>"):
            root.bind_class("TMenubutton", key, lambda event: event.widget.event_generate("<<Invoke>>"))
        controller.on_change = self._changed
        self._status.bind("<Expose>", self._painted)

    def add_notices(self, notices: Sequence[str]) -> None:
        """They stay in the status line until the next flip."""
        self._notices += notices
        self._status.show(self.controller, self._notices)

    def close(self) -> None:
        """Ask any open dialog first: it may hold typed work."""
        for dialog in self.dialogs[::-1]:
            dialog.cancel()
            if dialog in self.dialogs:
                return
        self.quit()

    def quit(self) -> None:
        if size := self._sizing.chosen():
            self.controller.choose(window=size)
        self.board.motion.stop()
        for timer in filter(None, (self._finishing, self._handing_over)):
            self.controller.clock.after_cancel(timer)
        self.controller.close()
        self.root.destroy()

    def _painted(self, _: object) -> None:
        self._status.unbind("<Expose>")
        self._finishing = self.controller.clock.after(_AFTER_FIRST_PAINT, self._finish_opening)

    def _finish_opening(self) -> None:
        self._menus.fill()
        self._toolbar.attach(self._menus)
        self.board.warm_up()
        # While no picture is in use, Tk gives up its colours, and the next one has to ask for them all again.
        tk.Label(self.root, name="colours", image=self.icon)

    def _room_for_board(self) -> int:
        return self.root.winfo_height() - self._toolbar.winfo_reqheight() - self._status.winfo_reqheight()

    def _report_fault(self, error: BaseException) -> None:
        sentence = home.report_fault(error)
        if self.root.children:
            self._status.say(sentence)

    def _escape(self, _: object) -> None:
        self.controller.go_on()
        if not self.controller.paused and not self.controller.table.finished:
            self.board.focus_card()

    def _pick(self, position: int) -> None:
        try:
            self.controller.click(position)
        except InputError as refusal:
            if not self.controller.table.finished:
                self._status.say(str(refusal))

    def _current_looks(self) -> tuple[str, str]:
        return self.controller.settings.appearance, self.controller.settings.text_size

    def _changed(self, change: Change) -> None:
        controller = self.controller
        table, setup, settings = controller.table, controller.setup, controller.settings
        if change is Change.TICK:
            self._toolbar.show_progress(controller)
            return
        if change in (Change.DEALT, Change.PAUSED) and self._handing_over:
            controller.clock.after_cancel(self._handing_over)
        if change is Change.DEALT:
            self._status.restyle()
            self.board.deal(len(table.faces), setup.size.columns)
        if change in (Change.DEALT, Change.SETTINGS):
            self._show_settings()
        turning = change in (Change.FLIPPED, Change.TURNED_BACK)
        self.board.show(table, setup, settings, animate=turning and settings.motion)
        if turning:
            self.root.update_idletasks()  # the card comes first
        if change in (Change.DEALT, Change.FLIPPED):
            self._notices = []
        self._toolbar.show_progress(controller)
        self.add_notices(controller.take_notices())
        self._show_cover()
        self._show_end_panel(take_focus=turning)
        if turning:
            self.root.update_idletasks()  # all is drawn before the flip is saved

    def _show_settings(self) -> None:
        if self._looks != self._current_looks():
            self._looks = self._current_looks()
            self.style.apply(self.controller.settings)
            self._sizing.follow_text_size()
            for part in (self._menus, self.board, self._status):
                part.restyle()
        self.root.title(f"Memory: {self.controller.setup.theme}")
        self._menus.sync()
        self._toolbar.show_choices(self.controller)

    def _show_cover(self) -> None:
        if self.controller.paused and not self._cover:
            self._cover = ttk.Frame(self.board, name="cover")
            self._cover.place(relwidth=1, relheight=1)
            ttk.Label(self._cover, text="Paused", font="Heading").place(relx=0.5, rely=0.46, anchor="s")
            button = ttk.Button(
                self._cover, text="Continue", style="Accent.TButton", command=self._actions.toggle_pause
            )
            if not self.dialogs:  # under a dialog it could not be pressed
                button.place(relx=0.5, rely=0.5, anchor="n")
                button.focus_set()
        elif self._cover and self.controller.paused:
            self._cover.lift()
        elif self._cover:
            self._cover.destroy()
            self._cover = None
            self.board.focus_card()

    def _show_end_panel(self, *, take_focus: bool) -> None:
        controller = self.controller
        if controller.result:
            if self._end_panel is None:
                from .bars.end_panel import EndPanel

                self._end_panel = EndPanel(self.root, self.style, self._actions, self._room_for_board)
            self._end_panel.show(controller.result, controller.setup, calm=controller.settings.calm)
            if take_focus:
                # Not at once: the key that made the last match, held or pressed twice, must not start a game.
                self._handing_over = self.controller.clock.after(_HAND_OVER, self._end_panel.again.focus_set)
        elif self._end_panel:
            self._end_panel.hide()


def _invoke(event: "tk.Event[Any]") -> str:
    event.widget.invoke()
    return "break"
