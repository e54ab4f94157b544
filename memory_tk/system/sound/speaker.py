"""Plays one run of sounds at a time, on a thread that sleeps while there is nothing to play."""

import os
import threading
from collections import deque
from contextlib import ExitStack, suppress
from enum import Enum, auto
from queue import SimpleQueue
from typing import NamedTuple

from memory_tk.base import home

from . import effects, languages, voices
from .effects import Effect
from .keeper import Keeper
from .playback import Playback
from .players import Players

_HEAD_START = 0.012  # the card reaches the screen first, and a burst of flips starts one player
_PATIENCE = 0.5  # for a sound to stop when the game ends
_GLANCE = 0.02


class Recording(NamedTuple):
    path: str


class Word(NamedTuple):
    text: str
    language: str


Cue = Effect | Recording | Word


class Lack(Enum):
    PLAYER = auto()
    RECORDING = auto()  # no player could play a card's file
    VOICES = auto()
    VOICE = auto()  # for this language
    LETTERS = auto()  # this language's voice cannot read a word's script
    FAULT = auto()  # one of ours, with its sentence


class Trouble(NamedTuple):
    lack: Lack
    subject: str = ""


class Speaker:
    """No method but `close` waits. Raises OSError if sound cannot be set up at all."""

    def __init__(self) -> None:
        self._players = Players()
        self._keeper = Keeper()
        self._until_closed = ExitStack()
        self._voices: dict[str, voices.Voice] = {}
        self._troubles = deque([] if self._players.installed else [Trouble(Lack.PLAYER)])
        self._playback = Playback(self._keeper)
        self._runs: SimpleQueue[tuple[Playback, tuple[Cue, ...]] | None] = SimpleQueue()
        self._asked = self._done = 0
        self._search = threading.Thread(target=self._list_voices, name="voices", daemon=True)
        self._thread = threading.Thread(target=self._work, name="sound", daemon=True)
        self._thread.start()

    @property
    def busy(self) -> bool:
        return self._done < self._asked

    def play(self, *cues: Cue) -> None:
        """In order, after whatever is playing."""
        self._asked += 1
        self._runs.put((self._playback, cues))

    def stop(self) -> None:
        """Cut off what is playing, and drop what is waiting."""
        self._playback.stop()
        self._playback = Playback(self._keeper)

    def find_voices(self) -> None:
        """Call before the first word. The search has its own thread, so that no effect waits for it."""
        if self._search.ident is None:
            self._search.start()

    def take_troubles(self) -> list[Trouble]:
        return [self._troubles.popleft() for _ in range(len(self._troubles))]

    def close(self) -> None:
        self.stop()
        self._runs.put(None)
        self._thread.join(_PATIENCE)
        self._keeper.close()
        if self._search.is_alive():
            self._search.join(_PATIENCE)
        self._until_closed.close()

    def _list_voices(self) -> None:
        self._voices = voices.installed(self._keeper, self._until_closed)

    def _work(self) -> None:
        for playback, cues in iter(self._runs.get, None):
            playback.stopped.wait(_HEAD_START)
            for cue in cues:
                try:
                    if not playback.stopped.is_set() and (trouble := self._sound(playback, cue)):
                        self._troubles.append(trouble)
                except Exception as error:
                    self._troubles.append(Trouble(Lack.FAULT, home.report_fault(error)))
            self._done += 1

    def _sound(self, playback: Playback, cue: Cue) -> Trouble | None:
        if isinstance(cue, Word):
            return self._say(playback, cue)
        if isinstance(cue, Effect):
            return None if self._players.play(playback, self._file_of(cue)) else Trouble(Lack.PLAYER)
        if os.path.isfile(cue.path) and self._players.play(playback, cue.path):
            return None
        return Trouble(Lack.RECORDING) if self._players.installed else None

    def _file_of(self, effect: Effect) -> str:
        path = os.path.join(self._keeper.folder, f"{effect.name.lower()}.wav")
        if not (os.path.exists(path) and os.path.getsize(path)):
            with suppress(OSError), open(path, "wb") as file:  # on a full disk, playing it fails
                file.write(effects.as_wav(effect))
        return path

    def _say(self, playback: Playback, word: Word) -> Trouble | None:
        while self._search.is_alive():
            if playback.stopped.wait(_GLANCE):
                return None
        if not self._voices:
            return Trouble(Lack.VOICES)
        closest = languages.closest(word.language, self._voices)
        if closest is None:
            return Trouble(Lack.VOICE, word.language)
        voice = self._voices[closest]
        if not voice.can_read(word.text):
            return Trouble(Lack.LETTERS, word.language)
        return None if voice.say(playback, word.text) else Trouble(Lack.VOICE, word.language)
