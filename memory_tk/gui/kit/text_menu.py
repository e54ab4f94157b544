"""The right-click menu of every text box, those in Tk's own dialogs included."""

import tkinter as tk
from functools import partial
from typing import Any

from memory_tk.base.language import tr

from .style import Style


def add_to_text_boxes(style: Style) -> None:
    menu = tk.Menu(style.root, name="text_menu")
    for kind in ("TEntry", "TCombobox", "TSpinbox", "Entry", "Text"):
        style.root.bind_class(kind, "<<ContextMenu>>", partial(_post, style, menu, at_pointer=True))
        for key in ("<Shift-F10>", "<Menu>") if style.x11 else ("<Shift-F10>",):
            style.root.bind_class(kind, key, partial(_post, style, menu, at_pointer=False))


def _post(style: Style, menu: tk.Menu, event: "tk.Event[Any]", *, at_pointer: bool) -> str:
    call, box = style.root.tk.call, str(event.widget)

    def send(editing: str) -> None:
        if call("winfo", "exists", box):
            call("focus", box)
            call("event", "generate", box, editing)

    call("focus", box)
    menu.delete(0, "end")
    style.colour_menu(menu)
    entries = (
        (tr("Cut"), "<<Cut>>"),
        (tr("Copy"), "<<Copy>>"),
        (tr("Paste"), "<<Paste>>"),
        (tr("Select all"), "<<SelectAll>>"),
    )
    is_fixed = str(call(box, "cget", "-state")) != "normal"
    for label, editing in entries:
        is_off = is_fixed and editing in ("<<Cut>>", "<<Paste>>")
        menu.add_command(
            label=label, command=partial(send, editing), state="disabled" if is_off else "normal"
        )
    corner = (int(call("winfo", side, box)) + style.px(16) for side in ("rootx", "rooty"))
    x, y = (event.x_root + 1, event.y_root + 1) if at_pointer else corner
    menu.tk_popup(x, y)
    return "break"
