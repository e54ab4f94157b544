"""Chooses the columns that hold the two sides."""

import re
from itertools import pairwise

from memory_tk.base.errors import InputError, Override
from memory_tk.base.language import tr
from memory_tk.base.notes import Note

from .grid import Grid, cell_at, is_most, spread
from .layout import BULLETS
from .records import checked_columns
from .roles import ASIDE, BACK, FRONT, LANGUAGE, role_of

# Such a cell looks like an id, but is a side: the picture or sound that it names.
_FILE_NAME = re.compile(
    r"(?i)[^:]+\.(png|jpe?g|gif|webp|hei[cf]|avif|bmp|tiff?|wav|mp3|m4a|ogg|opus|flac|aiff?)"
)


def choose_columns(grid: Grid, width: int, chosen: tuple[int, ...] | None, notes: list[Note]) -> list[int]:
    """One or two columns, counted from 0."""
    if chosen is not None:
        if max(checked_columns(chosen)) > width:
            raise InputError(
                tr("There is no column {wanted}: the last is column {last}.", wanted=max(chosen), last=width),
                Override.COLUMNS,
            )
        return [number - 1 for number in chosen]

    in_use = {column for _, cells in grid.rows for column, cell in enumerate(cells) if cell}
    offered = sorted(in_use - grid.not_words) or [0]
    if grid.literal and len(grid.names) in (1, 2) and not grid.not_words:
        # A saved theme: nothing about its words may change how it is read.
        columns = list(range(len(grid.names)))
    else:
        columns = offered if len(offered) == 1 else _guess(grid, offered)
    named = {column for column, name in enumerate(grid.names) if role_of(name) in (FRONT, BACK, LANGUAGE)}
    if {*offered, *named} - set(columns):
        first, second = columns[0] + 1, columns[-1] + 1
        said = (
            tr("Columns {first} and {second} were read as the two sides.", first=first, second=second)
            if len(columns) == 2
            else tr("Only column {first} was read, as a plain word list.", first=first)
        )
        notes.append(Note(said, Override.COLUMNS, doubt=len(columns) == 1))
    return columns


def _guess(grid: Grid, offered: list[int]) -> list[int]:
    sample = spread(grid.rows)
    cells = {column: [row[column][:200] for row in sample if cell_at(row, column)] for column in offered}
    roles = {column: role_of(cell_at(list(grid.names), column)) for column in offered}

    def can_be_a_side(column: int) -> bool:
        if grid.separator == "\t" and _are_list_markers(cells[column]):
            return False
        return 5 * len(cells[column]) >= len(sample) or roles[column] in (FRONT, BACK, LANGUAGE)

    columns = list(filter(can_be_a_side, offered)) or offered
    if len(columns) <= 2:
        return columns

    def doubt(column: int) -> tuple[bool, ...]:
        """The reasons to pass a column over, the strongest first."""
        return (
            roles[column] == ASIDE,
            roles[column] not in (FRONT, BACK, LANGUAGE),
            not is_most(len(cells[column]), len(sample)),
            column == offered[0] and _are_row_numbers(cells[column]),
            _are_ids(cells[column]),
            _are_categories(cells[column]),
            _are_numbers(cells[column]),
        )

    columns = sorted(columns, key=doubt)
    fronts, backs, languages = ([c for c in columns if roles[c] == role] for role in (FRONT, BACK, LANGUAGE))
    if fronts and backs:
        return sorted([fronts[0], backs[0]])
    if len(languages) >= 2:
        return sorted(languages[:2])
    # Two columns of one role, such as Meaning and Translation, are the same side twice.
    first, *others = columns
    second = next((c for c in others if roles[first] is None or roles[c] != roles[first]), others[0])
    return sorted([first, second])


def _are_list_markers(cells: list[str]) -> bool:
    """Word puts a tab after each bullet or number, which makes a column of them."""
    bullets = len(set(cells)) == 1 and cells[0] in BULLETS
    numbering = all(cell.endswith((".", ")")) for cell in cells) and _are_row_numbers(cells)
    return len(cells) > 1 and (bullets or numbering)


def _are_row_numbers(cells: list[str]) -> bool:
    numbers = [int(digits) for cell in cells if (digits := cell.strip("(.)")).isdecimal()]
    rises = sum(before < after for before, after in pairwise(numbers))
    return is_most(len(numbers), len(cells)) and rises >= 0.8 * (len(numbers) - 1)


def _are_ids(cells: list[str]) -> bool:
    def is_id(cell: str) -> bool:
        if _FILE_NAME.fullmatch(cell) or " " in cell or not cell.isascii() or not any(map(str.isalpha, cell)):
            return False
        scrambled = len(cell) >= 8 and cell[1:] not in (cell[1:].lower(), cell[1:].upper())
        return scrambled or any(map(str.isdigit, cell)) or cell.startswith(("http:", "https:"))

    return is_most(sum(map(is_id, cells)), len(cells))


def _are_categories(cells: list[str]) -> bool:
    return len(cells) > 1 and len(set(cells)) <= max(1, len(cells) // 3)


def _are_numbers(cells: list[str]) -> bool:
    return is_most(sum(not cell.strip("0123456789.,:/+-% ") for cell in cells), len(cells))
