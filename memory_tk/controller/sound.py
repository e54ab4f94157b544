"""Listens to the game as a view does, and has it sounded. While sound is off, nothing more is loaded."""

from enum import Enum, auto
from typing import TYPE_CHECKING

from memory_tk.base.language import tr
from memory_tk.game.settings import Choose, Sound

from .choices import Choices
from .news import Change, News
from .timing import Clock
from .turns import Turns

if TYPE_CHECKING:
    from .announcer import Announcer


class Hint(Enum):
    """For a deal with cards that are only sounds. Each view words it with its own controls."""

    TURN_ON = auto()
    LISTEN = auto()


class SoundControl:
    def __init__(self, turns: Turns, choices: Choices, news: News, clock: Clock, *, ticks: bool) -> None:
        self._turns, self._choices, self._news, self._clock = turns, choices, news, clock
        self._ticks = ticks
        self._announcer: Announcer | None = None
        self._could_not_start = False
        self._hinted: set[Hint] = set()
        news.listen_last(self._changed)

    @property
    def is_on(self) -> bool:
        return self._choices.settings.sound is not Sound.OFF

    def toggle(self) -> None:
        self._choices.choose(Choose.sound(Sound.OFF if self.is_on else Sound.SPEECH))

    def listen_to(self, position: int) -> bool:
        """Sound a card that is in view, without picking it. False if there is nothing to hear."""
        faces = self._turns.table.faces
        face = faces[position] if 0 <= position < len(faces) else None
        return bool(face and self._announcer and self._announcer.repeat(face))

    def take_hint(self) -> Hint | None:
        """Each is given once."""
        hint = Hint.LISTEN if self.is_on else Hint.TURN_ON
        applies = hint is Hint.TURN_ON or self._turns.setup.mode.face_up or self._turns.setup.mode.previews
        if hint in self._hinted or not (applies and self._turns.deck.needs_sound):
            return None
        self._hinted.add(hint)
        return hint

    def close(self) -> None:
        if self._announcer:
            self._announcer.close()

    def _changed(self, change: Change) -> None:
        if self.is_on and not (self._announcer or self._could_not_start):
            from .announcer import Announcer

            try:
                self._announcer = Announcer(
                    self._turns, self._choices, self._news, self._clock, ticks=self._ticks
                )
            except OSError as error:
                self._could_not_start = True
                self._news.note(
                    tr("Sound could not start ({cause}). Check that the disk has room.", cause=error.strerror)
                )
                self._news.tell(Change.NOTICE)
        if self._announcer:
            self._announcer.changed(change)
