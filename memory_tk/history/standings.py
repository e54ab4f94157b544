"""The rows of what each person has learnt. Person and theme are stored folded, so an index finds them."""

from collections.abc import Mapping
from functools import cache
from sqlite3 import Connection

from memory_tk.base.words import fold
from memory_tk.game.learning import Standing

Texts = tuple[str, str]  # of a pair
Learnt = Mapping[Texts, Standing | None]  # None makes a pair new again

_COLUMNS = "person, theme, title, first, second, streak, met, due, misses"
_OR_REPLACE = """ON CONFLICT (person, theme, first, second) DO UPDATE SET (title, streak, met, due, misses) =
    (excluded.title, excluded.streak, excluded.met, excluded.due, excluded.misses)"""
_OR_FURTHER_ON = f"{_OR_REPLACE} WHERE (excluded.streak, excluded.met) > (streak, met)"


def read(db: Connection, person: str, theme: str) -> dict[Texts, Standing]:
    """A row of nonsense leaves its pair new."""
    query = """SELECT first, second, streak, met, due, misses FROM learning WHERE (person, theme) = (?, ?)
        AND max(first, second) < x'' AND max(streak, met, due, misses) < 1e9 AND min(streak, misses) >= 0
        AND typeof(streak + met + due + misses) = 'integer'"""
    standing = cache(Standing._make)  # pairs that were learnt together stand alike
    return {row[:2]: standing(row[2:]) for row in db.execute(query, (fold(person), fold(theme)))}


def learners(db: Connection) -> list[tuple[str, str]]:
    query = """SELECT CAST(ifnull(name, person) AS TEXT), CAST(title AS TEXT)
        FROM learning LEFT JOIN people USING (person)
        WHERE learning.rowid IN (SELECT max(rowid) FROM learning GROUP BY person, theme)"""
    return db.execute(query).fetchall()


def write(db: Connection, person: str, theme: str, learnt: Learnt) -> None:
    key = fold(person), fold(theme)
    db.executemany(
        f"INSERT INTO learning ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) {_OR_REPLACE}",
        [(*key, theme, *texts, *standing) for texts, standing in learnt.items() if standing],
    )
    db.executemany(
        "DELETE FROM learning WHERE (person, theme, first, second) = (?, ?, ?, ?)",
        [(*key, *texts) for texts, standing in learnt.items() if not standing],
    )


def rename_person(db: Connection, old: str, new: str) -> None:
    _move(db, "person", fold(old), fold(new))


def rename_theme(db: Connection, old: str, new: str) -> None:
    _move(db, "theme", fold(old), fold(new))
    db.execute("UPDATE learning SET title = ? WHERE theme = ?", (new, fold(new)))


def _move(db: Connection, column: str, old: str, new: str) -> None:
    if old != new:
        moved = _COLUMNS.replace(column, "?")
        db.execute(
            f"INSERT INTO learning ({_COLUMNS}) SELECT {moved} FROM learning WHERE {column} = ? {_OR_FURTHER_ON}",
            (new, old),
        )
        db.execute(f"DELETE FROM learning WHERE {column} = ?", (old,))
