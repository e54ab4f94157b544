"""Reads a short list that leaves nothing to guess, such as a bundled theme.

Importing the full reader would double what a theme adds to every launch. So this gives exactly its
answer, or None at the least doubt.
"""

from memory_tk.base.words import clean, fold

from .records import MOST_LETTERS, NO_SEPARATOR, Options, WordList
from .roles import role_of
from .saved import PREAMBLE

_LONGEST_TEXT = 10_000
_SIGNS_OF_MARKUP = '"*`~|<&[]{}'


def read_obvious(text: str, encoding: str | None) -> WordList | None:
    if len(text) > _LONGEST_TEXT or any(sign in text for sign in _SIGNS_OF_MARKUP):
        return None
    text = text.replace("\r\n", "\n").rstrip("\n")
    is_saved = text.startswith(PREAMBLE)
    rows = [line.split("\t") for line in text.removeprefix(PREAMBLE).split("\n")]
    names = rows[0]
    if len(rows) < 3 or len(names) > 2 or not all(len(row) == len(names) and _is_clean(row) for row in rows):
        return None
    if is_saved:
        del rows[0]
    elif not all(map(_is_entry, rows)) or _may_have_header(rows):
        return None
    if len({tuple(map(fold, row)) for row in rows}) < len(rows):
        return None
    separator = "\t" if is_saved or len(names) == 2 else NO_SEPARATOR
    used = Options((1, 2)[: len(names)], False, separator, encoding)
    pairs = tuple((row[0], row[-1]) for row in rows)
    return WordList(pairs, (), used, tuple(names), (), pairs)


def _is_clean(row: list[str]) -> bool:
    return all(0 < len(cell) <= MOST_LETTERS and cell == clean(cell) and cell[0] != "#" for cell in row)


def _is_entry(row: list[str]) -> bool:
    """True if the row cannot be a heading, and has no bullet, numbering or other separator."""
    if len(row) == 2:
        return _letters(row[0].partition(" ")[0]).isalnum()
    return all(_letters(word).isalpha() for word in row[0].split())


def _letters(word: str) -> str:
    return word[0] + word[1:].replace("-", "").replace("'", "").replace("’", "")


def _may_have_header(rows: list[list[str]]) -> bool:
    first, second = ([(cell[0].isupper(), cell.isdigit()) for cell in row] for row in rows[:2])
    return first != second or any(role_of(cell) for row in rows[:3] for cell in row)
