"""What the parts of the editor share: the list, its table, its name and the line that reports on them."""

from collections.abc import Callable
from tkinter import ttk

from memory_tk.base.errors import InputError
from memory_tk.base.language import tr
from memory_tk.base.words import shorten
from memory_tk.gui.dialogs.dialog import Dialog
from memory_tk.gui.kit.widgets import Paragraph, script_warnings
from memory_tk.library import catalog

from .document import Document
from .table import Table

_LONGEST_MESSAGE = 400
_ROWS_JUDGED = 50  # for their scripts, at every change


class Desk:
    def __init__(self, dialog: Dialog, name: ttk.Entry, changed: Callable[[], None]) -> None:
        self.dialog, self.name = dialog, name
        self.document = Document(changed)
        self.table = Table(dialog, self.document, self.complain)
        self.footer = ttk.Frame(dialog.body)
        self._summary = Paragraph(self.footer, dialog.style, name="summary")
        self._summary.grid(row=0, column=0, sticky="ew")
        self.footer.columnconfigure(0, weight=1)
        self._given_name = ""
        self.opened: list[str] = []  # the person's own files, which are never written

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
        news = shorten(" ".join(sentences), round(_LONGEST_MESSAGE / self.dialog.style.zoom**2))
        self._show(
            " ".join([*self.document.survey.summary(), news]), "TLabel" if in_doubt else "Quiet.TLabel"
        )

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
            stem = shorten(name or tr("My list"), catalog.LONGEST_NAME - 3)
            taken = {entry.name.casefold() for entry in catalog.entries()}
            names = (f"{stem} {number}" if number > 1 else stem for number in range(1, len(taken) + 2))
            self.set_name(next(name for name in names if name.casefold() not in taken))
