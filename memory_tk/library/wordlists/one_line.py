"""A list that is all on one line, perhaps under a title."""

from memory_tk.base.language import tr
from memory_tk.base.notes import Note

from .grid import Grid, Row, add_row, check_row_count
from .quoting import split_list
from .records import MOST_ROWS, NO_SEPARATOR
from .separators import guess_separator, spelling_in

_LIST_MARKS = ("\t", ";", "；", ",", "，", "、", "|", "•")


def read_one_line(lines: list[str], chosen: str | None, notes: list[Note]) -> Grid | None:
    """Reads "red, green, blue" and "perro - dog; gato - cat". None if the list has another shape."""
    *titles, (number, line) = [(number, line) for number, line in enumerate(lines, 1) if line.strip()]
    marks = [mark for mark in (*_LIST_MARKS, chosen) if mark and mark in line.strip()]
    if not marks or len(titles) > 1:
        return None
    # Quizlet can put a semicolon between its cards and a tab or a comma between their sides.
    between = ";" if ";" in marks and line.count(";") <= line.count(marks[0]) else marks[0]
    check_row_count(line.count(between) // 2)
    items = [item.strip() for item in split_list(line, between, 2 * MOST_ROWS) if item.strip()]
    if titles and (len(items) < 3 or any(mark in titles[0][1] for mark in marks)):
        return None
    mark = chosen or guess_separator([item[:2000] for item in items[:300]])
    if mark == between:
        mark = NO_SEPARATOR
    # "red, green" is two words, but "perro,dog" and "to run, to jog - correr" are one pair each.
    if (
        len(items) < 3
        and mark == NO_SEPARATOR
        and (", " not in line or guess_separator([line[:2000]]) != ",")
    ):
        return None
    rows: list[Row] = []
    for item in items:
        add_row(rows, number, item.split(spelling_in(item, mark), 1) if mark != NO_SEPARATOR else [item])
    if titles:
        notes.append(Note(tr("Line {line} was read as a title.", line=titles[0][0])))
    notes.append(Note(tr("Line {line} was read as the whole list.", line=number)))
    return Grid(rows, between if mark == NO_SEPARATOR else mark)
