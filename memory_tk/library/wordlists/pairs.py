"""Turns rows into pairs."""

from memory_tk.base.errors import InputError, Override
from memory_tk.base.language import tr, trn
from memory_tk.base.notes import Note
from memory_tk.base.words import clean, fold

from .columns import choose_columns
from .files import check_size
from .grid import Grid, Row, cell_at, check_row_count
from .header import find_header
from .layout import drop_headings, strip_decoration
from .notes import numbered, summarised
from .records import MOST_BYTES, MOST_LETTERS, MOST_RAW_LETTERS, Options, Pair, WordList
from .saved import write_text


def make_pairs(grid: Grid, options: Options, notes: list[Note], partial: bool = False) -> WordList:
    if not grid.rows:
        if partial:
            return WordList((), (), options, (), (), ())
        raise InputError(
            tr("The list is empty. Put one word or one pair on each line, and save it as plain text.")
        )
    if partial and len(grid.rows) == 1:
        options = options._replace(header=False)
    if not grid.literal and options.header is not False:
        grid = grid._replace(rows=drop_headings(grid, bool(options.header), notes))
    header = find_header(grid, options.header, notes)
    if header is not None:
        grid = _below_header(grid, header, notes)
    if not grid.literal:
        grid = grid._replace(rows=strip_decoration(grid.rows, notes))
    check_row_count(len(grid.rows))

    names = _column_names(grid)
    columns = choose_columns(grid, len(names), options.columns, notes)
    rows = _collect(grid.rows, columns, notes)
    pairs = tuple(filter(all, rows))
    if len(pairs) < 2 and not partial:
        too_few = tr(
            "The list has fewer than two pairs. Give at least two words or two pairs, one on each line."
        )
        # The notes often hold the cause: a wrong guess, or the rows that were left out.
        causes = summarised(notes)[::-1]
        remedy = causes[-1] if causes else Note("")
        raise InputError(
            " ".join([too_few, *(note.text for note in causes)]), remedy.override, remedy.suggestion
        )
    numbers = tuple(column + 1 for column in columns)
    used = Options(numbers, header is not None, grid.separator, options.encoding, grid.sheet)
    return WordList(pairs, summarised(notes), used, names, grid.sheets, rows)


def _below_header(grid: Grid, header: int, notes: list[Note]) -> Grid:
    names = grid.rows[header][1]
    below = grid.rows[header + 1 :]
    if left_out := [line for line, _ in grid.rows[:header]] + [
        line for line, cells in below if cells == names
    ]:
        said = trn(
            "Line {lines} was read as a title or a repeated header, and left out.",
            "{count} lines were read as titles or repeated headers, and left out: {lines}.",
            len(left_out),
            lines=numbered(left_out),
        )
        notes.append(Note(said))
    return grid._replace(rows=[row for row in below if row[1] != names], names=tuple(names))


def _column_names(grid: Grid) -> tuple[str, ...]:
    names = list(grid.names)
    # A title above the table is no column's first cell.
    for _, cells in sorted(grid.rows[:100], key=lambda row: len(row[1]) == 1):
        names = [cell_at(names, i) or cell_at(cells, i) for i in range(max(len(names), len(cells)))]
    width = max([len(names), *(len(cells) for _, cells in grid.rows)])
    return tuple(clean(cell_at(names, column)[:MOST_LETTERS]) for column in range(width))


def _collect(rows: list[Row], columns: list[int], notes: list[Note]) -> tuple[Pair, ...]:
    kept: list[Pair] = []
    seen = set()
    incomplete, repeated = [], []
    letters = 0
    for line, cells in rows:
        sides = [_word(cell_at(cells, column), line) for column in columns]
        letters += sum(map(len, sides))
        check_size(letters)
        key = fold(sides[0]), fold(sides[-1])
        if not all(sides):
            incomplete.append(line)
        elif key in seen:
            repeated.append(line)
            continue
        seen.add(key)
        if any(sides):
            kept.append((sides[0], sides[-1]))
    # What is read must fit the limit once it is saved, too, where a letter can take four bytes.
    if letters > MOST_BYTES // 8:
        check_size(len(write_text(kept).encode()))
    if incomplete:
        said = trn(
            "Line {lines} lacks a side and was left out.",
            "{count} lines lack a side and were left out: {lines}.",
            len(incomplete),
            lines=numbered(incomplete),
        )
        notes.append(Note(said, doubt=5 * len(incomplete) > len(rows)))
    if repeated:
        said = trn(
            "Line {lines} repeats an earlier entry, which was kept once.",
            "{count} lines repeat earlier entries, which were kept once: {lines}.",
            len(repeated),
            lines=numbered(repeated),
        )
        notes.append(Note(said))
    return tuple(kept)


def _word(cell: str, line: int) -> str:
    if len(cell) > MOST_RAW_LETTERS or len(word := clean(cell)) > MOST_LETTERS:
        raise InputError(
            tr(
                "Line {line} has a cell of more than {most} characters. Shorten it.",
                line=line,
                most=f"{MOST_LETTERS:,}",
            ),
            Override.COLUMNS,
        )
    return word
