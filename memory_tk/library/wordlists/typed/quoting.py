"""CSV quoting, told apart from quotation marks that belong to the words.

The csv module cannot do that: it drops the marks from `"Hi," she said`, and lets one unclosed mark swallow
the rest of the file.
"""

import re
from collections.abc import Iterator

from memory_tk.base.language import trn
from memory_tk.base.notes import Note
from memory_tk.library.wordlists.grid import Row, is_most
from memory_tk.library.wordlists.notes import numbered
from memory_tk.library.wordlists.records import MOST_COLUMNS, NO_SEPARATOR

_QUOTED_CELL = re.compile(r'(?:^|(?<=[,;\t|])) ?"[^"]*(?:""[^"]*)*"(?= *(?:[,;\t|]|$))', re.MULTILINE)
_QUOTES = re.compile('""*')
_OPENING = re.compile(r' {0,9}"')


def mask_quoted_cells(sample: str) -> str:
    """Hides what is inside quoted cells from the search for a separator."""
    return _QUOTED_CELL.sub(lambda cell: cell[0] if "\t" in cell[0] else "x", sample)


def split_quoted(text: str, mark: str, certain: bool, notes: list[Note]) -> Iterator[Row]:
    """Splits lines into cells. Unless it is certain that a program quoted them, looks for evidence."""
    certain = certain or mark not in ("\t", NO_SEPARATOR)
    unquote_all = certain or _was_quoted_by_a_program(text[:50_000], mark)
    spanning = []
    for line, cells in _raw_rows(text, mark, certain):
        if any("\n" in cell for cell in cells):
            spanning.append(line)
        yield line, [_unquoted(cell) if unquote_all or "\n" in cell else cell for cell in cells]
    if spanning:
        said = trn(
            "A cell in quotation marks runs on from line {lines}, and was read as one.",
            "Cells in quotation marks run on from {count} lines, and each was read as one: {lines}.",
            len(spanning),
            lines=numbered(spanning),
        )
        notes.append(Note(said))


def split_list(line: str, mark: str, most: int) -> list[str]:
    return [_unquoted(cell) for cell in _raw_cells(line, 0, len(line), mark, True, most)[0]]


def _raw_rows(text: str, mark: str, certain: bool) -> Iterator[Row]:
    start, line = 0, 1
    while start < len(text):
        end = _find(text, "\n", start, len(text))
        if text.find('"', start, end) < 0:
            cells = text[start:end].split(mark, MOST_COLUMNS)
        else:
            cells, end = _raw_cells(text, start, end, mark, certain)
        yield line, cells
        line += 1 + text.count("\n", start, end)
        start = end + 1


def _raw_cells(
    text: str, start: int, line_end: int, mark: str, certain: bool, most: int = MOST_COLUMNS
) -> tuple[list[str], int]:
    """The cells of one row with their quotation marks still on, and where that row ends."""
    cells: list[str] = []
    while start <= line_end and len(cells) < most:
        end = _end_of_quoted_cell(text, start, mark)
        if end is None or (not certain and _hides_a_pair(text, start, end, line_end)):
            end = _find(text, mark, start, line_end)
        elif end > line_end:
            line_end = _find(text, "\n", end, len(text))
        cells.append(text[start:end])
        start = end + len(mark)
    return cells, line_end


def _hides_a_pair(text: str, start: int, end: int, line_end: int) -> bool:
    """Quizlet quotes nothing, so quotation marks around whole lines with their tabs are part of the words."""
    is_whole_line = end == line_end and (start == 0 or text[start - 1] == "\n")
    return (is_whole_line or end > line_end) and text.find("\t", start, end) >= 0


def _end_of_quoted_cell(text: str, start: int, mark: str) -> int | None:
    opening = _OPENING.match(text, start)
    if not opening:
        return None
    # Inside a cell, quotation marks are doubled, so the first odd run of them closes it.
    run = _QUOTES.search(text, opening.end())
    while run and len(run[0]) % 2 == 0:
        run = _QUOTES.search(text, run.end())
    if not run:
        return None
    end = run.end()
    while mark != " " and text.startswith(" ", end):
        end += 1
    return end if end == len(text) or text.startswith((mark, "\n"), end) else None


def _find(text: str, mark: str, start: int, end: int) -> int:
    found = text.find(mark, start, end)
    return end if found < 0 else found


def _is_quoted(cell: str) -> bool:
    return len(cell) > 1 and cell[0] == cell[-1] == '"' and '"' not in cell[1:-1].replace('""', "")


def _unquoted(cell: str) -> str:
    bare = cell.strip(" ")
    return bare[1:-1].replace('""', '"') if _is_quoted(bare) else cell


def _was_quoted_by_a_program(sample: str, mark: str) -> bool:
    """A program leaves no stray quotation mark, and quotes either all text or the cells that need it."""
    rows = [cells for _, cells in _raw_rows(sample, mark, certain=False)]
    cells = [cell.strip() for row in rows[:-1] for cell in row] + rows[-1] * (len(sample) < 50_000)
    texts = [cell for cell in cells if '"' in cell or any(map(str.isalpha, cell))]
    quoted = [cell for cell in texts if '"' in cell]
    if not all(map(_is_quoted, quoted)):
        return False
    needed = any(letter in cell[1:-1] for cell in quoted for letter in '",;\t\n')
    return needed or is_most(len(quoted), len(texts))
