"""The theme editor: from a file, a paste or typing to a game, and the care of one's own themes."""

import os
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from memory_tk.base.errors import InputError
from memory_tk.base.words import fold
from memory_tk.controller.shelf import Shelf
from memory_tk.gui.dialogs import files
from memory_tk.gui.dialogs.dialog import Answer, Dialog, ask
from memory_tk.gui.dialogs.host import Host
from memory_tk.gui.kit.widgets import Flow, shown
from memory_tk.library import catalog, own_themes, theme_file
from memory_tk.model import Theme

from .pane import ListPane


class Editor(Dialog):
    def __init__(self, host: Host, shelf: Shelf, play: Callable[[Theme], None]) -> None:
        super().__init__(host, "Theme editor")
        self._shelf = shelf
        self._play = play
        self._editing = ""  # the saved theme that this list will replace
        self._original = ""  # the person's own file, which is never written
        gap = self.style.px(8)

        top = Flow(self.body, gap)
        top.pack(fill="x", pady=(0, gap))
        self._themes = ttk.Combobox(top, name="themes", state="readonly", width=18)
        self._themes.bind("<<ComboboxSelected>>", lambda _: self._pick_theme())
        openers = {"Open a file…": files.to_open, "Open a picture folder…": files.folder_to_open}
        buttons = [
            ttk.Button(top, text=text, command=partial(self._browse, ask)) for text, ask in openers.items()
        ]
        top.hold([self._themes, *buttons])
        self.pane = ListPane(self.body, self.style)
        naming = ttk.Frame(self.body)
        naming.pack(side="bottom", fill="x", pady=(gap, 0))
        self.pane.pack(fill="both", expand=True)
        ttk.Label(naming, text="Name", font="Strong").pack(side="left", padx=(0, gap))
        self.name = ttk.Entry(naming, name="name")
        self.name.pack(fill="x")
        self.name.bind("<Return>", lambda _: self._save(self._close_and_play))

        self.add_button("Save and play", partial(self._save, self._close_and_play), default=True)
        self.add_button("Save", partial(self._save, self._saved))
        self.add_button("Export…", partial(self.pane.read, self._export))
        self._delete_button = self.add_button("Delete…", self._ask_to_delete)
        self.add_button("Close", self.cancel)
        self._start("", "My list")
        self.show(self.pane.text, size=(880, 620))

    def open_theme(self, name: str) -> None:
        """One's own theme is edited in place. A bundled list starts a copy."""
        entry = catalog.find(name)
        if entry and entry.own:
            self._start(entry.path, entry.name, editing=entry.name)
        elif entry and entry.path.endswith(".txt"):
            self._start(entry.path, f"My {entry.name.lower()}")
        else:
            self.pane.complain(f"{name} cannot be edited. Make a theme of your own here.", is_problem=False)

    def open_path(self, path: str) -> None:
        self._start(path, catalog.name_for(path))
        self._original = path

    def cancel(self) -> None:
        self._keep_work(self.close)

    def _start(self, path: str, name: str, *, editing: str = "") -> None:
        self._original = ""
        self.pane.open(path)
        self.name.delete(0, "end")
        self.name.insert(0, name)
        self._set_editing(editing)

    def _set_editing(self, name: str) -> None:
        self._editing = name
        self._own = [entry.name for entry in catalog.entries() if entry.own]
        self._themes.configure(values=["A new theme", *(shown(self.style, own) for own in self._own)])
        self._themes.current(self._own.index(name) + 1 if name in self._own else 0)
        self._delete_button.state(["!disabled" if name else "disabled"])

    def _keep_work(self, then: Callable[[], None]) -> None:
        if self.pane.typed:
            answers = Answer("Save", partial(self._save, lambda _: then())), Answer("Discard", then)
            ask(
                self.host,
                "Theme editor",
                "Your list is not saved. Save it?",
                *answers,
                cancel="Keep editing",
            )
        else:
            then()

    def _pick_theme(self) -> None:
        name = ["", *self._own][self._themes.current()]
        self._set_editing(self._editing)
        self._keep_work(partial(self.open_theme, name) if name else partial(self._start, "", "My list"))

    def _browse(self, choose: Callable[[Dialog], str]) -> None:
        if path := choose(self):
            self._keep_work(partial(self.open_path, path))

    def _save(self, then: Callable[[Theme], None]) -> None:
        self.pane.read(partial(self._name_and_save, then))

    def _name_and_save(self, then: Callable[[Theme], None], theme: Theme) -> None:
        try:
            theme = theme._replace(name=own_themes.check_name(self.name.get()))
        except InputError as error:
            self.pane.complain(str(error))
            self.name.focus_set()
            return
        other = catalog.find(theme.name)
        if other and other.name != self._editing:
            question = f"You already have a theme called {other.name}. Replace it?"
            ask(
                self.host,
                "Theme editor",
                question,
                Answer("Replace", partial(self._rename_or_add, then, theme)),
                risky=True,
            )
        else:
            self._rename_or_add(then, theme)

    def _rename_or_add(self, then: Callable[[Theme], None], theme: Theme) -> None:
        write, old = partial(self._write, then, theme), self._editing
        if old and fold(old) != fold(theme.name):
            question = f"Keep {old} as it was and add {theme.name}, or rename it?"
            answers = Answer("Keep both", partial(write, "")), Answer("Rename", partial(write, old))
            ask(self.host, "Theme editor", question, *answers)
        else:
            write(old)

    def _write(self, then: Callable[[Theme], None], theme: Theme, old: str) -> None:
        try:
            saved = self._shelf.save(theme, instead_of=old)
        except InputError as error:
            self.pane.complain(str(error))
            return
        self.pane.typed = False
        then(saved)

    def _saved(self, theme: Theme) -> None:
        # From here on the saved copy is edited: the file on show may just have been renamed.
        self.pane.leave_file(os.path.dirname(theme.pairs[0].first.picture))
        self._set_editing(theme.name)
        self.pane.complain(
            f"{theme.name} is saved. You will find it in the menu of themes.", is_problem=False
        )

    def _close_and_play(self, theme: Theme) -> None:
        self.close()
        self._play(theme)

    def _export(self, theme: Theme) -> None:
        if theme.has_pictures:
            self.pane.complain(
                f"Pictures do not fit in a plain file. To share them, copy the folder {self.pane.path}."
            )
            return
        name = (
            "".join(letter for letter in self.name.get() if letter.isalnum() or letter in " -") or "My list"
        )
        if path := files.save(
            self,
            f"{name}.txt",
            lambda: theme_file.write(theme),
            spare=self._original,
        ):
            self.pane.complain(f"The list was exported to {path}.", is_problem=False)

    def _ask_to_delete(self) -> None:
        question = f"Delete the theme {self._editing}? The games played with it stay in the statistics."
        ask(self.host, "Delete theme", question, Answer("Delete", self._delete), risky=True)

    def _delete(self) -> None:
        try:
            self._shelf.delete(self._editing)
        except InputError as error:
            self.pane.complain(str(error))
        else:
            self._start("", "My list")
