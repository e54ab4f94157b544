"""What the views may ask of the history."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from memory_tk.base.errors import InputError
from memory_tk.base.language import tr
from memory_tk.history.store import Store

from . import timing

if TYPE_CHECKING:
    from memory_tk.history.group import Group
    from memory_tk.history.stats import History


def clearing_question() -> str:
    return tr(
        "Delete every stored game, record and all progress in Learn, for all players? This cannot be undone."
    )


class Records:
    def __init__(self, store: Store, cleared: Callable[[], None] = lambda: None) -> None:
        self._store, self._cleared = store, cleared

    @property
    def trouble(self) -> str:
        """Why nothing is being saved; empty while all is well."""
        return self._store.trouble

    def take_notices(self) -> list[str]:
        """Of damaged games met while reading the history."""
        return self._store.take_notices()

    def history(self) -> "History":
        from memory_tk.history.stats import History

        return History(self._store)

    def group(self) -> "Group":
        from memory_tk.history.group import Group

        return Group(self._store, timing.today())

    def clear(self) -> None:
        if not self._store.clear_history():
            raise InputError(self._store.trouble)
        self._cleared()
