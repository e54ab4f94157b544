"""The main window: puts its parts together and keeps them in step with the controller."""

import os
import tkinter as tk
from collections.abc import Sequence
from tkinter import ttk
from typing import Any

from memory_tk.base import home
from memory_tk.base.errors import InputError
from memory_tk.base.language import tr
from memory_tk.controller.controller import Controller
from memory_tk.controller.news import Change
from memory_tk.controller.turns import Pause
from memory_tk.game.settings import Choose

from .actions import Actions
from .bars.choice_menus import ChoiceMenus
from .bars.end_panel import EndPanel
from .bars.menus import Menus
from .bars.status_bar import StatusBar
from .bars.toolbar import Toolbar
from .board.board import Board
from .board.listening import offer_listening
from .dialogs.host import Host
from .kit import text_menu
from .kit.keyboard import Keyboard
from .kit.style import Style
from .sizing import Sizing

_AFTER_FIRST_PAINT = 0.05
_HAND_OVER = 0.8


class Window:
    def __init__(self, root: tk.Tk, controller: Controller) -> None:
        self.root, self.controller = root, controller
        self.style = style = Style(root, controller.settings)
        self.icon = tk.PhotoImage(master=root, file=os.path.join(os.path.dirname(__file__), "icon.png"))
        self._looks = self._current_looks()
        self._notices: list[str] = []
        self._finishing: Any = None
        self._handing_over: Any = None
        self._cover: ttk.Frame | None = None
        self._end_panel: EndPanel | None = None
        self.host = host = Host(style, Keyboard(style), self._covered)
        self._actions = actions = Actions(controller, host, self._focus_board)
        self._choice_menus = ChoiceMenus(style, controller, actions)
        self._menus = Menus(host, actions, self._choice_menus)
        self._toolbar = Toolbar(
            root, style, actions.guarded(actions.new_game), actions.guarded(actions.toggle_sound)
        )
        self.board = Board(root, style, host.keyboard, controller, self._pick)
        self._status = StatusBar(root, style, actions.guarded(actions.toggle_pause))

        self._toolbar.grid(
            row=0, columnspan=2, sticky="ew", padx=style.px(16), pady=(style.px(8), style.px(6))
        )
        self.board.grid(row=1, sticky="nsew", padx=style.px(12))
        self._status.grid(row=2, columnspan=2, sticky="ew", padx=style.px(16), pady=style.px(4))
        root.columnconfigure(0, weight=1)
        root.rowconfigure(1, weight=1)
        self._sizing = Sizing(root, style, controller.settings.window)

        root.report_callback_exception = lambda _, error, __: self._report_fault(error)
        root.protocol("WM_DELETE_WINDOW", self.close)
        if style.aqua:
            root.createcommand("::tk::mac::Quit", self.close)
            root.createcommand("::tk::mac::ReopenApplication", root.deiconify)  # a click in the Dock
        else:
            root.iconphoto(True, self.icon)  # on macOS it would replace the Dock's larger icon
        host.keyboard.on_press(root, actions.guarded(actions.go_on), "<Escape>")
        root.bind_class(root.winfo_class(), "<Unmap>", lambda _: controller.turns.pause(Pause.OUT_OF_SIGHT))
        root.bind_class(
            root.winfo_class(), "<Map>", lambda _: controller.turns.pause(Pause.OUT_OF_SIGHT, False)
        )
        offer_listening(self.board, host.keyboard, controller)
        controller.news.listen(self._changed)
        self._status.bind("<Expose>", self._painted)

    def add_notices(self, notices: Sequence[str]) -> None:
        """They stay in the status line until the next flip."""
        self._notices += notices
        self._status.show(self.controller, self._notices)

    def close(self) -> None:
        """Ask any open dialog first: it may hold typed work."""
        if self.host.cancel_all():
            self.quit()

    def quit(self) -> None:
        if size := self._sizing.chosen():
            self.controller.choices.choose(Choose.window(size))
        self.board.stop()
        self._actions.close()
        for timer in filter(None, (self._finishing, self._handing_over)):
            self.controller.clock.after_cancel(timer)
        self.controller.close()
        self.root.destroy()

    def _painted(self, _: object) -> None:
        self._status.unbind("<Expose>")
        self._finishing = self.controller.clock.after(_AFTER_FIRST_PAINT, self._finish_opening)

    def _finish_opening(self) -> None:
        self._menus.fill(lambda: self._actions.about(self.icon), self.close)
        text_menu.add_to_text_boxes(self.style)
        self._toolbar.attach(self._choice_menus)
        self.board.warm_up()
        # While no picture is in use, Tk gives up its colours, and the next one has to ask for them all again.
        tk.Label(self.root, name="colours", image=self.icon)

    def _room_for_board(self) -> int:
        return self.root.winfo_height() - self._toolbar.winfo_reqheight() - self._status.winfo_reqheight()

    def _report_fault(self, error: BaseException) -> None:
        sentence = home.report_fault(error)
        if self.root.children:
            self._status.say(sentence)

    def _covered(self, covered: bool) -> None:
        self._menus.enable(not covered)
        self.controller.turns.pause(Pause.DIALOG, covered)

    def _focus_board(self) -> None:
        turns = self.controller.turns
        if not (turns.paused or turns.ending):
            self.board.focus_card()

    def _pick(self, position: int) -> None:
        try:
            self.controller.turns.click(position)
        except InputError as refusal:
            self.controller.sound.listen_to(position)
            if not self.controller.turns.table.finished:
                self._status.say(str(refusal))

    def _current_looks(self) -> tuple[object, ...]:
        return self.controller.settings.appearance, self.controller.settings.text_size

    def _changed(self, change: Change) -> None:
        controller = self.controller
        if change is Change.TICK:
            self._toolbar.show_progress(controller)
            return
        if change in (Change.DEALT, Change.PAUSED) and self._handing_over:
            controller.clock.after_cancel(self._handing_over)
        if change is Change.DEALT:
            self._status.restyle()
        if change in (Change.DEALT, Change.SETTINGS):
            self._show_settings()
        turning = change in (Change.FLIPPED, Change.TURNED_BACK)
        self.board.follow(change)
        if turning:
            self.root.update_idletasks()  # the card comes first
        if change in (Change.DEALT, Change.FLIPPED):
            self._notices = []
        self._toolbar.show_progress(controller)
        self.add_notices(controller.news.take_notices())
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
        self.root.title(f"Memory: {self.controller.turns.setup.theme}")
        self._choice_menus.sync()
        self._toolbar.show_choices(self.controller)

    def _show_cover(self) -> None:
        if self.controller.turns.paused and not self._cover:
            self._cover = ttk.Frame(self.board, name="cover")
            self._cover.place(relwidth=1, relheight=1)
            ttk.Label(self._cover, text=tr("Paused"), font="Heading").place(relx=0.5, rely=0.46, anchor="s")
            button = ttk.Button(
                self._cover,
                text=tr("Continue"),
                style="Accent.TButton",
                command=self._actions.guarded(self._actions.toggle_pause),
            )
            if self.host.is_on_top(self.root):  # under a dialog it could not be pressed
                button.place(relx=0.5, rely=0.5, anchor="n")
                button.focus_set()
        elif self._cover and self.controller.turns.paused:
            self._cover.lift()
        elif self._cover:
            self._cover.destroy()
            self._cover = None
            self._focus_board()

    def _show_end_panel(self, *, take_focus: bool) -> None:
        controller = self.controller
        if result := controller.narrator.result():
            if self._end_panel is None:
                self._end_panel = EndPanel(self.root, self.style, self._actions, self._room_for_board)
            self._end_panel.show(result, controller.turns.setup)
            if take_focus:
                # Not at once: the key that made the last match, held or pressed twice, must not start a game.
                self._handing_over = self.controller.clock.after(_HAND_OVER, self._end_panel.again.focus_set)
        elif self._end_panel:
            self._end_panel.hide()
