"""The menus behind the toolbar's buttons: theme, mode, size and delay."""

import tkinter as tk
from collections.abc import Callable, Mapping
from functools import partial
from itertools import groupby
from typing import Any, TypeVar

from memory_tk.base.language import tr
from memory_tk.controller.controller import Controller
from memory_tk.game.settings import ALL, AUTO, LARGE, MEDIUM, SMALL, Field, Fields, Size, Update
from memory_tk.library import theme_index
from memory_tk.library.bundled_translations import theme_name
from memory_tk.library.theme_index import ThemeKind
from memory_tk.model import Mode
from memory_tk.views.window.actions import Actions
from memory_tk.views.window.widgets.menus import ChoiceMenu
from memory_tk.views.window.widgets.style import Style

_T = TypeVar("_T")
_USUAL_SIZES = (
    Size(2, 2),
    Size(2, 3),
    Size(2, 4),
    Size(2, 5),
    Size(3, 4),
    SMALL,
    Size(4, 5),
    Size(4, 6),
    MEDIUM,
    LARGE,
)


class ToolbarMenus:
    """The menus that choose the next game."""

    def __init__(self, style: Style, controller: Controller, actions: Actions) -> None:
        self._style, self._controller, self._actions = style, controller, actions
        self.fillers: dict[Field[Any], Callable[[ChoiceMenu], None]] = {
            Fields.theme: self._themes,
            Fields.mode: self._modes,
            Fields.size: self._sizes,
            Fields.delay: self._delays,
        }

    def _add_options(
        self, menu: ChoiceMenu, field: Field[_T], labels: Mapping[_T, str], act: Callable[[Update], None]
    ) -> None:
        def choose(value: _T) -> None:
            self._actions.guarded(partial(act, field(value)))()

        menu.add_choices(labels, self._in_force(field), choose)

    def _in_force(self, field: Field[Any]) -> Any:
        """A theme that is too small for the chosen board is dealt whole."""
        value = field.of(self._controller.settings)
        return (
            ALL
            if field is Fields.size and 2 * value.pairs > len(self._controller.game.table.faces)
            else value
        )

    def _add_more(self, menu: tk.Menu, label: str, action: Callable[[], None]) -> None:
        menu.add_separator()
        menu.add_command(label=label, command=self._actions.guarded(action))

    def _themes(self, menu: ChoiceMenu) -> None:
        headings = {
            ThemeKind.WORDS: tr("Words"),
            ThemeKind.PICTURES: tr("Pictures"),
            ThemeKind.OWN: tr("Your own"),
        }
        for kind, entries in groupby(theme_index.entries(), lambda entry: entry.kind):
            if menu.index("end") is not None:
                menu.add_separator()
            menu.add_command(label=headings[kind], state="disabled")
            names = {entry.name: theme_name(entry.name) for entry in entries}
            self._add_options(menu, Fields.theme, names, self._actions.play_with)
        self._add_more(
            menu, tr("Your own words or pictures…"), partial(self._actions.open_editor, current_theme=False)
        )

    def _modes(self, menu: ChoiceMenu) -> None:
        labels = {
            Mode.CLASSIC: tr("Classic: face down"),
            Mode.PREVIEW: tr("Preview: look first"),
            Mode.SPLIT: tr("Split: one from each half"),
            Mode.OPEN: tr("Open: all face up"),
            Mode.LEARN: tr("Learn: a list, day by day"),
        }
        self._add_options(menu, Fields.mode, labels, self._actions.play_with)

    def _sizes(self, menu: ChoiceMenu) -> None:
        capacity = self._controller.preferences.load_theme().capacity
        sizes = sorted({*_USUAL_SIZES, self._controller.settings.size}, key=lambda size: (size.pairs, size))
        labels = {
            size: tr(
                "{rows} × {columns}, {cards} cards",
                rows=size.rows,
                columns=size.columns,
                cards=2 * size.pairs,
            )
            for size in sizes
            if 0 < size.pairs <= capacity
        }
        self._add_options(
            menu,
            Fields.size,
            {AUTO: tr("Grows with you"), **labels, ALL: tr("The whole theme")},
            self._actions.play_with,
        )
        self._add_more(menu, tr("Custom…"), self._actions.custom_size)

    def _delays(self, menu: ChoiceMenu) -> None:
        labels = {
            2.0: tr("2 s Fast"),
            4.0: tr("4 s Moderate"),
            6.0: tr("6 s Slow"),
            None: tr("Until I go on"),
        }
        self._add_options(menu, Fields.delay, labels, self._actions.set)
