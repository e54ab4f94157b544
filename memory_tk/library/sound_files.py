"""Recognises and checks the sound files that a card can have."""

import os

from memory_tk.base.language import tr
from memory_tk.base.safe_text import clean
from memory_tk.system.sound.formats import SoundFormat, format_of, format_of_file

ENDINGS = (*(format.value for format in SoundFormat), ".oga")
# Never played, but worth advice. Some may hold a video, which must not be saved and shared as a sound.
_OTHER_ENDINGS = (
    *(".3ga", ".3gp", ".3gpp", ".aac", ".aif", ".aiff", ".amr", ".awb"),
    *(".caf", ".flac", ".mov", ".mp4", ".qta", ".webm", ".wma"),
)
MOST_BYTES = 20 * 1024 * 1024


def is_sound(file_name: str) -> bool:
    return os.path.splitext(file_name)[1].lower() in ENDINGS + _OTHER_ENDINGS


def ending_of(data: bytes) -> str:
    """By the contents, whatever the file was called. Empty if they are in no `SoundFormat`."""
    format = format_of(data)
    return format.value if format else ""


def problem(path: str, name: str = "") -> str:
    """Why no computer can play the file, and what to do about it; empty if a quick look finds nothing wrong."""
    name = clean(os.path.basename(name or path))
    if not os.access(path, os.R_OK):
        return tr("{file} is missing or cannot be opened. Put it back, or choose another sound.", file=name)
    if name.lower().endswith(_OTHER_ENDINGS) or not format_of_file(path):
        return tr("Memory cannot play {file}. Convert it to WAV or MP3, or choose another sound.", file=name)
    if os.path.getsize(path) > MOST_BYTES:
        return tr("{file} is larger than {most} MB. Use a shorter sound.", file=name, most=MOST_BYTES >> 20)
    return ""


def missing_player(path: str, name: str = "") -> str:
    """What this computer needs in order to play the file; empty if nothing. The file is worth keeping anyway."""
    from memory_tk.system.sound.audio_players import AudioPlayers, package_for

    format = format_of_file(path)
    if not format or AudioPlayers().can_play(format):
        return ""
    name = clean(name or os.path.basename(path))
    if needed := package_for(format):
        return tr("This computer cannot play {file}. To hear it, install {needed}.", file=name, needed=needed)
    return tr("This computer cannot play {file}. To hear it, convert it to WAV or MP3.", file=name)
