"""Chooses a sheet of an .xlsx workbook and turns it into rows of cells."""

from memory_tk.base.errors import InputError, Override
from memory_tk.base.language import tr
from memory_tk.base.notes import Note
from memory_tk.base.words import fold, quoted, shorten

from .archive import Archive
from .grid import Grid, Row, add_row, filled, spread
from .records import NO_SEPARATOR, Options
from .rows import split_typed
from .separators import chosen_separator, guess_separator, note_separator
from .xlsx import Sheet, Workbook

_MOST_ROWS_ON_A_COVER = 5


def read_workbook(data: bytes, options: Options, notes: list[Note]) -> Grid:
    workbook = Workbook(Archive(data))
    names = tuple(sheet.name for sheet in workbook.sheets)
    if options.sheet is None:
        sheet, rows = _guess_sheet(workbook, notes)
    else:
        sheet = _find_sheet(workbook.sheets, options.sheet)
        rows = workbook.rows(sheet, notes)
    separator = None
    if all(len(cells) == 1 for _, cells in rows):
        rows, separator = _split_only_column(rows, options.separator, notes)
    return Grid(rows, separator, sheet=sheet.name, sheets=names)


def _guess_sheet(workbook: Workbook, notes: list[Note]) -> tuple[Sheet, list[Row]]:
    """The first visible sheet that holds a list. A few lines in one column may be only a cover."""
    best = None
    for sheet in [sheet for sheet in workbook.sheets if not sheet.hidden] or workbook.sheets:
        sheet_notes: list[Note] = []
        rows = workbook.rows(sheet, sheet_notes)
        is_list = len(rows) > _MOST_ROWS_ON_A_COVER or sum(filled(cells) > 1 for _, cells in rows) > 1
        if best is None or is_list or len(rows) > len(best[1]):
            best = sheet, rows, sheet_notes
        if is_list:
            break
    if best is None or not best[1]:
        raise InputError(
            tr("The workbook is empty. Put one word or one pair in each row of a visible sheet.")
        )
    sheet, rows, sheet_notes = best
    if len(workbook.sheets) > 1:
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


def _split_only_column(
    rows: list[Row], choice: str | None, notes: list[Note]
) -> tuple[list[Row], str | None]:
    """A list that was pasted into a spreadsheet often has both sides in the first column."""
    sample = [cells[0][:2000].replace("\n", " ") for cells in spread(rows)]
    mark = guess_separator(sample) if choice is None else chosen_separator(choice, sample)
    if mark == NO_SEPARATOR:
        return rows, mark
    if choice is None:
        note_separator(mark, sample, notes)
    split: list[Row] = []
    for line, cells in rows:
        add_row(split, line, split_typed(cells[0], mark))
    return split, mark
