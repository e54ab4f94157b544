"""Tells which old code page a file is in, by which gives the most plausible words."""

import locale
import os
import re
from itertools import islice
from typing import NamedTuple

from .spelling import IDEOGRAPHS, surprise

WESTERN = "cp1252"
_WESTERN_LANGUAGES = "en fr de es pt it ca nl da sv fi et is"
_LANGUAGES = {
    WESTERN: _WESTERN_LANGUAGES,
    "cp1250": "pl cs sk hu hr ro",
    "cp1251": "ru uk bg sr",
    "cp1253": "el",
    "cp1254": "tr",
    "cp1255": "he",
    "cp1256": "ar fa",
    "cp1257": "lt lv et",
    "gbk": "zh",
    "cp950": "zh_TW",
    "cp932": "ja",
    "cp949": "ko",
    "mac_roman": _WESTERN_LANGUAGES,
    "koi8_r": "ru",
}
_RARE_PAGES = ("mac_roman", "koi8_r")
_WIDELY_TAUGHT = ("en", "fr", "de", "es")
# No byte below "@" is ever the second half of a letter.
_WORD = re.compile(rb"[@-\xff]{1,60}")
_MOST_WORDS = 150

# All in bits.
_NOT_WESTERN = 6
_SYSTEMS_OWN = 5
_SECOND_LANGUAGE = 7
_SAFE_LEAD = 8  # more than _NOT_WESTERN, so that being Western is never proof enough
_MOST_FOR_A_BYTE = 7.5


class Guess(NamedTuple):
    page: str
    sure: bool
    runner_up: str


def guess_page(data: bytes) -> Guess:
    foreign = (word[0] for word in _WORD.finditer(data) if not word[0].isascii())
    words = list(dict.fromkeys(islice(foreign, 10 * _MOST_WORDS)))[:_MOST_WORDS]
    system = _system_language()
    ranked = []
    for page, languages in _LANGUAGES.items():
        if _decodes(data, page):
            read = [word.decode(page, "ignore") for word in words]
            is_own = page not in _RARE_PAGES and system in languages.split()
            bias = _NOT_WESTERN * ((page != WESTERN) + (page in _RARE_PAGES)) - _SYSTEMS_OWN * is_own
            ranked.append((_bits(read, languages.split()) + bias, page, read))
    bits, page, read = min(ranked)
    rival_bits, rival, _ = min(
        (other for other in ranked if other[2] != read), default=(float("inf"), "", [])
    )
    plausible = bits <= _MOST_FOR_A_BYTE * sum(map(len, words)) + 2 * _SAFE_LEAD
    return Guess(page, plausible and rival_bits - bits >= _SAFE_LEAD, rival)


def has_wide_letters(page: str) -> bool:
    return _LANGUAGES[page] in IDEOGRAPHS


def _bits(words: list[str], languages: list[str]) -> float:
    """A word list is in one language or two."""
    bits = {name: [surprise(word, name) for word in words] for name in {*languages, *_WIDELY_TAUGHT}}
    return min(
        sum(map(min, bits[first], bits[second])) + _SECOND_LANGUAGE * (first != second)
        for first in languages
        for second in bits
    )


def _decodes(data: bytes, page: str) -> bool:
    try:
        data.decode(page)
    except UnicodeDecodeError:
        return False
    return True


def _system_language() -> str:
    names = [os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG")]
    # Windows sets none of those, but still has its own code page.
    windows = locale.getpreferredencoding(False).replace("cp936", "gbk")
    name = next(filter(None, names), _LANGUAGES.get(windows, ""))
    return "zh_TW" if name.startswith(("zh_TW", "zh_HK")) else name[:2]
