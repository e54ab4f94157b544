"""The editor's menus, which are filled each time that they open."""

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk
from typing import Any

from memory_tk.gui.kit.widgets import shown

from .desk import Desk

_ALWAYS_ON = "memory_always_on"  # a Tcl variable; a Python one might be collected on a reader's thread


class Menu(tk.Menu):
    def __init__(
        self, desk: Desk, name: str, fill: Callable[["Menu"], None], parent: tk.Misc | None = None
    ) -> None:
        super().__init__(parent or desk.dialog, name=f"{name}_choices", postcommand=self.fill)
        self._desk, self._fill = desk, fill
        self._name_of_button = name
        self.setvar(_ALWAYS_ON, "yes")
        self._submenus: dict[str, Menu] = {}
        style = desk.dialog.style
        style.colour_menu(self)
        self._tallest = max(6, self.winfo_screenheight() * 2 // 3 // style.text_px(28))

    def button(self, parent: tk.Misc, text: str, style: str = "TMenubutton") -> ttk.Menubutton:
        return ttk.Menubutton(parent, name=self._name_of_button, text=text, menu=self, style=style)

    def fill(self) -> None:
        self._desk.table.commit()
        self.delete(0, "end")
        self._fill(self)

    def item(
        self,
        label: str,
        act: Callable[[], object],
        *,
        enabled: bool = True,
        ticked: bool = False,
        keys: str = "",
    ) -> None:
        count = self.entries
        options: dict[str, Any] = {
            "label": shown(self._desk.dialog.style, label),
            "command": self._desk.action(act),
            "state": "normal" if enabled else "disabled",
            "accelerator": keys,
            "columnbreak": count > 0 and count % self._tallest == 0,
        }
        if ticked:
            self.add_checkbutton(options | {"variable": _ALWAYS_ON, "onvalue": "yes", "offvalue": "yes"})
        else:
            self.add_command(**options)

    def submenu(self, name: str, label: str, fill: Callable[["Menu"], None]) -> None:
        if name not in self._submenus:
            self._submenus[name] = Menu(self._desk, name, fill, self)
        menu = self._submenus[name]
        menu.fill()
        self.add_cascade(label=label, menu=menu, state="normal" if menu.entries else "disabled")

    @property
    def entries(self) -> int:
        last = self.index("end")
        return 0 if last is None else last + 1
