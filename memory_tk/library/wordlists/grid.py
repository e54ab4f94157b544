"""Rows of cells: what every kind of file becomes on its way to pairs."""

from typing import NamedTuple

from memory_tk.base.errors import InputError
from memory_tk.base.language import tr

from .records import MOST_COLUMNS, MOST_ROWS

# A line number and the cells that start on that line: stripped, not all empty, the last never empty.
Row = tuple[int, list[str]]


class Grid(NamedTuple):
    """The rows of a file, and what the file itself says about them."""

    rows: list[Row]
    separator: str | None = None
    literal: bool = False  # a program wrote the rows, so none is a title and nothing is a bullet
    names: tuple[str, ...] = ()  # of the columns
    not_words: frozenset[int] = frozenset()  # columns, counted from 0
    header_line: int | None = None
    sheet: str | None = None
    sheets: tuple[str, ...] = ()


def filled(cells: list[str]) -> int:
    return len(cells) - cells.count("")


def cell_at(cells: list[str], column: int) -> str:
    return cells[column] if column < len(cells) else ""


def is_most(some: int, total: int) -> bool:
    return 2 * some > total


def spread(rows: list[Row]) -> list[list[str]]:
    """The cells of enough rows to guess from, taken from all through the list."""
    return [cells for _, cells in rows[:: len(rows) // 300 + 1]]


def add_row(rows: list[Row], line: int, cells: list[str]) -> None:
    """Adds the cells as a Row, unless all are empty."""
    cells = [cell.strip() for cell in cells[:MOST_COLUMNS]]
    while cells and not cells[-1]:
        cells.pop()
    if cells:
        rows.append((line, cells))
        # Titles and a header do not count, but which rows those are is not yet known.
        check_row_count(len(rows) - 100)


def check_row_count(count: int) -> None:
    if count > MOST_ROWS:
        raise InputError(
            tr("The list has more than {most} rows. Split it into shorter lists.", most=f"{MOST_ROWS:,}")
        )
