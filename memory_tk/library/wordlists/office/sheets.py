"""Chooses the sheet of a workbook that holds the list."""

from collections.abc import Callable
from typing import NamedTuple

from memory_tk.base.errors import InputError, Override
from memory_tk.base.language import tr
from memory_tk.base.notes import Note
from memory_tk.base.words import fold, quoted, shorten
from memory_tk.library.wordlists.grid import Grid, Rows, filled

from .archive import damaged

MOST_SHEETS = 1_000
_MOST_ROWS_ON_A_COVER = 5


class Sheet(NamedTuple):
    name: str
    hidden: bool
    read: Callable[[list[Note]], Rows]


def read_sheet(sheets: list[Sheet], wanted: str | None, notes: list[Note]) -> Grid:
    if wanted is None:
        sheet, rows = _guess_sheet(sheets, notes)
    else:
        sheet = _find_sheet(sheets, wanted)
        rows = sheet.read(notes)
    return Grid(rows, sheet=sheet.name, sheets=tuple(sheet.name for sheet in sheets))


def uncalculated_note() -> Note:
    return Note(
        tr("Some formulas have no result yet. Open the workbook, recalculate it and save it again."),
        doubt=True,
    )


def _guess_sheet(sheets: list[Sheet], notes: list[Note]) -> tuple[Sheet, Rows]:
    """The first visible sheet that holds a list. A few lines in one column may be only a cover."""
    best = None
    for sheet in [sheet for sheet in sheets if not sheet.hidden] or sheets:
        sheet_notes: list[Note] = []
        rows = sheet.read(sheet_notes)
        is_list = len(rows) > _MOST_ROWS_ON_A_COVER or sum(filled(cells) > 1 for _, cells in rows) > 1
        if best is None or is_list or len(rows) > len(best[1]):
            best = sheet, rows, sheet_notes
        if is_list:
            break
    if best is None:
        raise damaged()
    sheet, rows, sheet_notes = best
    if len(sheets) > 1:
        notes.append(Note(tr("The sheet {name} was read.", name=quoted(sheet.name)), Override.SHEET))
    notes += sheet_notes
    return sheet, rows


def _find_sheet(sheets: list[Sheet], wanted: str) -> Sheet:
    by_name = [sheet for sheet in sheets if sheet.name == wanted]
    by_any_case = [sheet for sheet in sheets if fold(sheet.name) == fold(wanted)]
    by_number = [sheet for number, sheet in enumerate(sheets, 1) if str(number) == wanted.strip()]
    if found := by_name + by_any_case + by_number:
        return found[0]
    names = shorten(", ".join(sheet.name for sheet in sheets), 300)
    raise InputError(
        tr("There is no sheet {name}. The sheets are: {names}.", name=quoted(wanted), names=names),
        Override.SHEET,
    )
