"""Turns text into rows of cells."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from memory_tk.base.errors import Override
from memory_tk.base.language import tr, trn
from memory_tk.base.notes import Note

from . import declarations
from .grid import Grid, Row, add_row, check_row_count, filled, is_most, spread
from .layout import is_heading
from .notes import numbered
from .records import MOST_COLUMNS, NO_SEPARATOR
from .separators import GAP, chosen_separator, guess_separator, note_separator, spelling_in

_QUOTING_MARKS = ("\t", ",", ";", "|", NO_SEPARATOR)
# Blank lines and cells of several lines make a file longer than its rows.
_MOST_LINES_TO_A_ROW = 10
_TERMINAL_COLOUR = r"\x1b\[[0-9;]*m"


def split_text(text: str, choice: str | None, notes: list[Note]) -> Grid:
    lines = _split_lines(text)
    declared = declarations.take_declarations(lines)
    if "separator" not in declared and ("```" in text or "~~~" in text or "|" in text):
        from . import markdown

        markdown.keep_fenced(lines, notes)
        if choice in (None, "|", "pipe") and (table := markdown.read_table(lines)):
            return table
        declared |= declarations.take_declarations(lines)
    literal = "separator" in declared
    not_words = declarations.declared_not_words(declared)

    sample = _sample(lines)
    if not sample and not literal:
        return Grid([])
    mark = declarations.declared_separator(declared) if choice is None else chosen_separator(choice, sample)
    if choice is None and mark and not_words and not any(mark in line for line in sample):
        mark = None  # A spreadsheet saved the export again, with another separator.
    if not literal and mark != NO_SEPARATOR and len(sample) <= 2:
        from .one_line import read_one_line

        if grid := read_one_line(lines, mark, notes):
            return grid
    if mark is None:
        mark = guess_separator(sample)
        note_separator(mark, sample, notes)

    split = _split_cells(lines, mark, literal, notes)
    if _holds_html(text, declared, notes):
        from .markup import strip_markup

        split = ((line, [strip_markup(cell) for cell in cells]) for line, cells in split)
    rows: list[Row] = []
    for line, cells in split:
        add_row(rows, line, cells)
    if mark == "\t" and not literal:
        rows = _close_gaps(rows, notes)
    if mark == NO_SEPARATOR and choice is None and not literal and '"' in text:
        _point_out_quoted_pairs(rows, notes)
    names = declared["columns"].split(mark, MOST_COLUMNS) if "columns" in declared else []
    return Grid(rows, mark, literal, tuple(names[:MOST_COLUMNS]), not_words)


def _split_lines(text: str) -> list[str]:
    # str.splitlines also breaks at the vertical tabs and form feeds that spreadsheets leave inside cells.
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if "\n" not in text.strip():
        text = text.replace("\u2028", "\n").replace("\u2029", "\n").replace("\x85", "\n").replace("\v", "\n")
    check_row_count(text.count("\n") // _MOST_LINES_TO_A_ROW)
    if "\x1b[" in text:
        text = re.sub(_TERMINAL_COLOUR, "", text)
    return text.replace("\xa0", " ").replace("\u202f", " ").split("\n")


def _sample(lines: list[str]) -> list[str]:
    """The first lines that can tell what the separator is."""
    text = "\n".join(islice((line[:2000] for line in lines if line.strip(" \t,;")), 300))
    if '"' in text:
        from .quoting import mask_quoted_cells

        text = mask_quoted_cells(text)
    sample = [line.strip(" ") for line in text.split("\n") if line]
    # An empty side still shows the separator, but a tab that trails every word of a plain list shows nothing.
    if not is_most(sum("\t" in line for line in sample), len(sample)):
        sample = [line.strip() for line in sample]
    return [line for line in sample if "\t" in line or not is_heading(line)] or sample


def _split_cells(lines: list[str], mark: str, literal: bool, notes: list[Note]) -> Iterable[Row]:
    split: Iterable[Row]
    if (literal or mark in _QUOTING_MARKS) and any('"' in line for line in lines):
        from .quoting import split_quoted

        split = split_quoted("\n".join(lines), mark, literal, notes)
    elif literal or mark in ("\t", NO_SEPARATOR):
        split = ((number, line.split(mark, MOST_COLUMNS)) for number, line in enumerate(lines, 1) if line)
    else:
        split = ((number, split_typed(line, mark)) for number, line in enumerate(lines, 1) if line)
    return split if literal or mark in ("\t", NO_SEPARATOR) else _mend_sides(split, mark, notes)


def split_typed(line: str, mark: str) -> list[str]:
    # The space at the end lets "perro -" be a pair that lacks a side.
    line = line.strip() + " "
    cells = line.split(spelling_in(line, mark), MOST_COLUMNS)
    return [cell for cell in cells if cell] if mark in (" ", GAP) else cells


def _mend_sides(split: Iterable[Row], mark: str, notes: list[Note]) -> Iterator[Row]:
    """In a list of two columns, puts together a side that holds the separator itself."""
    rows: list[Row] = []
    for line, cells in split:
        if any(map(str.strip, cells)):
            rows.append((line, cells))
            check_row_count(len(rows) // 2)
    widths = [len(cells) for cells in spread(rows) if len(cells) > 1]
    two_columns = 2 * widths.count(2) >= len(widths)
    doubtful = []
    for line, cells in rows:
        if two_columns and len(cells) > 2 and all(map(str.strip, cells)):
            doubtful.append(line)
            if cut := _cut(cells, mark):
                cells = [mark.join(cells[:cut]), mark.join(cells[cut:])]
        yield line, cells
    if doubtful:
        said = trn(
            "Line {lines} has the separator more than once. Check that it was split in the right place.",
            "{count} lines have the separator more than once. Check where they were split: {lines}.",
            len(doubtful),
            lines=numbered(doubtful),
        )
        notes.append(Note(said, Override.SEPARATOR, doubt=True))


def _cut(cells: list[str], mark: str) -> int | None:
    """Where the second side starts, or None if the row really has more columns."""
    if mark not in (",", ";"):
        return 1
    tight = [index for index, cell in enumerate(cells) if index and not cell.startswith(" ")]
    return None if len(tight) > 1 else max(tight, default=1)


def _close_gaps(rows: list[Row], notes: list[Note]) -> list[Row]:
    """People press Tab as often as it takes to line the second side up."""
    widths = {len(cells) for _, cells in rows if filled(cells) == 2}
    if len(widths) < 2 or any(filled(cells) > 2 for _, cells in rows):
        return rows
    notes.append(Note(tr("Several tabs in a row were read as one.")))
    return [(line, list(filter(None, cells))) for line, cells in rows]


def _point_out_quoted_pairs(rows: list[Row], notes: list[Note]) -> None:
    """A spreadsheet that had both sides in one column saves each whole line in quotation marks."""
    if guess_separator([cells[0][:2000] for cells in spread(rows)]) != NO_SEPARATOR:
        notes.append(
            Note(
                tr(
                    "Lines in quotation marks were read as one word each. If they hold pairs, take the marks out."
                ),
                doubt=True,
            )
        )


def _holds_html(text: str, declared: dict[str, str], notes: list[Note]) -> bool:
    if "html" in declared:
        return declarations.declares_html(declared)
    if "[sound:" in text or "<hr id=answer>" in text:
        notes.append(Note(tr("The list looks like an Anki export, so HTML and sounds were taken out.")))
        return True
    if any(sign in text for sign in ("</", "<br", "&nbsp;", "&amp;")):
        notes.append(
            Note(
                tr("What looks like HTML was kept. To take it out, add the first line #html:true."),
                doubt=True,
            )
        )
    return False
