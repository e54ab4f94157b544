"""How one card looks in a terminal. Each state has a mark as well as a colour, since colour may be missing."""

from typing import NamedTuple

from memory_tk.base.language import tr
from memory_tk.game.record import Setup
from memory_tk.model import Table

_BACKS = ("97;44", "97;45")  # white on blue; in the second half, on magenta
_PATTERNS = (".....", "~~~~~")
_OPEN, _PICKED, _RIGHT = "30;107", "30;103", "30;102"  # black on white, on yellow, on green
_MATCHED, _DONE_WITH = "1", "2"  # bold among backs; faint among cards that lie face up
_ITALIC = "3;"


class Cell(NamedTuple):
    label: str  # the card's number, with its mark
    word: str
    short: str  # for a cell of one line
    style: str


def seat_letter(seat: int) -> str:
    return "ABCD"[seat]


def cell_at(table: Table, setup: Setup, position: int, *, colour: bool) -> Cell:
    face, owner, number = table.faces[position], table.owners[position], position + 1
    if face is None:
        half = table.half(position)
        return Cell(str(number), _PATTERNS[half], str(number), _BACKS[half])
    word = f"/{face.name}/" if face.is_second_side and not colour else face.name
    slant = _ITALIC if face.is_second_side else ""
    if owner is not None:
        style, letter = slant + (_DONE_WITH if setup.mode.face_up else _MATCHED), seat_letter(owner)
        if setup.solo:
            return Cell(tr("{number} ok", number=number), word, f"={word}", style)
        return Cell(f"{number} [{letter}]", word, f"{letter}={word}", style)
    if position == table.answer:
        return Cell(f"*{number}*", word, f"*{word}", slant + _RIGHT)
    if position in table.latest:
        return Cell(f">{number}<", word, f">{word}", slant + _PICKED)
    return Cell(str(number), word, f"{number} {word}", slant + _OPEN)
