"""Opens the SQLite file and turns whatever is wrong with it into a sentence, never into an exception."""

import os
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from typing import TypeVar

from .schema import MIGRATIONS

FILE_NAME = "memory.sqlite3"
# Seconds to wait for another copy's write. Play can afford little, and what fails is tried again later.
BRIEF_WAIT, LONG_WAIT = 0.25, 2.0

_T = TypeVar("_T")
_Work = Callable[[sqlite3.Connection], _T]


class _NewerFileError(Exception):
    pass


class Database:
    def __init__(self, folder: str) -> None:
        self.path = os.path.join(folder, FILE_NAME)
        self.trouble = ""  # why the last transaction failed; empty if it worked
        self.notices: list[str] = []
        self._warned = False
        self._connection: sqlite3.Connection | None = None
        self._inode: int | None = None

    def read(self, work: _Work[_T]) -> _T | None:
        """The result of `work`, or None when there is no file yet or it cannot be read."""
        return self._attempt(work, writing=False, wait=None) if os.path.exists(self.path) else None

    def write(self, work: _Work[_T], wait: float | None = None) -> _T | None:
        return self._attempt(work, writing=True, wait=wait)

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    def _attempt(self, work: _Work[_T], writing: bool, wait: float | None) -> _T | None:
        if wait is None:
            # Opening may find another copy making or closing the file, which waits for the disk.
            wait = 0 if self.trouble else BRIEF_WAIT if self._connection else LONG_WAIT
        try:
            result = self._transaction_on_sound_file(work, writing, wait)
        except (sqlite3.Error, UnicodeDecodeError, OSError, _NewerFileError) as error:
            self.close()
            self.trouble = self._explain(error)
            if not self._warned:
                self.notices.append(f"Memory is not saving, but you can play on. {self.trouble}")
            self._warned = True
            return None
        if writing:
            self.trouble = ""
        return result

    def _transaction_on_sound_file(self, work: _Work[_T], writing: bool, wait: float) -> _T:
        try:
            return self._transaction(work, writing, wait)
        except (sqlite3.Error, UnicodeDecodeError) as error:
            if not _is_damage(error):
                raise
        self._set_aside()  # not in the handler: the error keeps the file open, and Windows would not move it
        return self._transaction(work, writing, wait)

    def _transaction(self, work: _Work[_T], writing: bool, wait: float) -> _T:
        if not self._connection or self._inode != self._current_inode():  # another copy may have set it aside
            self._connection = self._open(wait)
        with self._connection as db:
            db.execute(f"PRAGMA busy_timeout = {int(wait * 1000)}")
            db.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            _version(db)  # a newer copy may have migrated the file since we opened it
            return work(db)

    def _open(self, wait: float) -> sqlite3.Connection:
        self.close()
        folder = os.path.dirname(self.path)
        os.makedirs(folder, exist_ok=True)
        self._inode, options = self._current_inode(), ""
        if self._inode is not None:
            if os.path.exists(f"{self.path}-wal"):
                # Closing a connection that may write folds the log into the file, even into a newer one.
                with closing(self._connect("mode=ro", wait)) as reader:
                    _version(reader)
            elif not (os.access(folder, os.W_OK) and os.access(self.path, os.W_OK)):
                options = "immutable=1"  # or even reading would need a log beside the file
        db = self._connect(options, wait)
        self._inode = self._current_inode()
        try:
            _prepare(db)
        except BaseException:
            db.close()
            raise
        return db

    def _connect(self, options: str, wait: float) -> sqlite3.Connection:
        path = "".join(f"%{byte:02X}" for byte in os.fsencode(self.path))  # any path, without urllib's import
        return sqlite3.connect(f"file:{path}?{options}", timeout=wait, isolation_level=None, uri=True)

    def _current_inode(self) -> int | None:
        with suppress(OSError):
            return os.stat(self.path).st_ino
        return None

    def _set_aside(self) -> None:
        self.close()
        if self._inode != self._current_inode():
            return
        kept = stem = f"{self.path}.damaged-{time.strftime('%Y%m%d-%H%M%S')}"
        copies = 1
        while os.path.exists(kept):
            copies += 1
            kept = f"{stem}-{copies}"
        for ending in ("-wal", "-shm", "-journal", ""):
            with suppress(FileNotFoundError):
                os.rename(self.path + ending, kept + ending)
        self.notices.append(
            f"The saved games were damaged, so a new file was begun. The old one is at {kept}."
        )

    def _explain(self, error: Exception) -> str:
        if isinstance(error, _NewerFileError):
            return f"{self.path} is from a newer version and was left untouched. Update Memory to use it."
        reason = error.strerror if isinstance(error, OSError) else error
        if "locked" in str(reason):
            return f"{self.path} is locked by another program. Close that program."
        return (
            f"{self.path} cannot be used ({reason}). Check that its folder is writable and the disk has room."
        )


def _prepare(db: sqlite3.Connection) -> None:
    if _version(db) < len(MIGRATIONS):  # first, since this SQLite may take a newer schema for damage
        _migrate(db)
    with suppress(sqlite3.OperationalError):  # without the log, saving is slower but just as right
        db.execute("PRAGMA journal_mode = WAL")
    # With the log, no flip waits for the disk. A kill loses nothing, and a power cut leaves a sound file.
    db.execute("PRAGMA synchronous = NORMAL")
    db.execute("PRAGMA foreign_keys = ON")


def _version(db: sqlite3.Connection) -> int:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise _NewerFileError
    return max(version, 0)


def _migrate(db: sqlite3.Connection) -> None:
    with db:
        db.execute("BEGIN IMMEDIATE")
        version = _version(db)  # read again under the lock: another copy may have got here first
        if version == 0 and db.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise sqlite3.DatabaseError("tables without a version")
        for step in MIGRATIONS[version:]:
            for statement in step:
                db.execute(statement)
        db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def _is_damage(error: Exception) -> bool:
    # Python 3.10 has no error codes. It raises the base class itself only for a corrupt or foreign file,
    # and fails to decode SQLite's message when that quotes a garbled schema.
    kinds = sqlite3.DatabaseError, sqlite3.IntegrityError, UnicodeDecodeError
    signs = (
        "no such table",
        "no such column",
        "has no column",
        "Could not decode",
        "unsupported file format",
    )
    return type(error) in kinds or any(sign in str(error) for sign in signs)
