"""Sounds each change of the game, and explains once whatever cannot be heard."""

import math
import sys
from typing import Any

from memory_tk.base.errors import InputError
from memory_tk.base.language import tr
from memory_tk.game.settings import Sound
from memory_tk.model import Face, Theme
from memory_tk.system.sound.effects import Effect
from memory_tk.system.sound.speaker import Cue, Lack, Speaker, Trouble, Word

from . import cues
from .choices import Choices
from .news import Change, News
from .timing import Clock
from .turns import BOT_PACE, Turns

_LOOK_AGAIN = 0.25
_NO_LANGUAGE = Trouble(Lack.VOICE)


class Announcer:
    """With `ticks`, trouble is told as it happens. Without, it waits for the next change."""

    def __init__(self, turns: Turns, choices: Choices, news: News, clock: Clock, *, ticks: bool) -> None:
        self._turns, self._choices, self._news, self._clock = turns, choices, news, clock
        self._ticks = ticks
        self._speaker = Speaker()
        self._level = Sound.OFF
        self._theme: Theme | None = None
        self._language_of: cues.LanguageOf | None = None
        self._explained: set[Trouble] = set()
        self._last_flip = -math.inf
        self._round_ended = False
        self._timer: Any = None

    def changed(self, change: Change) -> None:
        level, before = self._choices.settings.sound, self._level
        self._level = level
        if level is Sound.OFF:
            self._speaker.stop()
            return
        if change in (Change.DEALT, Change.SETTINGS):
            self._follow_theme()
        if change is Change.FLIPPED:
            self._flipped()
        elif change is Change.DEALT:
            self._dealt()
        elif change is Change.SETTINGS and level is not before:
            self._play([Effect.MATCH])  # so that one can hear that it works, and how loud it is
        elif change is Change.PAUSED and self._turns.paused:
            self._speaker.stop()
        if change in (Change.DEALT, Change.FLIPPED, Change.SETTINGS):
            self._explain(self._speaker.take_troubles())

    def repeat(self, face: Face) -> bool:
        heard = [] if self._level is Sound.OFF else cues.of_cards([face], self._language_of)
        if heard:
            self._play(heard)
        return bool(heard)

    def close(self) -> None:
        self._cancel_timer()
        self._speaker.close()

    def _follow_theme(self) -> None:
        if self._level is not Sound.SPEECH:
            self._theme = self._language_of = None
            return
        self._speaker.find_voices()
        name = self._turns.setup.theme
        try:
            theme = self._choices.theme_called(name)
        except InputError:  # a resumed game can outlast its theme
            theme = Theme(name, ())
        if theme is not self._theme:
            self._theme, self._language_of = theme, cues.languages_of(theme)

    def _flipped(self) -> None:
        turns, now = self._turns, self._clock.now()
        hurried = bool(turns.player.level) and now - self._last_flip < BOT_PACE / 2
        self._last_flip, self._round_ended = now, bool(turns.tutor) and turns.table.finished
        if not hurried:
            self._play(cues.of_flip(turns.table, self._language_of, ends_game=bool(turns.ending)))
        elif turns.ending:  # in plain lines a computer's flips come all at once, and must not cut off a word
            self._play([Effect.WIN], after_the_last=True)

    def _dealt(self) -> None:
        turns = self._turns
        introduces = turns.tutor and turns.table.studying
        new_pairs = cues.of_new_pairs(turns.table, self._language_of) if introduces else []
        self._play(new_pairs, after_the_last=self._round_ended and bool(turns.tutor))
        self._round_ended = False

    def _play(self, heard: list[Cue], *, after_the_last: bool = False) -> None:
        known = [cue for cue in heard if not isinstance(cue, Word) or cue.language]
        if known != heard:
            self._explain([_NO_LANGUAGE])
        if not after_the_last:
            self._speaker.stop()
        if known:
            self._speaker.play(*known)
            self._look_later()

    def _look_later(self) -> None:
        self._cancel_timer()
        if self._ticks:
            self._timer = self._clock.after(_LOOK_AGAIN, self._look)

    def _look(self) -> None:
        if self._speaker.busy:
            self._look_later()
        self._explain(self._speaker.take_troubles())

    def _cancel_timer(self) -> None:
        if self._timer is not None:
            self._clock.after_cancel(self._timer)

    def _explain(self, troubles: list[Trouble]) -> None:
        if new := [trouble for trouble in dict.fromkeys(troubles) if trouble not in self._explained]:
            self._explained.update(new)
            self._news.note(*map(_sentence, new))
            self._news.tell(Change.NOTICE)


def _sentence(trouble: Trouble) -> str:
    has_own_sound = sys.platform in ("win32", "darwin")
    match trouble.lack:
        case Lack.PLAYER if has_own_sound:
            return tr("No sound could be played. Check the computer's sound settings.")
        case Lack.PLAYER:
            return tr(
                "No sound could be played. Check the speakers, or install pulseaudio-utils or alsa-utils."
            )
        case Lack.RECORDING:
            return tr("A card's sound could not be played. In the theme editor, give it a WAV file.")
        case Lack.VOICE if not trouble.subject:
            return tr("These words are not spoken until you choose their language in the theme editor.")
        case Lack.VOICES if not has_own_sound:
            return tr("To hear the words, install espeak-ng.")
        case Lack.VOICES:
            return tr("To hear the words, add a voice in the computer's speech settings.")
        case Lack.VOICE:
            return tr(
                "This computer has no voice for the language {language}. "
                "Install one, or choose another language in the theme editor.",
                language=trouble.subject,
            )
        case Lack.LETTERS:
            return tr(
                "The voice cannot read some of these letters, so those words are not spoken. "
                "In the theme editor, check their language or add your own sounds."
            )
        case Lack.FAULT:
            return trouble.subject
