"""Turns rows into pairs."""

from memory_tk.base.errors import InputError
from memory_tk.base.words import clean, fold

from .columns import choose_columns
from .files import check_size
from .grid import Grid, Row, cell_at, check_row_count, note_lines
from .header import find_header
from .layout import drop_headings, strip_decoration
from .records import MOST_BYTES, MOST_LETTERS, MOST_RAW_LETTERS, Options, Pair, WordList
from .saved import write_text

_TOO_FEW = "The list has fewer than two pairs. Give at least two words or two pairs, one on each line."


def make_pairs(grid: Grid, options: Options, notes: list[str]) -> WordList:
    if not grid.rows:
        raise InputError(
            "The list is empty. Put one word or one pair on each line, and save it as plain text."
        )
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
    pairs = _collect(grid.rows, columns, notes)
    if len(pairs) < 2:
        # The notes often hold the cause: a wrong guess, or the rows that were left out.
        raise InputError(" ".join([_TOO_FEW, *notes]))
    numbers = tuple(column + 1 for column in columns)
    used = Options(numbers, header is not None, grid.separator, options.encoding, grid.sheet)
    return WordList(pairs, tuple(notes), used, names, grid.sheets)


def _below_header(grid: Grid, header: int, notes: list[str]) -> Grid:
    names = grid.rows[header][1]
    below = grid.rows[header + 1 :]
    note_lines(
        notes,
        [line for line, _ in grid.rows[:header]] + [line for line, cells in below if cells == names],
        "Line {lines} was read as a title or a repeated header, and left out.",
        "{count} lines were read as titles or repeated headers, and left out: {lines}.",
    )
    return grid._replace(rows=[row for row in below if row[1] != names], names=tuple(names))


def _column_names(grid: Grid) -> tuple[str, ...]:
    names = list(grid.names)
    # A title above the table is no column's first cell.
    for _, cells in sorted(grid.rows[:100], key=lambda row: len(row[1]) == 1):
        names = [cell_at(names, i) or cell_at(cells, i) for i in range(max(len(names), len(cells)))]
    width = max([len(names), *(len(cells) for _, cells in grid.rows)])
    return tuple(clean(cell_at(names, column)[:MOST_LETTERS]) for column in range(width))


def _collect(rows: list[Row], columns: list[int], notes: list[str]) -> tuple[Pair, ...]:
    pairs: dict[Pair, Pair] = {}
    incomplete, repeated = [], []
    letters = 0
    for line, cells in rows:
        sides = [_word(cell_at(cells, column), line) for column in columns]
        letters += sum(map(len, sides))
        check_size(letters)
        key = fold(sides[0]), fold(sides[-1])
        if not all(sides):
            incomplete.append(line)
        elif key in pairs:
            repeated.append(line)
        else:
            pairs[key] = sides[0], sides[-1]
    # What is read must fit the limit once it is saved, too, where a letter can take four bytes.
    if letters > MOST_BYTES // 8:
        check_size(len(write_text(pairs.values()).encode()))
    note_lines(
        notes,
        incomplete,
        "Line {lines} lacks a side and was left out.",
        "{count} lines lack a side and were left out: {lines}.",
    )
    note_lines(
        notes,
        repeated,
        "Line {lines} repeats an earlier entry, which was kept once.",
        "{count} lines repeat earlier entries, which were kept once: {lines}.",
    )
    return tuple(pairs.values())


def _word(cell: str, line: int) -> str:
    if len(cell) > MOST_RAW_LETTERS or len(word := clean(cell)) > MOST_LETTERS:
        raise InputError(
            f"Line {line} has a cell of more than {MOST_LETTERS:,} characters. "
            "Shorten it, or choose other columns with --columns or another mark with --separator."
        )
    return word
