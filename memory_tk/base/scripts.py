"""Tells writing systems apart by Unicode's names for their letters, and says how each is drawn and wrapped."""

import unicodedata
from functools import lru_cache

_NEARBY = 128  # code points: a script's marks lie among its letters

LATIN, HAN, KANA = "LATIN", "CJK", "KANA"

_SAME = {"HIRAGANA": KANA, "KATAKANA": KANA, "HALFWIDTH": KANA, "IDEOGRAPHIC": HAN, "FULLWIDTH": LATIN}


def script_of_letter(letter: str) -> str:
    """Such as "GREEK". Empty for what is no letter, or belongs to no one script."""
    if unicodedata.category(letter) not in ("Lu", "Ll", "Lo") or letter in "ªºµ":
        return ""
    return _script_in_name(letter)


def scripts_in(text: str) -> set[str]:
    """Styled and narrow letters count as their plain forms. The sign µ is no Greek."""
    return set(map(script_of_letter, unicodedata.normalize("NFKC", text.replace("µ", "")))) - {""}


def is_right_to_left(letter: str) -> bool:
    return unicodedata.bidirectional(letter) in ("R", "AL")


def is_square(letter: str) -> bool:
    """As wide as it is high, as in Chinese, Japanese and Korean."""
    return letter >= "\u1100" and unicodedata.east_asian_width(letter) in "WF"


def may_wrap_between(before: str, letter: str) -> bool:
    """Chinese and Japanese have no spaces to wrap at. A run of katakana is one word."""
    if not "\u3041" <= letter <= "\u9fff" or unicodedata.category(before) in ("Ps", "Pi"):
        return False
    in_katakana = all(
        "\u30a1" <= one <= "\u30fe" and one != "\N{KATAKANA MIDDLE DOT}" for one in (before, letter)
    )
    return not (in_katakana or belongs_to_the_last(letter))


def belongs_to_the_last(letter: str) -> bool:
    """A small kana, a sign that lengthens or repeats, or closing punctuation: no line may begin with it."""
    if letter < "\u3001":
        return False
    is_small = "LETTER SMALL" in unicodedata.name(letter, "")
    return is_small or unicodedata.category(letter) in ("Lm", "Mn", "Po", "Pe")


def needs_shaping(text: str) -> bool:
    """Whether it cannot be drawn by putting one letter after another."""
    if text.isascii():
        return False
    return any(map(_is_of_a_shaped_script, text)) or any(map(_is_stacked, text, text[1:]))


def _script_in_name(character: str) -> str:
    first_word = unicodedata.name(character, HAN).partition(" ")[0]
    return _SAME.get(first_word, first_word)


@lru_cache(4096)
def _is_of_a_shaped_script(letter: str) -> bool:
    """One that runs from the right, or that writes vowels or tones with marks of its own."""
    if is_right_to_left(letter):
        return True
    if unicodedata.category(letter) not in ("Lo", "Mn", "Mc") or unicodedata.east_asian_width(letter) != "N":
        return False
    script, code = _script_in_name(letter), ord(letter)
    nearby = map(chr, range(max(0, code - _NEARBY), code + _NEARBY))
    marks = (mark for mark in nearby if unicodedata.category(mark) in ("Mn", "Mc"))
    return any(
        _script_in_name(mark) == script and "COMBINING" not in unicodedata.name(mark, "") for mark in marks
    )


def _is_stacked(before: str, mark: str) -> bool:
    """An accent on a letter that has one already, as in Yoruba and Navajo."""
    return bool(
        unicodedata.combining(mark) and unicodedata.combining(unicodedata.normalize("NFD", before)[-1])
    )
