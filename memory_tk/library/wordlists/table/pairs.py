"""Turns rows into pairs."""

from collections.abc import Iterator

from memory_tk.base.errors import InputError, Override
from memory_tk.base.language import tr, trn
from memory_tk.base.notes import Note
from memory_tk.base.words import clean, fold
from memory_tk.library.theme_file import MOST_LETTERS
from memory_tk.library.wordlists.grid import Grid, Row, Rows, cell_at, check_row_count, filled
from memory_tk.library.wordlists.layout import drop_headings, heading_note, strip_decoration
from memory_tk.library.wordlists.marks import split_stray
from memory_tk.library.wordlists.notes import numbered, summarised
from memory_tk.library.wordlists.records import MOST_RAW_LETTERS, Options, Pair, WordList

from .columns import choose_columns
from .header import find_header


def make_pairs(grid: Grid, options: Options, notes: list[Note], partial: bool = False) -> WordList:
    if not grid.rows:
        if partial:
            return WordList((), (), options, (), (), ())
        raise _refusal(tr("The list is empty. Put one word or one pair on each line."), notes)
    if partial and len(grid.rows) == 1:
        options = options._replace(header=False)
    if not grid.literal and options.header is not False:
        drop_headings(grid, bool(options.header), notes)
    header = find_header(grid, options.header, notes)
    if header is not None:
        grid = _below_header(grid, header, notes)
        if options.columns is None:
            grid = _one_below_the_other(grid)
    if not grid.literal:
        grid = grid._replace(rows=strip_decoration(grid.rows, notes))
    check_row_count(len(grid.rows))

    names = _column_names(grid)
    columns = choose_columns(grid, len(names), options.columns, notes)
    rows = _collect(_sides(grid, columns, notes), notes)
    pairs = tuple(filter(all, rows))
    if len(pairs) < 2 and not partial:
        raise _refusal(tr("The list has fewer than two pairs. Give at least two, one on each line."), notes)
    numbers = tuple(column + 1 for column in columns)
    used = Options(numbers, header is not None, grid.separator, options.encoding, grid.sheet)
    return WordList(pairs, summarised(notes), used, names, grid.sheets, rows)


def _refusal(text: str, notes: list[Note]) -> InputError:
    """The notes often hold the cause: a wrong guess, or the rows that were left out."""
    causes = summarised(notes)[::-1]
    remedy = causes[-1] if causes else Note("")
    return InputError(" ".join([text, *(note.text for note in causes)]), remedy.override, remedy.suggestion)


def _below_header(grid: Grid, header: int, notes: list[Note]) -> Grid:
    names = grid.rows.top(header + 1)[header][1]
    dropped = {
        index: line for index, (line, cells) in enumerate(grid.rows) if index < header or cells == names
    }
    if left_out := [line for index, line in dropped.items() if index != header]:
        notes.append(heading_note(left_out))
    grid.rows.drop(set(dropped))
    return grid._replace(names=tuple(names))


def _one_below_the_other(grid: Grid) -> Grid:
    """To save paper, a table may hold two or three side by side, each under the same two names."""
    named = [column for column, name in enumerate(grid.names) if name]
    names = [grid.names[column] for column in named]
    if len(names) < 4 or names != names[:2] * (len(names) // 2):
        return grid
    tables = zip(named[::2], named[1::2], strict=True)
    rows = Rows(
        (line, [cell_at(cells, column) for column in table]) for table in tables for line, cells in grid.rows
    )
    return grid._replace(rows=rows, names=tuple(names[:2]))


def _column_names(grid: Grid) -> tuple[str, ...]:
    names = list(grid.names)
    # A title above the table is no column's first cell.
    for _, cells in sorted(grid.rows.top(100), key=lambda row: len(row[1]) == 1):
        names = [cell_at(names, i) or cell_at(cells, i) for i in range(max(len(names), len(cells)))]
    width = max([len(names), *(len(cells) for _, cells in grid.rows)])
    return tuple(clean(cell_at(names, column)[:MOST_LETTERS]) for column in range(width))


def _sides(grid: Grid, columns: list[int], notes: list[Note]) -> Iterator[Row]:
    """The chosen cells of each row. A line with another separator than the rest is split at its own."""
    strays = []
    doubt = False
    top = [line for line, _ in grid.rows.top(2)]
    title = top[0] if len(top) == 2 and top[1] - top[0] > 1 and not grid.names else None
    may_stray = len(columns) == 2 and not grid.literal and grid.header_line is None
    for line, cells in grid.rows:
        sides = [cell_at(cells, column) for column in columns]
        if (
            may_stray
            and filled(cells) == 1
            and any(sides)
            and line != title
            and len(cells[-1]) < MOST_LETTERS
        ):
            sure = split_stray(cells[-1], loosely=False)
            if found := sure or split_stray(cells[-1], loosely=True):
                sides = found if columns[0] < columns[1] else found[::-1]
                strays.append(line)
                doubt |= not sure or line == top[0]
        yield line, sides
    if strays:
        said = trn(
            "Line {lines} was split at another mark than the rest.",
            "{count} lines were split at another mark than the rest: {lines}.",
            len(strays),
            lines=numbered(strays),
        )
        notes.append(Note(said, doubt=doubt))


def _collect(rows: Iterator[Row], notes: list[Note]) -> tuple[Pair, ...]:
    kept: list[Pair] = []
    seen = set()
    incomplete, repeated = [], []
    for line, cells in rows:
        sides = [_word(cell, line) for cell in cells]
        key = f"{fold(sides[0])}\t{fold(sides[-1])}".encode()
        if not all(sides):
            incomplete.append(line)
        elif key in seen:
            repeated.append(line)
            continue
        seen.add(key)
        if any(sides):
            kept.append((sides[0], sides[-1]))
    if incomplete:
        said = trn(
            "Line {lines} lacks a side and was left out.",
            "{count} lines lack a side and were left out: {lines}.",
            len(incomplete),
            lines=numbered(incomplete),
        )
        notes.append(Note(said, doubt=len(incomplete) > max(1, len(kept) / 5)))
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
