"""The dialogs about people: who sits at the table, and everyone's progress."""

from collections.abc import Callable
from functools import partial
from tkinter import ttk

from memory_tk.base.errors import InputError
from memory_tk.base.language import tr
from memory_tk.controller.history_queries import HistoryQueries
from memory_tk.controller.people import People, removal_question
from memory_tk.game.players import MOST_SEATS, Level, Player, computer, person, seated
from memory_tk.game.settings import Fields, TakeTurns, Update
from memory_tk.library.bundled_translations import theme_name
from memory_tk.storage import exports, statistics
from memory_tk.views.window.widgets.basic import Paragraph, TextTable, drawable
from memory_tk.views.window.widgets.choices import Segments, style_choices

from . import file_dialogs
from .dialog import Dialog, DialogChoice, ask, prompt, tell
from .faces import choose_emblem
from .modal_stack import ModalStack
from .settings_dialog import take_turns_row

_SIZE = 860, 560


class PlayersDialog(Dialog):
    """The dialog that seats one to four players."""

    def __init__(
        self,
        modals: ModalStack,
        players: tuple[Player, ...],
        known: list[Player],
        take_turns: TakeTurns,
        use: Callable[[tuple[Player, ...], Update], None],
    ) -> None:
        super().__init__(modals, tr("Players"))
        self._use, self._take_turns = use, take_turns
        self._offered = {player.label: player for player in (*known, *players, *map(computer, Level))}
        self._seats: list[ttk.Combobox] = []
        self.add_text(
            tr("Type a name for each seat, or choose a person or the computer. An empty seat stays free.")
        )
        rows, gap = ttk.Frame(self.body), self.style.px(4)
        rows.pack(fill="x", pady=2 * gap)
        rows.columnconfigure(1, weight=1)
        for seat in range(MOST_SEATS):
            ttk.Label(rows, text=str(seat + 1), font="Strong").grid(row=seat, column=0, padx=(0, 2 * gap))
            box = ttk.Combobox(rows, name=f"name{seat + 1}", values=["", *self._offered])
            box.grid(row=seat, column=1, sticky="ew", pady=gap)
            if seat < len(players):
                level = players[seat].level
                box.set((computer(level) if level else players[seat]).label)
            modals.keyboard.on_press(box, self.guarded(self._accept))
            self._seats.append(box)
        label, field, choices, _ = take_turns_row()
        style_choices(self.style)
        self.add_text(label)
        rule = Segments(self.body, self.style, field.name, choices, take_turns, self._choose_rule)
        rule.pack(fill="x", pady=gap)
        self._problem = Paragraph(self.body, self.style, name="problem", style="Problem.TLabel")
        self._problem.pack(fill="x")
        self.add_button(tr("Play"), self._accept, default=True)
        self.add_button(tr("Cancel"), self.close)
        self._seats[0].selection_range(0, "end")
        self.show(self._seats[0])

    def _choose_rule(self, take_turns: TakeTurns) -> None:
        self._take_turns = take_turns

    def _accept(self) -> None:
        names = filter(None, (box.get().strip() for box in self._seats))
        try:
            players = seated(self._offered.get(name) or person(name) for name in names)
        except InputError as error:
            self._problem.say(str(error))
        else:
            self.close()
            self._use(players, Fields.take_turns(self._take_turns))


class PeopleDialog(Dialog):
    """The dialog that lists everyone's progress, and renames, joins and removes people."""

    def __init__(self, modals: ModalStack, people: People, queries: HistoryQueries, theme: str) -> None:
        super().__init__(modals, tr("People"))
        self._people, self._queries = people, queries
        self._report = queries.progress_report()
        themes = self._themes = [None, *self._report.themes]
        names = [drawable(self.style, theme_name(name) if name else tr("All themes")) for name in themes]
        self._filter = ttk.Combobox(self.body, name="theme", state="readonly", values=names, width=24)
        self._filter.current(themes.index(theme) if theme in themes else 0)
        self._filter.bind("<<ComboboxSelected>>", lambda _: self._show())
        self._filter.grid(sticky="w")
        self._caption = Paragraph(self.body, self.style, style="Muted.TLabel")
        self._caption.grid(sticky="ew", pady=self.style.px(6))
        self._table, self._hardest = (TextTable(self.body, self.style, height=rows) for rows in (3, 2))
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
        sections = self._report.sections(theme=self._themes[self._filter.current()])
        table = sections[0] if sections else None
        self._names = [row[0] for row in table.rows] if table else []
        self._caption.say(table.covers if table else self._queries.trouble or statistics.nothing_yet())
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
        self._export_button.state(["!disabled" if self._report.themes else "disabled"])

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
            tell(self.modals, tr("Not saved"), str(error))
        self._report = self._queries.progress_report()
        self._show(renamed)

    def _rename(self, old: Player) -> None:
        def use(new: Player) -> None:
            rename = partial(self._change, partial(self._people.rename, old, new.name), new.label)
            if question := self._people.merging_question(old, new):
                ask(self.modals, tr("People"), question, DialogChoice(tr("Join them"), rename), risky=True)
            else:
                rename()

        question = tr(
            "The new name of {name}. To join two people, give one the other's name.", name=old.label
        )
        prompt(self.modals, tr("People"), question, old.label, person, use)

    def _remove(self, player: Player) -> None:
        remove = DialogChoice(tr("Remove"), partial(self._change, partial(self._people.remove, player)))
        ask(self.modals, tr("People"), removal_question(player), remove, risky=True)

    def _choose_emblem(self, player: Player) -> None:
        def use(emblem: str) -> None:
            self._change(partial(self._people.set_emblem, player, emblem))

        choose_emblem(self.modals, player.label, self._people.emblems((player,))[0], use)

    def _export(self) -> None:
        learners = self._report.learners(theme=self._themes[self._filter.current()])
        file_dialogs.save(self, "memory-progress.csv", exports.of_progress(learners).as_csv)
