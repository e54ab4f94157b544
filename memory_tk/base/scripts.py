"""Which texts cannot be drawn by putting one letter after another."""

import unicodedata
from functools import lru_cache

_NEARBY = 128  # code points: a script's marks lie among its letters


def needs_shaping(text: str) -> bool:
    if text.isascii():
        return False
    return any(map(_is_of_a_shaped_script, text)) or any(map(_is_stacked, text, text[1:]))


@lru_cache(4096)
def _is_of_a_shaped_script(letter: str) -> bool:
    """One that runs from the right, or that writes vowels or tones with marks of its own."""
    if unicodedata.bidirectional(letter) in ("R", "AL"):
        return True
    if unicodedata.category(letter) not in ("Lo", "Mn", "Mc") or unicodedata.east_asian_width(letter) != "N":
        return False
    script, code = unicodedata.name(letter, "").partition(" ")[0], ord(letter)
    nearby = map(chr, range(max(0, code - _NEARBY), code + _NEARBY))
    marks = (unicodedata.name(mark, "") for mark in nearby if unicodedata.category(mark) in ("Mn", "Mc"))
    return any(name.startswith(f"{script} ") and "COMBINING" not in name for name in marks)


def _is_stacked(before: str, mark: str) -> bool:
    """An accent on a letter that has one already, as in Yoruba and Navajo."""
    return bool(
        unicodedata.combining(mark) and unicodedata.combining(unicodedata.normalize("NFD", before)[-1])
    )
