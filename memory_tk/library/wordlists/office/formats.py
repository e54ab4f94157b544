"""Tells the kinds of file apart, and finds the list in each."""

from functools import partial

from memory_tk.base.errors import InputError
from memory_tk.base.language import tr
from memory_tk.base.notes import Note
from memory_tk.base.words import clean
from memory_tk.library.wordlists.files import check_size
from memory_tk.library.wordlists.grid import Grid, Rows, check_row_count, filled, is_most
from memory_tk.library.wordlists.marks import split_typed
from memory_tk.library.wordlists.records import NO_SEPARATOR, Options
from memory_tk.library.wordlists.typed.lines import read_lines, split_lines
from memory_tk.library.wordlists.typed.separators import chosen_separator, guess_separator, note_separator

from .archive import Archive
from .documents import OPEN_DOCUMENT, WORD, Paragraph, Table, TableRow, blocks
from .sheets import MOST_SHEETS, Sheet, read_sheet, uncalculated_note
from .xlsx import Workbook


def read_office_file(data: bytes, options: Options, notes: list[Note]) -> Grid:
    archive = Archive(data)
    if "xl/workbook.xml" in archive.parts:
        grid = read_sheet(Workbook(archive).sheets, options.sheet, notes)
    elif WORD in archive.parts:
        grid = _read_document(archive, WORD, options.separator, notes)
    elif OPEN_DOCUMENT not in archive.parts:
        raise InputError(_what_else(archive))
    elif next((tag[0] for tag in archive.tags(OPEN_DOCUMENT) if tag[1] == "body"), "") == "spreadsheet":
        grid = read_sheet(_open_sheets(archive), options.sheet, notes)
    else:
        grid = _read_document(archive, OPEN_DOCUMENT, options.separator, notes)
    if grid.separator is None and all(filled(cells) == 1 for _, cells in grid.rows):
        return _split_only_column(grid, options.separator, notes)
    return grid


def _what_else(archive: Archive) -> str:
    if any(part.startswith("collection.anki2") for part in archive.parts):
        return tr('This is an Anki package. In Anki, export the deck as "Notes in Plain Text" instead.')
    return tr(
        "This zip file holds no list that can be read. Save the list as .xlsx, .docx, CSV or plain text."
    )


def _open_sheets(archive: Archive) -> list[Sheet]:
    sheets: list[Sheet] = []
    rows, said = Rows(), list[Note]()
    line = count = letters = 0
    for block in blocks(archive, OPEN_DOCUMENT):
        if isinstance(block, Table):
            if len(sheets) == MOST_SHEETS:
                break
            rows, said, line, count = Rows(), [], 0, 0
            sheets.append(Sheet(clean(block.name[:100]), block.hidden, partial(_already_read, rows, said)))
        elif not isinstance(block, Paragraph):
            if block.uncalculated:
                said[:] = [uncalculated_note()]
            if any(map(str.strip, block.cells)):
                count += block.times
                check_row_count(count - 100)
                # A row is played once however often it is repeated, and one repeat is enough to be told of.
                for repeat in range(min(block.times, 2)):
                    letters += sum(map(len, block.cells))
                    check_size(letters)
                    rows.add(line + 1 + repeat, block.cells)
            line += block.times
    return sheets


def _already_read(rows: Rows, said: list[Note], notes: list[Note]) -> Rows:
    notes += said
    return rows


def _read_document(archive: Archive, part: str, choice: str | None, notes: list[Note]) -> Grid:
    """The tables, or else the lines outside them."""
    rows = Rows()
    paragraphs: list[Paragraph] = []
    first_rows: dict[int, TableRow] = {}
    line = written = 0
    for block in blocks(archive, part):
        if isinstance(block, Paragraph):
            written += bool(block.text.strip())
            check_row_count(written // 2)
            if block.text or (paragraphs and paragraphs[-1].text):
                paragraphs.append(block)
        elif not isinstance(block, Table):
            line += 1
            if len(first_rows) < 2 and sum(bool(cell.strip()) for cell in block.cells) > 1:
                first_rows[line] = block
            rows.add(line, block.cells)
    # A worksheet has more instructions than its table has rows, and a list may have a box for the pupil's name.
    in_tables = len(rows) >= written or sum(filled(cells) > 1 for cells in rows.spread()) > 2
    if in_tables and written:
        notes.append(
            Note(tr("The text outside the tables was left out."), doubt=written > max(2, len(rows) / 2))
        )
    elif rows and not in_tables:
        notes.append(Note(tr("The tables were left out."), doubt=len(rows) > 1))
    if in_tables:
        emphasis = [row.is_header or row.all_bold for row in first_rows.values()]
        return Grid(rows, header_line=min(first_rows) if emphasis == [True, False] else None)
    sample = [paragraph for paragraph in paragraphs[:300] if paragraph.text.strip()]
    is_unmarked = choice is None and guess_separator([text[:300] for text, _ in sample]) in (
        NO_SEPARATOR,
        ",",
    )
    if is_unmarked and is_most(sum(0 < bold < len(text.rstrip()) for text, bold in sample), len(sample)):
        paragraphs = [
            Paragraph(f"**{text[:bold]}**{text[bold:]}" if bold else text, 0) for text, bold in paragraphs
        ]
    lines = split_lines("\n".join(text for text, _ in paragraphs))
    paragraphs.clear()
    return read_lines(lines, choice, notes)


def _split_only_column(grid: Grid, choice: str | None, notes: list[Note]) -> Grid:
    """A list that was pasted into a table often has both sides in one column."""
    sample = [cells[-1].replace("\n", " ") for cells in grid.rows.spread()]
    mark = guess_separator(sample) if choice is None else chosen_separator(choice, sample)
    if choice is None:
        note_separator(mark, sample, notes)
    if mark == NO_SEPARATOR:
        return grid._replace(separator=mark)
    rows = Rows((line, split_typed(cells[-1], mark)) for line, cells in grid.rows)
    return grid._replace(rows=rows, separator=mark)
