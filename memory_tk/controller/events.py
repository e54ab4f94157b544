"""How the controller's parts reach whoever listens: a view, the voice, or each other."""

from collections.abc import Callable
from enum import Enum, auto

from memory_tk.storage.store import Store


class Change(Enum):
    """The kinds of event that listeners are told of."""

    DEALT = auto()
    PLAYED = auto()  # a card was flipped, or an answer typed
    TURNED_BACK = auto()  # a miss, or a preview
    HINTED = auto()  # after a pause; a hint that comes with a flip is part of PLAYED
    PAUSED = auto()  # or no longer paused
    SETTINGS = auto()
    NOTICE = auto()
    TICK = auto()


Listener = Callable[[Change], None]


class Events:
    """The list of listeners, and the notices that wait to be shown."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._listeners: list[Listener] = []
        self._after_the_views: list[Listener] = []
        self._notices: list[str] = []

    def listen(self, listener: Listener) -> None:
        """Listeners are called in the order in which they came."""
        self._listeners.append(listener)

    def stop_listening(self, listener: Listener) -> None:
        self._listeners = [other for other in self._listeners if other != listener]

    def listen_last(self, listener: Listener) -> None:
        """For work that must not hold up the drawing of a card."""
        self._after_the_views.append(listener)

    def emit(self, change: Change) -> None:
        for listener in (*self._listeners, *self._after_the_views):
            listener(change)

    def add_notices(self, *sentences: str) -> None:
        """They wait for a view to take them, which it does at the next change."""
        self._notices += sentences

    def report_storage_problems(self) -> None:
        if notices := self._store.take_notices():
            self.add_notices(*notices)
            self.emit(Change.NOTICE)

    def take_notices(self) -> list[str]:
        notices, self._notices = self._notices + self._store.take_notices(), []
        return notices

    def close(self) -> None:
        self._listeners, self._after_the_views = [], []
