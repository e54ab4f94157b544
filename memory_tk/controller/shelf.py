"""Saves, renames and deletes the player's own themes, and keeps the history and the table in step."""

from collections.abc import Callable

from memory_tk.base.words import fold
from memory_tk.game.settings import Settings
from memory_tk.history.store import Store
from memory_tk.library import catalog, earlier, own_themes
from memory_tk.model import Theme

from .choices import Choices
from .turns import Turns


class Shelf:
    def __init__(self, store: Store, choices: Choices, turns: Turns, deal_again: Callable[[], None]) -> None:
        self._store, self._choices, self._turns = store, choices, turns
        self._deal_again = deal_again

    def save(self, theme: Theme, *, instead_of: str = "") -> Theme:
        """Replaces any theme of its name. If `instead_of` names another, that one is renamed."""
        saved = own_themes.save(theme, replace=True)
        if instead_of and fold(instead_of) != fold(saved.name):
            own_themes.remove(instead_of)
        self._changed(instead_of or saved.name, saved)
        return saved

    def delete(self, name: str) -> None:
        self._changed(own_themes.remove(name), None)

    def restore(self, version: earlier.Version) -> str:
        name = own_themes.restore(version)
        self._changed(name, catalog.load(name))
        return name

    def _changed(self, name: str, theme: Theme | None) -> None:
        """A game that has begun goes on with its old cards. Learn follows the list at once."""
        on_table = self._turns.setup.theme == name
        if theme and theme.name != name:
            self._store.rename_theme(name, new := theme.name)
            if on_table:
                self._turns.relabel(lambda setup: setup._replace(theme=new))
        if name == self._choices.settings.theme:
            self._choices.choose(theme=theme or catalog.load(Settings().theme))
        if on_table and (self._turns.tutor or not self._turns.begun):
            self._deal_again()
