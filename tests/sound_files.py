"""The first bytes of a sound file in each format, by the ending of its saved copy."""

_OGG_PAGE = b"OggS\0\2" + bytes(20) + b"\1\x1e"

SOUNDS = {
    ".wav": b"RIFF\0\0\0\0WAVEfmt ",
    ".mp3": b"ID3" + bytes(40),
    ".m4a": b"\0\0\0\x1cftypM4A \0\0\0\0M4A isommp42",
    ".opus": _OGG_PAGE + b"OpusHead" + bytes(22),
    ".ogg": _OGG_PAGE + b"\1vorbis" + bytes(23),
}
