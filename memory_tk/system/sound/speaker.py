"""Plays one run of sounds at a time, on a thread that sleeps while there is nothing to play."""

import io
import math
import os
import threading
import wave
from array import array
from collections import deque
from contextlib import ExitStack, suppress
from queue import SimpleQueue

from memory_tk.base import home
from memory_tk.system.child_processes import ChildProcesses

from . import voices
from .audio_players import AudioPlayers, package_for
from .cues import Cue, Effect, ProblemKind, SoundProblem, Word
from .formats import SoundFormat, format_of_file
from .playback import Playback
from .spoken_text import without_notes

_HEAD_START = 0.012  # the card reaches the screen first, and a burst of flips starts one player
_PATIENCE = 0.5  # for a sound to stop when the game ends
_GLANCE = 0.02

_RATE = 16_000
_ATTACK = 0.006  # a note that began at once would click
_OVERTONE = 0.18


class Speaker:
    """A queue of sounds, played on a thread of its own.

    No method but `close` waits. Raises OSError if sound cannot be set up at all.
    """

    def __init__(self) -> None:
        self._players = AudioPlayers()
        self._children = ChildProcesses()
        self._until_closed = ExitStack()
        self._voices: dict[str, voices.Voice] = {}
        self._problems = deque([] if self._players.installed else [SoundProblem(ProblemKind.PLAYER)])
        self._playback = Playback(self._children)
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
        self._playback = Playback(self._children)

    def find_voices(self) -> None:
        """Call before the first word. The search has its own thread, so that no effect waits for it."""
        if self._search.ident is None:
            self._search.start()

    def take_problems(self) -> list[SoundProblem]:
        return [self._problems.popleft() for _ in range(len(self._problems))]

    def close(self) -> None:
        self.stop()
        self._runs.put(None)
        self._thread.join(_PATIENCE)
        self._children.close()
        if self._search.is_alive():
            self._search.join(_PATIENCE)
        self._until_closed.close()

    def _list_voices(self) -> None:
        self._voices = voices.installed(self._children, self._until_closed)

    def _work(self) -> None:
        for playback, cues in iter(self._runs.get, None):
            playback.stopped.wait(_HEAD_START)
            for cue in cues:
                try:
                    if not playback.stopped.is_set() and (problem := self._sound(playback, cue)):
                        self._problems.append(problem)
                except Exception as error:
                    self._problems.append(SoundProblem(ProblemKind.BUG, home.report_bug(error)))
            self._done += 1

    def _sound(self, playback: Playback, cue: Cue) -> SoundProblem | None:
        if isinstance(cue, Word):
            return self._say(playback, cue)
        if isinstance(cue, Effect):
            played = self._players.play(playback, self._file_of(cue), SoundFormat.WAV)
            return None if played else SoundProblem(ProblemKind.PLAYER)
        return self._play_recording(playback, cue.path) if self._players.installed else None

    def _play_recording(self, playback: Playback, path: str) -> SoundProblem | None:
        format = format_of_file(path)
        if format and not self._players.can_play(format):
            return SoundProblem(ProblemKind.FORMAT, package_for(format))
        played = format and self._players.play(playback, path, format)
        return None if played else SoundProblem(ProblemKind.RECORDING)

    def _file_of(self, effect: Effect) -> str:
        path = os.path.join(self._children.folder, f"{effect.name.lower()}.wav")
        if not (os.path.exists(path) and os.path.getsize(path)):
            with suppress(OSError), open(path, "wb") as file:  # on a full disk, playing it fails
                file.write(as_wav(effect))
        return path

    def _say(self, playback: Playback, word: Word) -> SoundProblem | None:
        while self._search.is_alive():
            if playback.stopped.wait(_GLANCE):
                return None
        if not self._voices:
            return SoundProblem(ProblemKind.VOICES)
        closest = voices.closest_language(word.language, self._voices)
        if closest is None:
            return SoundProblem(ProblemKind.VOICE, word.language)
        voice, text = self._voices[closest], without_notes(word.text)
        if not voice.can_read(text):
            return SoundProblem(ProblemKind.LETTERS, word.language)
        return None if voice.say(playback, text) else SoundProblem(ProblemKind.VOICE, word.language)


def as_wav(effect: Effect) -> bytes:
    pitches, step, ring, peak = effect.value
    gap, length = round(step * _RATE), round(ring * _RATE)
    mix = [0.0] * (gap * (len(pitches) - 1) + length)
    for number, pitch in enumerate(pitches):
        for at in range(length):
            mix[number * gap + at] += _note(pitch, at / _RATE, ring)
    scale = peak * 32_767 / max(map(abs, mix))
    file = io.BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setparams((1, 2, _RATE, len(mix), "NONE", ""))
        sound.writeframes(array("h", [round(sample * scale) for sample in mix]))
    return file.getvalue()


def _note(pitch: float, seconds: float, ring: float) -> float:
    left, angle = 1 - seconds / ring, math.tau * pitch * seconds
    return min(1, seconds / _ATTACK) * left**2 * (math.sin(angle) + _OVERTONE * left**2 * math.sin(2 * angle))
