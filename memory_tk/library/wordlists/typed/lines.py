"""Splits text into lines, and lines into cells."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from memory_tk.base.errors import Override
from memory_tk.base.language import tr, trn
from memory_tk.base.notes import Note
from memory_tk.library.theme_file import MOST_ROWS
from memory_tk.library.wordlists.grid import Grid, Row, Rows, check_row_count, filled, is_most, is_nearly_all
from memory_tk.library.wordlists.layout import BULLETS, is_heading
from memory_tk.library.wordlists.marks import BELOW, BRACKETS, split_typed
from memory_tk.library.wordlists.notes import numbered
from memory_tk.library.wordlists.records import MOST_COLUMNS, NO_SEPARATOR

from . import anki, declarations, markdown
from .alternating import read_alternating
from .one_line import read_one_line
from .quoting import mask_quoted_cells, split_quoted
from .separators import chosen_separator, count_lines, guess_separator, note_separator

_QUOTING_MARKS = ("\t", ",", ";", "|", NO_SEPARATOR)
# Blank lines and cells of several lines make a file longer than its rows.
_MOST_LINES_TO_A_ROW = 10
_TERMINAL_COLOUR = r"\x1b\[[0-9;]*m"
# A tab that only lays the line out: an indent, the one after a bullet or number, or one before a typed mark.
_PADDING = re.compile(
    rf"^ *((?:[{BULLETS}o]|\(?\w{{1,4}}[.)](?<=\d.))?)\t+|(?<!\t)\t+ *([,;:=→–—-])\s+(?=\S)"
)


def split_lines(text: str) -> list[str]:
    # str.splitlines also breaks at the vertical tabs and form feeds that spreadsheets leave inside cells.
    has_lines = re.search(r"[\r\n]", text.strip())
    breaks = r"\r{0,2}\n|\r" if has_lines else r"[\r\n\u2028\u2029\x85\v]"
    lines = re.split(breaks, text, maxsplit=_MOST_LINES_TO_A_ROW * (MOST_ROWS + 2))
    check_row_count(len(lines) // _MOST_LINES_TO_A_ROW)
    if "\x1b[" in text or any(sign in text for sign in "\0\xa0\u202f"):
        for index, line in enumerate(lines):
            lines[index] = (
                re.sub(rf"\0|{_TERMINAL_COLOUR}", "", line).replace("\xa0", " ").replace("\u202f", " ")
            )
    return lines


def read_lines(lines: list[str], choice: str | None, notes: list[Note]) -> Grid:
    """Uses the lines up, to spare a copy of a long list."""
    declared = declarations.take_declarations(lines)
    if "separator" not in declared:
        markdown.choose_fenced_or_not(lines, notes)
        if choice in (None, "|", "pipe") and (table := markdown.read_table(lines)):
            return table
        declared |= declarations.take_declarations(lines)
    literal = "separator" in declared
    not_words = declarations.declared_not_words(declared)
    if choice is None and not declared:
        _loosen_tabs(lines)

    sample = _sample(lines)
    if not sample and not literal:
        return Grid(Rows())
    mark = declarations.declared_separator(declared) if choice is None else chosen_separator(choice, sample)
    if choice is None and mark and not_words and not any(mark in line for line in sample):
        mark = None  # A spreadsheet saved the export again, with another separator.
    is_short = not literal and mark != NO_SEPARATOR and len(sample) <= 2
    if is_short and (grid := read_one_line(lines, mark, notes)):
        return grid
    if mark in (None, BELOW) and (grid := _read_meanings_below(lines, sample, mark, notes)):
        return grid
    if mark is None:
        mark = guess_separator(sample)
        note_separator(mark, sample, notes)

    strip = anki.choose_stripping(lines, declared, notes)
    # Anki's cells often run over several lines, which is not worth a word.
    rows = Rows(_split_cells(lines, mark, literal, [] if literal and strip else notes))
    lines.clear()
    if strip:
        rows = strip(rows)
    if mark == "\t" and not literal:
        rows = _close_gaps(rows, notes)
    if mark == NO_SEPARATOR and choice is None and not literal:
        _point_out_quoted_pairs(rows, sample, notes)
    names = declared["columns"].split(mark, MOST_COLUMNS) if "columns" in declared else []
    return Grid(rows, mark, literal, tuple(names[:MOST_COLUMNS]), not_words)


def _loosen_tabs(lines: list[str]) -> None:
    def loosened(line: str) -> str:
        return _PADDING.sub(
            lambda padding: f"{padding[1]} " if padding[2] is None else f" {padding[2]} ", line
        )

    sample = _sample(lines)
    tabbed = sum("\t" in line for line in sample)
    if is_most(tabbed, len(sample)) and not is_most(sum("\t" in loosened(line) for line in sample), tabbed):
        for index, line in enumerate(lines):
            lines[index] = loosened(line)


def _sample(lines: list[str]) -> list[str]:
    """The first lines that can tell what the separator is."""
    text = mask_quoted_cells("\n".join(islice((line[:2000] for line in lines if line.strip(" \t,;")), 300)))
    sample = [line.strip(" ") for line in text.split("\n") if line]
    # An empty side still shows the separator, but a tab that trails every word of a plain list shows nothing.
    if not is_most(sum("\t" in line for line in sample), len(sample)):
        sample = [line.strip() for line in sample]
    return [line for line in sample if "\t" in line or not is_heading(line)] or sample


def _read_meanings_below(
    lines: list[str], sample: list[str], mark: str | None, notes: list[Note]
) -> Grid | None:
    found = read_alternating(lines, certain=mark == BELOW)
    if found is None:
        return None
    rows, sure = Rows(found[0]), found[1]
    if mark is None:
        words = [cells[0] for cells in rows.spread()]
        if (mark := guess_separator(words)) not in (NO_SEPARATOR, BRACKETS):
            # Each word has its meaning beside it, so the line below is an example, or one more pair.
            if is_nearly_all(count_lines(mark, sample), len(sample)):
                return None
            notes.append(
                Note(tr("The line below each pair was left out."), Override.SEPARATOR, BELOW, doubt=True)
            )
            return Grid(Rows((line, split_typed(cells[0], mark)) for line, cells in rows), mark)
        said = tr("Each word's meaning was read from the line below it.")
        notes.append(Note(said, Override.SEPARATOR, "" if sure else "none", doubt=not sure))
    return Grid(rows, BELOW)


def _split_cells(lines: list[str], mark: str, literal: bool, notes: list[Note]) -> Iterable[Row]:
    split: Iterable[Row]
    if (literal or mark in _QUOTING_MARKS) and any('"' in line for line in lines):
        text = "\n".join(lines)
        lines.clear()
        split = split_quoted(text, mark, literal, notes)
    elif literal or mark in ("\t", NO_SEPARATOR):
        split = ((number, line.split(mark, MOST_COLUMNS)) for number, line in enumerate(lines, 1) if line)
    else:
        split = ((number, split_typed(line, mark)) for number, line in enumerate(lines, 1) if line)
    return split if literal or mark in ("\t", NO_SEPARATOR) else _mend_sides(split, mark, notes)


def _mend_sides(split: Iterable[Row], mark: str, notes: list[Note]) -> Iterator[Row]:
    """In a list of two columns, puts together a side that holds the separator itself."""
    split = iter(split)
    first = list(islice((row for row in split if any(map(str.strip, row[1]))), 300))
    widths = [len(cells) for _, cells in first if len(cells) > 1]
    two_columns = 2 * widths.count(2) >= len(widths)
    doubtful = []
    for line, cells in chain(first, split):
        if two_columns and len(cells) > 2 and all(map(str.strip, cells)) and not cells[0].startswith("# "):
            doubtful.append(line)
            if cut := _cut(cells, mark):
                cells = [mark.join(cells[:cut]), mark.join(cells[cut:])]
        yield line, cells
    if doubtful:
        said = trn(
            "Line {lines} has the separator more than once. Check where it was split.",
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


def _close_gaps(rows: Rows, notes: list[Note]) -> Rows:
    """People press Tab as often as it takes to line the second side up."""
    widths = {len(cells) for _, cells in rows if filled(cells) == 2}
    if len(widths) < 2 or 10 * sum(filled(cells) > 2 for _, cells in rows) > len(rows):
        return rows
    notes.append(Note(tr("Several tabs in a row were read as one."), Override.SEPARATOR))
    return Rows((line, list(filter(None, cells))) for line, cells in rows)


def _point_out_quoted_pairs(rows: Rows, sample: list[str], notes: list[Note]) -> None:
    """A spreadsheet that had both sides in one column saves each whole line in quotation marks."""
    if "x" in sample and guess_separator([cells[0] for cells in rows.spread()]) != NO_SEPARATOR:
        said = tr(
            "Lines in quotation marks were read as one word each. If they hold pairs, take the marks out."
        )
        notes.append(Note(said, doubt=True))
