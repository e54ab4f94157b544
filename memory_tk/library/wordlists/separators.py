"""Finds the mark between the two sides of a pair."""

from memory_tk.base.errors import InputError, Override
from memory_tk.base.language import tr
from memory_tk.base.notes import Note
from memory_tk.base.words import quoted

from .grid import is_most
from .records import NO_SEPARATOR, SEPARATORS

ARROW = " -> "
GAP = "  "
# The ways in which people type each mark. On any line, the first that is there counts.
_SPELLINGS = {
    ARROW: (ARROW, " => ", " --> ", " <-> ", "→", "↔"),
    "=": (" = ", "=", "＝"),
    " - ": (" - ", " – ", " — ", " -- "),
    ": ": (": ", "："),
    ",": (",", "，"),
}
# Programs write "a,b" and people "a, b", so the first is far more likely to part two columns.
_TIGHT = {"tight ;": ";", "tight ,": ","}
_RANKING = ("\t", *_TIGHT, ARROW, "=", "|", " - ", ": ", ";", ",", GAP)
_LOOKALIKES = {"tight ;": ("; ",), "tight ,": (", ", "0,0"), "=": ("<=", ">=", "!=", "==")}
_DIGITS_AS_ZERO = str.maketrans("123456789", "000000000")


def chosen_separator(choice: str, lines: list[str]) -> str:
    """The mark that a person means by their choice."""
    mark = "\t" if choice == "\\t" else SEPARATORS.get(choice.lower(), choice)
    if not mark or (mark != NO_SEPARATOR and not mark.replace("\t", "").isprintable()):
        raise InputError(tr("That separator cannot be used."), Override.SEPARATOR, "tab")
    bare = mark.strip()
    if mark in (" - ", ": ") and 2 * _count(mark, lines) < _count(bare, lines):
        return bare
    return mark


def guess_separator(lines: list[str]) -> str:
    """The best of the marks that most lines have."""
    counts = {mark: _count(mark, lines) for mark in _RANKING}
    common = [mark for mark in _RANKING if is_most(counts[mark], len(lines))]
    # In "3 - 1 = 2" and "3 - 1,2" the dash is a minus.
    if "=" in common or ("," in common and is_most(sum(map(_is_arithmetic, lines)), len(lines))):
        common = [mark for mark in common if mark not in (" - ", ": ")]
    for mark in common:
        if mark == "\t" or counts[mark] >= 0.8 * max(counts[other] for other in common):
            return _TIGHT.get(mark, mark)
    return NO_SEPARATOR


def note_separator(mark: str, lines: list[str], notes: list[Note]) -> None:
    if mark == GAP:
        notes.append(Note(tr("Lines were split at wide gaps."), Override.SEPARATOR))
    elif mark not in ("\t", NO_SEPARATOR):
        notes.append(Note(tr("Lines were split at {mark}.", mark=quoted(mark)), Override.SEPARATOR))
    elif mark == NO_SEPARATOR:
        for name, other in SEPARATORS.items():
            enough = 1 if name == "tab" else max(2, len(lines) / 4)
            if name != "space" and _count(other, lines) >= enough:
                said = tr("Each line was read as one word, but may hold two sides.")
                notes.append(Note(said, Override.SEPARATOR, name, doubt=True))
                return


def spelling_in(line: str, mark: str) -> str:
    """How this line spells the mark, if it has it at all."""
    return next((spelling for spelling in _SPELLINGS.get(mark, ()) if spelling in line), mark)


def _is_arithmetic(line: str) -> bool:
    return not any(map(str.isalpha, line))


def _count(mark: str, lines: list[str]) -> int:
    text = "\n".join(lines)
    spellings = _SPELLINGS.get(mark, (_TIGHT.get(mark, mark),))
    if mark == NO_SEPARATOR or not any(spelling in text for spelling in spellings):
        return 0
    if mark in _LOOKALIKES:
        text = text.translate(_DIGITS_AS_ZERO)
        for lookalike in _LOOKALIKES[mark]:
            text = text.replace(lookalike, "x")
    return sum(any(spelling in line for spelling in spellings) for line in text.split("\n"))
