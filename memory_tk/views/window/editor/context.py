"""What the parts of the editor share: the list, its table, its name, the message line and a kind of menu."""

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk
from typing import Any

from memory_tk.base.errors import InputError
from memory_tk.base.language import joined, tr
from memory_tk.base.safe_text import shorten
from memory_tk.library import theme_index
from memory_tk.views.window.dialogs.dialog import Dialog
from memory_tk.views.window.widgets.basic import Paragraph, drawable, script_warnings

from .cutting import Cut
from .document import Document
from .table import EditorTable

_LONGEST_MESSAGE = 400
_ROWS_JUDGED = 50  # for their scripts, at every change

_ALWAYS_ON = "memory_always_on"  # a Tcl variable; a Python one might be collected on a reader's thread


class EditorContext:
    """What the parts of the editor share."""

    def __init__(self, dialog: Dialog, name: ttk.Entry, changed: Callable[[], None]) -> None:
        self.dialog, self.name = dialog, name
        self.document = Document(changed)
        self.table = EditorTable(dialog, self.document, self.complain)
        self.footer = ttk.Frame(dialog.body)
        self._summary = Paragraph(self.footer, dialog.style, name="summary")
        self._summary.grid(row=0, column=0, sticky="ew")
        self.footer.columnconfigure(0, weight=1)
        self._given_name = ""
        self.opened: list[str] = []  # the person's own files, which are never written
        self.cuts: dict[str, Cut] = {}  # how each turned or cropped copy was made

    def action(self, act: Callable[[], object]) -> Callable[[], None]:
        """For any control of the editor: what is being typed goes into the list first."""

        def run() -> None:
            try:
                if self.table.commit():
                    act()
            except InputError as error:
                self.complain(error)

        return self.dialog.guarded(run)

    def say(self, *sentences: str, in_doubt: bool = False) -> None:
        """It follows the count of pairs, until the list next changes. Large text must leave room for the table."""
        words = (side.text for row in self.document.rows[:_ROWS_JUDGED] for side in row.pair)
        sentences += tuple(script_warnings(self.dialog.style, words))
        message = shorten(joined(*sentences), round(_LONGEST_MESSAGE / self.dialog.style.zoom**2))
        self._show(joined(*self.document.survey.summary(), message), "TLabel" if in_doubt else "Quiet.TLabel")

    def complain(self, error: InputError) -> None:
        self._show(shorten(error.text, _LONGEST_MESSAGE), "Problem.TLabel")

    def _show(self, text: str, style: str) -> None:
        self._summary.configure(style=style)
        self._summary.say(text.strip())

    def set_name(self, name: str) -> None:
        self._given_name = name
        self.name.delete(0, "end")
        self.name.insert(0, name)

    def suggest_name(self, name: str = "") -> None:
        """One that no theme has, in place of a name that the person has not chosen."""
        if self.name.get() in ("", self._given_name):
            stem = shorten(name or tr("My list"), theme_index.LONGEST_NAME - 3)
            taken = {entry.name.casefold() for entry in theme_index.entries()}
            names = (f"{stem} {number}" if number > 1 else stem for number in range(1, len(taken) + 2))
            self.set_name(next(name for name in names if name.casefold() not in taken))


class EditorMenu(tk.Menu):
    """A menu of the editor, filled each time that it opens."""

    def __init__(
        self,
        context: EditorContext,
        name: str,
        fill: Callable[["EditorMenu"], None],
        parent: tk.Misc | None = None,
    ) -> None:
        super().__init__(parent or context.dialog, name=f"{name}_choices", postcommand=self.fill)
        self._context, self._fill = context, fill
        self._name_of_button = name
        self.setvar(_ALWAYS_ON, "yes")
        self._submenus: dict[str, EditorMenu] = {}
        style = context.dialog.style
        style.colour_menu(self)
        self._tallest = max(6, self.winfo_screenheight() * 2 // 3 // style.text_px(28))

    def button(self, parent: tk.Misc, text: str, style: str = "TMenubutton") -> ttk.Menubutton:
        return ttk.Menubutton(parent, name=self._name_of_button, text=text, menu=self, style=style)

    def fill(self) -> None:
        self._context.table.commit()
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
            "label": drawable(self._context.dialog.style, label),
            "command": self._context.action(act),
            "state": "normal" if enabled else "disabled",
            "accelerator": keys,
            "columnbreak": count > 0 and count % self._tallest == 0,
        }
        if ticked:
            self.add_checkbutton(options | {"variable": _ALWAYS_ON, "onvalue": "yes", "offvalue": "yes"})
        else:
            self.add_command(**options)

    def submenu(self, name: str, label: str, fill: Callable[["EditorMenu"], None]) -> None:
        if name not in self._submenus:
            self._submenus[name] = EditorMenu(self._context, name, fill, self)
        menu = self._submenus[name]
        menu.fill()
        self.add_cascade(label=label, menu=menu, state="normal" if menu.entries else "disabled")

    @property
    def entries(self) -> int:
        last = self.index("end")
        return 0 if last is None else last + 1
