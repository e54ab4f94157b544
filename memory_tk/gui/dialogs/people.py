"""Everyone who has played, with their progress. People are renamed, merged and removed here."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from memory_tk.base.errors import InputError
from memory_tk.base.language import tr
from memory_tk.base.words import fold
from memory_tk.controller.people import EMBLEMS, People, merging_question, removal_question
from memory_tk.controller.records import Records
from memory_tk.game.players import Player, person
from memory_tk.gui.kit.images import Images
from memory_tk.gui.kit.listing import Listing
from memory_tk.gui.kit.widgets import Paragraph, shown
from memory_tk.history import export, stats
from memory_tk.library.bundled_words import theme_name

from . import files
from .dialog import Answer, Dialog, ask, prompt, tell
from .host import Host

_SIZE = 860, 560
_EMBLEMS_A_ROW = 8


class PeopleDialog(Dialog):
    def __init__(self, host: Host, people: People, records: Records, theme: str) -> None:
        super().__init__(host, tr("People"))
        self._people, self._records = people, records
        self._group = records.group()
        themes = self._themes = [None, *self._group.themes]
        names = [shown(self.style, theme_name(name) if name else tr("All themes")) for name in themes]
        self._filter = ttk.Combobox(self.body, name="theme", state="readonly", values=names, width=24)
        self._filter.current(themes.index(theme) if theme in themes else 0)
        self._filter.bind("<<ComboboxSelected>>", lambda _: self._show())
        self._filter.grid(sticky="w")
        self._caption = Paragraph(self.body, self.style, style="Muted.TLabel")
        self._caption.grid(sticky="ew", pady=self.style.px(6))
        self._table, self._hardest = (Listing(self.body, self.style, height=rows) for rows in (3, 2))
        self._table.grid(row=2, sticky="nsew")
        self._hardest.grid(row=3, sticky="nsew", pady=(self.style.px(10), 0))
        self.body.columnconfigure(0, weight=1)
        self.body.rowconfigure(2, weight=3)
        self._names: list[str] = []
        self._of_a_person = [
            self.add_button(label, partial(self._for_chosen, action))
            for label, action in (
                (tr("Rename…"), self._rename),
                (tr("Picture…"), self._choose_emblem),
                (tr("Remove…"), self._remove),
            )
        ]
        self._export_button = self.add_button(tr("Export CSV…"), self._export)
        self.add_button(tr("Close"), self.close, default=True)
        self._show()
        self.show(self._table.tree, size=_SIZE)

    def _show(self, renamed: str = "") -> None:
        """The chosen person stays chosen, or else their place in the table does."""
        at = self._chosen_row()
        name = renamed or (self._names[at] if self._names else "")
        sections = self._group.sections(theme=self._themes[self._filter.current()])
        table = sections[0] if sections else None
        self._names = [row[0] for row in table.rows] if table else []
        self._caption.say(table.covers if table else self._records.trouble or stats.nothing_yet())
        self._table.show(*(table.headings, table.rows) if table else ((), ()))
        if self._names:
            self._choose_row(
                self._names.index(name) if name in self._names else min(at, len(self._names) - 1)
            )
        self._hardest.grid_remove()
        self.body.rowconfigure(3, weight=len(sections[1:]))
        for section in sections[1:]:
            self._hardest.grid()
            self._hardest.show((section.title, *section.headings[1:]), section.rows)
        for button in self._of_a_person:
            button.state(["!disabled" if table else "disabled"])
        self._export_button.state(["!disabled" if self._group.themes else "disabled"])

    def _chosen_row(self) -> int:
        tree = self._table.tree
        return tree.index(tree.selection()[0]) if tree.selection() else 0

    def _choose_row(self, at: int) -> None:
        tree = self._table.tree
        row = tree.get_children()[at]
        tree.selection_set(row)
        tree.focus(row)
        tree.see(row)

    def _for_chosen(self, action: Callable[[Player], None]) -> None:
        if player := self._people.find(self._names[self._chosen_row()]):
            action(player)

    def _change(self, change: Callable[[], None], renamed: str = "") -> None:
        try:
            change()
        except InputError as error:
            tell(self.host, tr("Not saved"), str(error))
        self._group = self._records.group()
        self._show(renamed)

    def _rename(self, old: Player) -> None:
        def use(new: Player) -> None:
            rename = partial(self._change, partial(self._people.rename, old, new.name), new.label)
            if (other := self._people.find(new.name)) and fold(other.name) != fold(old.name):
                ask(
                    self.host,
                    tr("People"),
                    merging_question(old, other),
                    Answer(tr("Join them"), rename),
                    risky=True,
                )
            else:
                rename()

        question = tr(
            "The new name of {name}. To join two people, give one the other's name.", name=old.label
        )
        prompt(self.host, tr("People"), question, old.label, person, use)

    def _remove(self, player: Player) -> None:
        remove = Answer(tr("Remove"), partial(self._change, partial(self._people.remove, player)))
        ask(self.host, tr("People"), removal_question(player), remove, risky=True)

    def _choose_emblem(self, player: Player) -> None:
        dialog = Dialog(self.host, player.label)
        images, side, buttons = Images(dialog), self.style.px(56), []
        (current,) = self._people.emblems((player,))

        def choose(emblem: str) -> None:
            dialog.close()
            self._change(partial(self._people.set_emblem, player, emblem))

        def paint(button: ttk.Button, emblem: str) -> None:
            if button.winfo_exists():
                kept[emblem] = images.get(button, emblem, side, side, partial(paint, button, emblem))
                button.configure(image=kept[emblem] or "")

        kept: dict[str, tk.PhotoImage | None] = {}
        for at, emblem in enumerate(EMBLEMS):
            buttons.append(
                ttk.Button(dialog.body, padding=0, command=dialog.guarded(partial(choose, emblem)))
            )
            buttons[-1].configure(style="Accent.TButton" if emblem == current else "TButton")
            buttons[-1].grid(
                row=at // _EMBLEMS_A_ROW, column=at % _EMBLEMS_A_ROW, padx=2, pady=2, sticky="nsew"
            )
            paint(buttons[-1], emblem)
        dialog.body.columnconfigure(tuple(range(_EMBLEMS_A_ROW)), minsize=side + self.style.px(14))
        dialog.body.rowconfigure((0, 1), minsize=side + self.style.px(14))
        dialog.add_button(tr("Cancel"), dialog.close)
        dialog.bind("<Destroy>", lambda _: kept.clear(), add=True)  # which keeps them for as long as it lives
        dialog.show(buttons[EMBLEMS.index(current) if current in EMBLEMS else 0])

    def _export(self) -> None:
        learners = self._group.learners(theme=self._themes[self._filter.current()])
        files.save(self, "memory-progress.csv", export.of_progress(learners).as_csv)
