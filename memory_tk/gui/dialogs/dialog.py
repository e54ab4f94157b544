"""Modal dialogs in the game's appearance. They call back instead of waiting, and pause the game while open."""

import tkinter as tk
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from tkinter import ttk
from typing import TYPE_CHECKING, TypeVar

from memory_tk.base.errors import InputError
from memory_tk.gui.kit.widgets import Flow, Paragraph

if TYPE_CHECKING:
    from memory_tk.gui.window import Window

_T = TypeVar("_T")


class Dialog(tk.Toplevel):
    def __init__(self, window: "Window", title: str, *, over: "Dialog | None" = None) -> None:
        super().__init__(over or window.root, highlightthickness=1)
        edge = window.style.palette.edge
        self.configure(highlightbackground=edge, highlightcolor=edge)
        self.withdraw()
        self.window, self.style = window, window.style
        self._over = over
        self._owner = over or window.root
        self.title(title)
        self.transient(self._owner)
        self.protocol(
            "WM_DELETE_WINDOW", lambda: self.cancel() if window.dialogs[-1] is self else self.bell()
        )
        self.bind("<Escape>", lambda _: self.cancel())
        margin = self.style.px(16)
        self.body = ttk.Frame(self, padding=(margin, margin, margin, 0))
        self._button_row = Flow(self, self.style.px(8), align=1)
        self._button_row.pack(side="bottom", fill="x", padx=margin, pady=margin)
        self.body.pack(fill="both", expand=True)
        self.buttons: dict[str, ttk.Button] = {}
        self.choosing_file = False
        window.dialogs.append(self)
        window.controller.pause("dialog")

    @property
    def text_width(self) -> int:
        return min(self.style.text_px(440), self.winfo_screenwidth() - self.style.px(80))

    def add_buttons(self, commands: Mapping[str, Callable[[], object]], default: str = "") -> None:
        for text, command in commands.items():
            style = "Accent.TButton" if text == default else "TButton"
            self.buttons[text] = ttk.Button(self._button_row, text=text, command=command, style=style)
        self._button_row.hold(list(self.buttons.values()))

    def show(self, focus: tk.Widget, size: tuple[int, int] | None = None) -> None:
        """Centre it over its owner, within the screen. With a `size`, it can be resized."""
        owner, px = self._owner, self.style.px
        self.update_idletasks()
        room = self.winfo_screenwidth() - px(16), self.winfo_screenheight() - px(60)
        if size:
            width, height = (
                min(self.style.text_px(side), most) for side, most in zip(size, room, strict=True)
            )
            self.geometry(f"{width}x{height}")
            self.minsize(width * 5 // 6, min(height, self.style.text_px(size[1] * 5 // 6)))
        else:
            buttons = sum(button.winfo_reqwidth() + px(8) for button in self.buttons.values())
            self._button_row.configure(width=min(buttons, room[0] - px(32)))
            self.update_idletasks()
            width, height = self.winfo_reqwidth(), self.winfo_reqheight()
            self.resizable(False, False)
        x = min(owner.winfo_rootx() + (owner.winfo_width() - width) // 2, self.winfo_vrootwidth() - width)
        y = min(owner.winfo_rooty() + (owner.winfo_height() - height) // 3, room[1] - height)
        self.geometry(f"+{x if owner.winfo_rootx() < 0 else max(0, x)}+{max(0, y)}")
        self.bind("<Visibility>", lambda _: self._take_over(focus))
        self.deiconify()
        focus.focus_set()

    def cancel(self) -> None:
        if not self.choosing_file:
            self.close()

    def close(self) -> None:
        dialogs = self.window.dialogs
        del dialogs[dialogs.index(self) :]  # those above it are its children, and go with it
        self.destroy()
        self._owner.focus_lastfor().focus_force()  # type: ignore[union-attr]
        if self._over:
            self._over.grab_set()
        self.window.controller.pause("dialog", bool(dialogs))

    def _take_over(self, focus: tk.Widget) -> None:
        """A window cannot grab the input until it is on the screen."""
        self.unbind("<Visibility>")
        with suppress(tk.TclError):
            self.grab_set()
        focus.focus_force()


def ask(
    window: "Window",
    title: str,
    question: str,
    answers: Mapping[str, Callable[[], object]],
    *,
    cancel: str = "Cancel",
    over: Dialog | None = None,
    risky: bool = False,
) -> None:
    """Enter gives the first answer, unless it is `risky`."""
    dialog = Dialog(window, title, over=over)
    Paragraph(dialog.body, window.style, question, width=dialog.text_width).pack(anchor="w")

    def answer(action: Callable[[], object]) -> None:
        dialog.close()
        action()

    commands = {text: partial(answer, action) for text, action in answers.items()}
    default = cancel if risky or not answers else next(iter(answers))
    dialog.add_buttons({**commands, cancel: dialog.close}, default)
    dialog.show(dialog.buttons[default])


def tell(window: "Window", title: str, message: str, *, over: Dialog | None = None) -> None:
    ask(window, title, message, {}, cancel="OK", over=over)


def prompt(
    window: "Window",
    title: str,
    question: str,
    text: str,
    parse: Callable[[str], _T],
    use: Callable[[_T], None],
) -> None:
    dialog = Dialog(window, title)
    Paragraph(dialog.body, window.style, question, width=dialog.text_width).pack(anchor="w")
    entry = ttk.Entry(dialog.body, name="answer")
    entry.insert(0, text)
    entry.selection_range(0, "end")
    entry.pack(fill="x", pady=window.style.px(8))
    problem = Paragraph(dialog.body, window.style, name="problem", style="Problem.TLabel")
    problem.pack(fill="x")

    def accept() -> None:
        try:
            value = parse(entry.get())
        except InputError as error:
            problem.say(str(error))
        else:
            dialog.close()
            use(value)

    for key in ("<Return>", "<KP_Enter>"):
        entry.bind(key, lambda _: accept())
    dialog.add_buttons({"Play": accept, "Cancel": dialog.close}, "Play")
    dialog.show(entry)
