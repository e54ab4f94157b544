"""The table as aligned text, and as sentences for listening."""

from itertools import groupby

from memory_tk.base.language import tr
from memory_tk.base.words import columns_of
from memory_tk.game.record import Setup
from memory_tk.model import Table

from .console import as_written

_NARROWEST_CELL, _WIDEST_CELL = 3, 16
_HIDDEN = "97;44"  # white on blue
_HELD, _HELD_SECOND_SIDE = "30;103", "3;30;106"  # black on yellow; italic black on cyan
_OPEN, _OPEN_SECOND_SIDE = "30;107", "3;30;107"  # black on white
_MATCHED, _MATCHED_SECOND_SIDE = "1", "3"  # bold; italic
_UNDERLINED = ";4"


def fitted(text: str, width: int) -> str:
    """Centred in exactly `width` columns, shortened if need be."""
    text = as_written(text)
    if columns_of(text) > width:
        text = text[: 4 * width]
        while columns_of(text) > width - 1:
            text = text[:-1]
        text += as_written("…")
    spare = width - columns_of(text)
    return " " * (spare // 2) + text + " " * (spare - spare // 2)


def draw(table: Table, setup: Setup, width: int, height: int, *, colour: bool = False) -> list[str]:
    """Two lines to a cell, the number above the name; one where that is too tall; nothing if that is too."""
    rows, cell_width = rows_of(table, setup), min(_WIDEST_CELL, (width + 1) // setup.size.columns - 1)
    if cell_width < _NARROWEST_CELL or height < len(rows):
        return []
    tall, spaced = height >= 2 * len(rows), height >= 3 * len(rows) - 1
    lines: list[str] = []
    for row in rows:
        lines += [""] if spaced and lines else []
        cells = [_cell(table, setup, position, tall=tall, colour=colour) for position in row]
        for number, texts in enumerate(zip(*cells, strict=True), 1):
            parts = [fitted(text, cell_width) for text in texts]
            if colour:
                # Without a gap or a line between them, the cards of a column would merge into one stripe.
                edge = _UNDERLINED if number == len(cells[0]) and not spaced else ""
                styles = [_style(table, position) + edge for position in row]
                parts = [f"\x1b[{style}m{part}\x1b[m" for style, part in zip(styles, parts, strict=True)]
            lines.append(" ".join(parts).rstrip())
    return lines


def spoken_rows(table: Table, setup: Setup) -> list[str]:
    def state(position: int) -> str:
        face, owner = table.faces[position], table.owners[position]
        if face is None:
            return tr("hidden")
        if owner is None:
            return tr("{name}, face up", name=face.name)
        if setup.solo:
            return tr("{name}, matched", name=face.name)
        return tr("{name}, taken by {player}", name=face.name, player=setup.players[owner].label)

    def spoken(row: range) -> str:
        runs = [(said, [position + 1 for position in run]) for said, run in groupby(row, state)]
        return " ".join(
            f"{cards[0]}: {said}."
            if len(cards) == 1
            else tr("{first} to {last}: {state}.", first=cards[0], last=cards[-1], state=said)
            for said, cards in runs
        )

    return [
        f"{tr('Row {number}.', number=number)} {spoken(row)}"
        for number, row in enumerate(rows_of(table, setup), 1)
    ]


def seat_letter(seat: int) -> str:
    return "ABCD"[seat]


def rows_of(table: Table, setup: Setup) -> list[range]:
    """Each half begins a row of its own."""
    cards, across = len(table.faces), setup.size.columns
    parts = [range(cards // 2), range(cards // 2, cards)] if table.halves else [range(cards)]
    return [part[start : start + across] for part in parts for start in range(0, len(part), across)]


def _cell(table: Table, setup: Setup, position: int, *, tall: bool, colour: bool) -> tuple[str, ...]:
    """A shown card always has a mark: its word may be a number, and colour may be missing."""
    face, owner, number = table.faces[position], table.owners[position], position + 1
    if face is None:
        return (str(number), setup.theme) if tall else (str(number),)
    word = f"/{face.name}/" if face.is_second_side and not colour else face.name
    if owner is None and position not in (*table.latest, table.answer):
        return (str(number), word) if tall else (f"{number} {word}",)
    if owner is None:
        return (f">{number}<", word) if tall else (f">{word}",)
    if setup.solo:
        return (f"{number} ok", word) if tall else (f"={word}",)
    return (f"{number} [{seat_letter(owner)}]", word) if tall else (f"{seat_letter(owner)}={word}",)


def _style(table: Table, position: int) -> str:
    face = table.faces[position]
    if face is None:
        return _HIDDEN
    if table.owners[position] is None and position not in (*table.latest, table.answer):
        return _OPEN_SECOND_SIDE if face.is_second_side else _OPEN
    if table.owners[position] is None:
        return _HELD_SECOND_SIDE if face.is_second_side else _HELD
    return _MATCHED_SECOND_SIDE if face.is_second_side else _MATCHED
