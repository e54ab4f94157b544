"""Tells a file's version, and brings it up to date."""

from contextlib import closing
from sqlite3 import Connection, DatabaseError

from . import files
from .schema import MIGRATIONS

Layout = dict[str, list[str]]  # the columns of each table


class NewerFileError(Exception):
    pass


def version_of(db: Connection) -> int:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise NewerFileError
    return max(version, 0)


def migrate(db: Connection, path: str | None = None) -> None:
    """In one transaction. Given the file's `path`, a copy of it is kept first."""
    if version_of(db) == len(MIGRATIONS):
        return
    with db:
        db.execute("BEGIN IMMEDIATE")
        version = version_of(db)  # read again under the lock: another copy may have got here first
        if version == 0 and db.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise DatabaseError("tables without a version")
        if path and 0 < version < len(MIGRATIONS):
            with closing(files.connect(path)) as old:  # SQLite copies from no connection that is writing
                files.save_as(old, f"{path}.version-{version}")
        _run_steps(db, version, len(MIGRATIONS))


def blank(version: int) -> Connection:
    db = files.in_memory()
    _run_steps(db, 0, version)
    return db


def layout_of(db: Connection) -> Layout:
    query = "SELECT name FROM sqlite_master WHERE type = 'table'"
    columns = "SELECT name FROM pragma_table_info(?)"
    tables = db.execute(query).fetchall()
    return {table[0]: [column for (column,) in db.execute(columns, table)] for table in tables}


def layouts() -> list[Layout]:
    """Of each version, from 0."""
    found = []
    for version in range(len(MIGRATIONS) + 1):
        with closing(blank(version)) as db:
            found.append(layout_of(db))
    return found


def _run_steps(db: Connection, start: int, end: int) -> None:
    for step in MIGRATIONS[start:end]:
        for statement in step:
            db.execute(statement)
    db.execute(f"PRAGMA user_version = {end}")
