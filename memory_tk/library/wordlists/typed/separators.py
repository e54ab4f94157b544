"""Finds the mark between the two sides of a pair, by what most lines share."""

import re
from collections import Counter

from memory_tk.base.errors import InputError, Override
from memory_tk.base.language import tr
from memory_tk.base.notes import Note
from memory_tk.base.words import quoted
from memory_tk.library.wordlists.grid import is_most, is_nearly_all
from memory_tk.library.wordlists.marks import (
    ARROW,
    BOLD,
    BRACKETS,
    COLON,
    DASH,
    GAP,
    SCRIPT,
    SHAPES,
    SPELLINGS,
    split_typed,
)
from memory_tk.library.wordlists.records import FILE_NAME, NO_SEPARATOR, SEPARATORS

# Programs write "a,b" and people "a, b", so the first is far more likely to part two columns.
_TIGHT = {"tight ;": ";", "tight ,": ","}
_TYPED = ("\t", ARROW, "=", DASH, COLON)
_LOOKALIKES = {"tight ;": ("; ",), "tight ,": (", ", "0,0"), "=": ("<=", ">=", "!=", "==")}
_DIGITS_AS_ZERO = str.maketrans("123456789", "000000000")
_SIGN = r"\-+*/\\:<=>@#$%^&_~|·•¦§¬–—―…←-⇿─-◿➔-➿～／｜"
_SIGNS_BETWEEN_WORDS = re.compile(rf"(?<=[^\s{_SIGN}])( ?)([{_SIGN}]+|\.{{3,}})( ?)(?= *[^\s{_SIGN}])")
_MARKUP = re.compile(r"\*\*([^*]+)\*\*|</?\w+ ?/?>")
_LIST_NUMBER = re.compile(r"^\W*\d+[.)、]\s*")
# As in "T-shirt", "he/she" and "salt & pepper".
_SIGNS_IN_WORDS = ("-", "/", "_", "·", " / ", " & ", " + ", "...", "…")


def chosen_separator(choice: str, lines: list[str]) -> str:
    """The mark that a person means by their choice."""
    mark = "\t" if choice == "\\t" else SEPARATORS.get(choice.lower(), choice)
    if not mark or (mark != NO_SEPARATOR and not mark.replace("\t", "").isprintable()):
        raise InputError(tr("That separator cannot be used."), Override.SEPARATOR, "tab")
    bare = mark.strip()
    if mark in (DASH, COLON) and 2 * count_lines(mark, lines) < count_lines(bare, lines):
        return bare
    return BRACKETS if mark in ("(", "()") else mark


def guess_separator(lines: list[str]) -> str:
    """The best of the marks that most lines have."""
    own, own_count = _own_mark(lines)
    # The longer a mark of the owner's own is, the less likely it is to be part of a word.
    early, late = ([own], []) if len(own.strip()) > 1 else ([], [own])
    ranking = [
        "\t",
        *_TIGHT,
        ARROW,
        "=",
        "|",
        DASH,
        *early,
        BOLD,
        COLON,
        ";",
        ",",
        GAP,
        *late,
        SCRIPT,
        BRACKETS,
    ]
    counts = {own: own_count} | {mark: count_lines(mark, lines) for mark in ranking if mark != own}
    if not is_nearly_all(counts[BRACKETS], len(lines)):
        counts[BRACKETS] = 0
    common = [mark for mark in ranking if is_most(counts[mark], len(lines))]
    # In "3 - 1 = 2" and "3 - 1,2" the dash is a minus.
    if "=" in common or (
        "," in common and is_most(sum(not _has_letters(line) for line in lines), len(lines))
    ):
        common = [mark for mark in common if mark not in (DASH, COLON)]
    for mark in common:
        if mark == "\t" or is_nearly_all(counts[mark], max(counts[other] for other in common)):
            mark = _TIGHT.get(mark, mark)
            return SCRIPT if SCRIPT in common and _is_inside_meaning(mark, lines) else mark
    # A list that grew over time may have several marks, none of them on most lines.
    marked = sum(any(count_lines(mark, [line]) for mark in _TYPED) for line in lines)
    return max(_TYPED, key=counts.__getitem__) if is_nearly_all(marked, len(lines)) else NO_SEPARATOR


def note_separator(mark: str, lines: list[str], notes: list[Note]) -> None:
    if mark == NO_SEPARATOR:
        if likely := _likely_separator(lines):
            said = tr("Each line was read as one word, but may hold two sides.")
            notes.append(Note(said, Override.SEPARATOR, likely, doubt=True))
    elif mark != "\t":
        shapes = {
            GAP: tr("Lines were split at wide gaps."),
            BOLD: tr("The words in bold were read as the first side."),
            BRACKETS: tr("The words in brackets were read as the second side."),
            SCRIPT: tr("Lines were split where the writing changes."),
        }
        said = shapes.get(mark, tr("Lines were split at {mark}.", mark=quoted(mark)))
        doubt = mark in (BRACKETS, *_SIGNS_IN_WORDS)
        notes.append(Note(said, Override.SEPARATOR, "none" if doubt else "", doubt))


def count_lines(mark: str, lines: list[str]) -> int:
    """How many of the lines have the mark."""
    if mark in SHAPES:
        seconds = [sides[1] for line in lines if len(sides := split_typed(line, mark)) == 2]
        # What many lines have in brackets is a label, as in "run (verb)".
        return len(seconds) * (mark != BRACKETS or is_nearly_all(len(set(seconds)), len(seconds)))
    text = "\n".join(lines)
    spellings = SPELLINGS.get(mark, (_TIGHT.get(mark, mark),))
    if mark == NO_SEPARATOR or not any(spelling in text for spelling in spellings):
        return 0
    if mark in _LOOKALIKES:
        text = text.translate(_DIGITS_AS_ZERO)
        for lookalike in _LOOKALIKES[mark]:
            text = text.replace(lookalike, "x")
    return sum(any(spelling in line for spelling in spellings) for line in text.split("\n"))


def _own_mark(lines: list[str]) -> tuple[str, int]:
    """The run of signs that stands between words on the most lines, and on how many."""
    found: Counter[str] = Counter()
    for line in lines:
        if _has_letters(line) and not FILE_NAME.fullmatch(line) and "://" not in line:
            runs = _SIGNS_BETWEEN_WORDS.findall(_MARKUP.sub(r"\1", line[:300]))
            found.update(dict.fromkeys((_as_mark(*run) for run in runs), 1))
    known = {spelling.strip() for mark in (ARROW, "=") for spelling in SPELLINGS[mark]}
    for mark, count in found.most_common():
        is_known = (mark.strip() in known and " " in mark) or mark in (*SPELLINGS[DASH], "=", "|", "→")
        if not is_known and count > 1 and (mark not in _SIGNS_IN_WORDS or is_nearly_all(count, len(lines))):
            return mark, count
    return "own", 0


def _as_mark(before: str, signs: str, after: str) -> str:
    if len(signs) > 2:
        return signs[:3] if len(set(signs)) == 1 else signs
    return f" {signs} " if before and after else signs


def _is_inside_meaning(mark: str, lines: list[str]) -> bool:
    """True of the comma in "apple 苹果,苹果树", which comes after the script has changed."""
    firsts = [split_typed(line, mark)[0] for line in lines]
    return mark in (",", ";", *_SIGNS_IN_WORDS) and is_most(count_lines(SCRIPT, firsts), len(lines))


def _likely_separator(lines: list[str]) -> str:
    """What may part the sides of a list in which nothing surely does."""
    for name, mark in (*SEPARATORS.items(), (SCRIPT, SCRIPT), (BOLD, BOLD), (BRACKETS, BRACKETS)):
        enough = 1 if name == "tab" else max(2, len(lines) / (2 if mark == BRACKETS else 4))
        if name != "space" and count_lines(mark, lines) >= enough:
            return name
    own, count = _own_mark(lines)
    if 4 * count >= len(lines) > 0:
        return own
    # In "perro dog" each line starts anew, where "der Hund" and "to run" share their first words.
    words = [
        _LIST_NUMBER.sub("", line).lstrip("-*• ").split()
        for line in lines
        if re.search(r"[^\W\d]{2}", line) and not line.endswith(")")
    ]
    starts = {line[0] for line in words if len(line) > 1 and not line[0].endswith(".")}
    return "space" if len(lines) > 3 and is_nearly_all(len(starts), len(lines)) else ""


def _has_letters(line: str) -> bool:
    return any(map(str.isalpha, line))
