"""Fits text into a terminal's columns, of which a letter may take none, one or two."""

import re
import sys

from memory_tk.base.words import columns_of


def as_written(text: str) -> str:
    """What the output's encoding will make of the text, which may be of another width."""
    encoding = sys.stdout and sys.stdout.encoding
    return text.encode(encoding, sys.stdout.errors or "strict").decode(encoding) if encoding else text


def fitted(text: str, width: int, *, centred: bool = True) -> str:
    """In exactly `width` columns, shortened if need be."""
    text = as_written(text)
    if columns_of(text) > width:
        text = _start_of(text, width - 1) + as_written("…")
    spare = width - columns_of(text)
    left = spare // 2 if centred else 0
    return " " * left + text + " " * (spare - left)


def wrapped(text: str, width: int, most: int | None = None) -> list[str]:
    """Broken at spaces where it has them. The last of `most` lines takes all that is left."""
    lines: list[str] = []
    text = as_written(text)
    while columns_of(text) > width and len(lines) + 1 != most:
        line = _start_of(text, width) or text[0]
        words = re.match(r".*\S(?= )", text[: len(line) + 1])
        lines.append(words[0] if words else line)
        text = text[len(lines[-1]) :].lstrip()
    return [*lines, text]


def _start_of(text: str, width: int) -> str:
    used = 0
    for at, letter in enumerate(text):
        used += columns_of(letter)
        if used > width:
            return text[:at]
    return text
