"""Keeps what is said about a list short."""

from memory_tk.base.errors import Override
from memory_tk.base.notes import Note

# One line has room for one remedy: the last of these that any of its guesses has.
_REMEDIES = (
    None,
    Override.SEPARATOR,
    Override.NO_HEADER,
    Override.SHEET,
    Override.ENCODING,
    Override.COLUMNS,
)


def numbered(lines: list[int]) -> str:
    shown = [*lines[:10], "…", lines[-1]] if len(lines) > 12 else lines
    return ", ".join(map(str, shown))


def summarised(notes: list[Note]) -> tuple[Note, ...]:
    """Each doubt, and then one note for all that is sure."""
    doubts = [note for note in notes if note.doubt]
    sure = sorted((note for note in notes if not note.doubt), key=lambda note: _REMEDIES.index(note.override))
    # Where the lines were split is plain to see, so it gives way to anything else.
    sure = [note for note in sure if note.override is not Override.SEPARATOR] or sure
    return (*doubts, sure[-1]._replace(text=" ".join(note.text for note in sure))) if sure else tuple(doubts)
