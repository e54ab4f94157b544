"""The formats of sound file, recognised by their contents, whatever a file is called."""

import os
from contextlib import suppress
from enum import Enum

_HEAD_BYTES = 32
# Recorders give an .m4a file any of these. A HEIC photo has the same container, with a brand of its own.
_M4A_BRANDS = (b"M4A", b"mp4", b"iso", b"3gp", b"dash")


class SoundFormat(Enum):
    """A format that some system can play. Its value is the ending of a saved copy."""

    WAV = ".wav"
    MP3 = ".mp3"
    M4A = ".m4a"
    OPUS = ".opus"
    VORBIS = ".ogg"


def format_of(data: bytes) -> SoundFormat | None:
    if data[:4] + data[8:12] == b"RIFFWAVE":
        return SoundFormat.WAV
    if data[4:8] == b"ftyp" and data.startswith(_M4A_BRANDS, 8):
        return SoundFormat.M4A
    if data.startswith(b"OggS"):  # the first packet names the codec
        return {b"Opus": SoundFormat.OPUS, b"\x01vor": SoundFormat.VORBIS}.get(data[28:32])
    starts_a_frame = len(data) > 1 and data[0] == 0xFF and data[1] & 0xE6 == 0xE2
    return SoundFormat.MP3 if starts_a_frame or data.startswith(b"ID3") else None


def format_of_file(path: str) -> SoundFormat | None:
    """None, too, for what cannot be read, and for a pipe, which might never answer."""
    if os.path.isfile(path):
        with suppress(OSError), open(path, "rb") as file:
            return format_of(file.read(_HEAD_BYTES))
    return None
