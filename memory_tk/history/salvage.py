"""Reads all that can be read of a damaged file."""

from collections.abc import Iterable, Iterator
from sqlite3 import Connection
from typing import Any

from . import files, migration, soundness
from .schema import FIND_PEOPLE

_PARTS_OF_A_GAME = ("seats", "cards", "flips")
_LONGEST_GAP = 10_000  # in row numbers; a page holds a few hundred rows at most
_HIGHEST_LIKELY_ROW = 2_000_000


def salvage(path: str, wait: float) -> Connection:
    """A database in memory, of the present version, with every whole game and every other readable row."""
    with files.reading(path, wait) as old:
        old.execute("PRAGMA writable_schema = ON")  # or a cut file or one garbled table hides everything
        old.execute("BEGIN")
        # The version number may be what is damaged, so the columns decide.
        shared = [_shared_columns(old, layout) for layout in migration.layouts()]
        layout = max(shared, key=lambda tables: sum(map(len, tables.values())))
        new = migration.blank(shared.index(layout))
        try:
            _carry_tables(old, new, layout)
            migration.migrate(new)
            new.execute(FIND_PEOPLE)
            _drop_broken_games(new)
        except BaseException:
            new.close()
            raise
    return new


def _shared_columns(old: Connection, layout: migration.Layout) -> migration.Layout:
    return {
        table: shared
        for table, columns in layout.items()
        if (shared := [row[1] for row in _readable(old, f"PRAGMA table_info({table})") if row[1] in columns])
    }


def _carry_tables(old: Connection, new: Connection, layout: migration.Layout) -> None:
    new.execute("BEGIN")
    for table in sorted(layout.keys() - {"sqlite_sequence"}, key=_PARTS_OF_A_GAME.__contains__):
        columns = ", ".join(layout[table])
        select = f"SELECT {columns} FROM {table}"
        if table == "settings":
            rows: Iterable[Any] = _readable(old, select) + _readable(old, f"{select} ORDER BY name DESC")
        elif table in _PARTS_OF_A_GAME:
            games = new.execute("SELECT id FROM games").fetchall()
            rows = (row for game in games for row in _readable(old, f"{select} WHERE game = ?", *game))
        else:
            rows = _row_by_row(old, table, select)
        places = ", ".join("?" * len(layout[table]))
        new.executemany(f"INSERT OR IGNORE INTO {table} ({columns}) VALUES ({places})", rows)
    new.execute("COMMIT")


def _row_by_row(old: Connection, table: str, select: str) -> Iterator[Any]:
    """A scan ends at the first bad page. Asking for each number in turn goes round it."""
    ends = [row[0] for end in ("min", "max") for row in _readable(old, f"SELECT {end}(rowid) FROM {table}")]
    number, last = 0, max([0, *(end for end in ends if end and end < _HIGHEST_LIKELY_ROW)])
    while (number := number + 1) < last + _LONGEST_GAP:
        for row in _readable(old, f"{select} WHERE rowid = ?", number):
            last = max(last, number)
            yield row


def _readable(old: Connection, query: str, *values: object) -> list[Any]:
    rows = []
    try:
        for row in old.execute(query, values):
            rows.append(row)
    except files.SQLITE_ERRORS as error:
        if not files.looks_like_damage(error):
            raise  # a lock or a failing disk must not pass for an empty table
    return rows


def _drop_broken_games(db: Connection) -> None:
    db.execute("PRAGMA foreign_keys = ON")
    db.executemany("DELETE FROM games WHERE id = ?", [(game,) for game in soundness.bad_games(db)])
