"""The system's ways of playing a sound file."""

import os
import shutil
import sys
from collections.abc import Callable, Collection
from functools import partial
from typing import NamedTuple

from .formats import SoundFormat
from .playback import Playback

_WAV, _MP3 = {SoundFormat.WAV}, {SoundFormat.MP3}
_EVERY_FORMAT = set(SoundFormat)
_OF_LIBSNDFILE = _EVERY_FORMAT - {SoundFormat.M4A}

# Those that start soonest come first.
_PROGRAMS = {
    ("afplay",): {SoundFormat.WAV, SoundFormat.MP3, SoundFormat.M4A},
    ("paplay",): _OF_LIBSNDFILE,
    ("pw-play",): _OF_LIBSNDFILE,
    ("aplay", "-q"): _WAV,  # it would play any other as loud noise
    ("mpg123", "-q"): _MP3,
    ("mpv", "--no-config", "--no-video", "--no-terminal"): _EVERY_FORMAT,
    ("ffplay", "-nodisp", "-autoexit", "-loglevel", "error"): _EVERY_FORMAT,
}


class AudioPlayer(NamedTuple):
    """One way of playing a sound file, and what it can play."""

    play: Callable[[Playback, str], bool]  # returns when the sound has ended; False if it failed
    formats: Collection[SoundFormat]
    longest_path: int = sys.maxsize


class AudioPlayers:
    """The audio players that this system has, in the order in which they are tried."""

    def __init__(self) -> None:
        self.installed = _installed()
        # An order for each format, so that the slow player of one recording never delays the effects.
        self._for_format = {
            format: [player for player in self.installed if format in player.formats]
            for format in SoundFormat
        }

    def can_play(self, format: SoundFormat) -> bool:
        return bool(self._for_format[format])

    def play(self, playback: Playback, path: str, format: SoundFormat) -> bool:
        """A player that fails is kept, since the file may be to blame, but one that works goes before it."""
        players = self._for_format[format]
        for player in players:
            file = os.path.abspath(path)
            if len(file) > player.longest_path:
                file = _copy_in(playback.children.folder, file, format)
            if player.play(playback, file):
                if not playback.stopped.is_set():
                    players.sort(key=player.__ne__)
                return True
        return False


def package_for(format: SoundFormat) -> str:
    """What to install in order to play it. Empty on Windows and macOS, where converting the file is easier."""
    if sys.platform in ("win32", "darwin"):
        return ""
    return "pulseaudio-utils" if format in _OF_LIBSNDFILE else "ffmpeg"


def _copy_in(folder: str, path: str, format: SoundFormat) -> str:
    """If there can be none, the original is still worth a try."""
    try:
        return shutil.copyfile(path, os.path.join(folder, f"recording{format.value}"))
    except OSError:
        return path


def _installed() -> list[AudioPlayer]:
    players: list[AudioPlayer] = []
    if sys.platform == "win32":
        from . import windows_players

        players += [
            AudioPlayer(windows_players.play_wav, _WAV, longest_path=255),
            AudioPlayer(windows_players.play_mp3, _MP3, longest_path=127),
        ]
    return players + [
        AudioPlayer(partial(_run, command), formats)
        for command, formats in _PROGRAMS.items()
        if shutil.which(command[0])
    ]


def _run(command: tuple[str, ...], playback: Playback, path: str) -> bool:
    """ffplay's status is 0 whatever happens, but it names a file that it cannot play."""
    sign = os.fsencode(path) if command[0] == "ffplay" else b""
    return playback.run([*command, path], sign_of_failure=sign)
