"""Opens and locks the SQLite file, and turns whatever is wrong with it into a sentence, never an exception."""

import errno
import os
import sqlite3
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from typing import TypeVar

from memory_tk.base.language import joined, tr

from . import rescue, schema, sqlite_files
from .schema import NewerFileError

WHOLE_FILE = 0  # no game has this number; locked while the file is opened or rescued

FILE_NAME = "memory.sqlite3"
# Seconds to wait for another copy's write. Play can afford little, and what fails is tried again later.
BRIEF_WAIT, LONG_WAIT = 0.25, 2.0

_T = TypeVar("_T")
_Work = Callable[[sqlite3.Connection], _T]
_FAILURES = (*sqlite_files.SQLITE_ERRORS, OSError, NewerFileError)

if sys.platform == "win32":
    import msvcrt

    _TAKEN = OSError  # Wine gives no reason, and SQLite cannot work on Windows where locks do not

    def _lock(file: int, byte: int, hold: bool) -> None:
        os.lseek(file, byte, os.SEEK_SET)
        msvcrt.locking(file, msvcrt.LK_NBLCK if hold else msvcrt.LK_UNLCK, 1)

else:
    import fcntl

    _TAKEN = (BlockingIOError, PermissionError)

    def _lock(file: int, byte: int, hold: bool) -> None:
        fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB if hold else fcntl.LOCK_UN, 1, byte)


class GameLocks:
    """The locks that mark the games this running copy is playing, so that no other copy takes one up.

    Each is a lock on byte number `game` of one empty file. The system drops it when the copy dies.
    """

    def __init__(self, folder: str) -> None:
        self._path = os.path.join(folder, "playing.lock")
        self._file: int | None = None
        self._mine: set[int] = set()

    def take(self, game: int) -> bool:
        """False only if another copy has the game; where locks do not work, everything is free."""
        with suppress(OSError):
            if self._file is None:
                self._file = os.open(self._path, os.O_RDWR | os.O_CREAT, 0o666)
        if self._file is not None and game not in self._mine:
            try:
                _lock(self._file, game, hold=True)
            except OSError as error:
                if isinstance(error, _TAKEN):
                    return False
        self._mine.add(game)
        return True

    def release(self, game: int | None) -> None:
        if game is not None and game in self._mine:
            self._mine.remove(game)
            if self._file is not None:
                with suppress(OSError):
                    _lock(self._file, game, hold=False)

    def in_play(self, game: int) -> bool:
        """Whether any copy, this one included, is playing the game."""
        if game in self._mine or not self.take(game):
            return True
        self.release(game)
        return False

    def close(self) -> None:
        for game in list(self._mine):
            self.release(game)
        if self._file is not None:
            os.close(self._file)
        self._file = None


class Database:
    """The connection to the SQLite file, which waits for locks and repairs damage."""

    def __init__(self, folder: str, locks: GameLocks) -> None:
        self.path = os.path.join(folder, FILE_NAME)
        self.trouble = ""  # why the last transaction failed; empty if it worked
        self.notices: list[str] = []
        self._locks = locks
        self._warned = False
        self._rescue_failed = False
        self._connection: sqlite3.Connection | None = None
        self._inode: int | None = None
        self._snapshot: sqlite3.Connection | None = None  # in memory, while the file cannot be opened

    def read(self, work: _Work[_T]) -> _T | None:
        """The result of `work`, or None when there is no file yet or it cannot be read."""
        if not os.path.exists(self.path):
            return None
        wait = self._usual_wait()
        try:
            if not self._snapshot:
                try:
                    return self._persist(work, "BEGIN", wait)
                except (*sqlite_files.SQLITE_ERRORS, OSError) as error:
                    if sqlite_files.is_locked(error):
                        raise
                self._disconnect()
            return self._read_snapshot(work, wait)
        except _FAILURES as error:
            self._report(error)
            return None

    def write(self, work: _Work[_T], wait: float | None = None) -> _T | None:
        try:
            result = self._persist(work, "BEGIN IMMEDIATE", self._usual_wait() if wait is None else wait)
        except _FAILURES as error:
            self._report(error)
            return None
        self.trouble = ""
        self._drop_snapshot()
        return result

    def close(self) -> None:
        self._disconnect()
        self._drop_snapshot()

    def _usual_wait(self) -> float:
        # Opening may find another copy making or closing the file, which waits for the disk.
        return 0 if self.trouble else BRIEF_WAIT if self._connection else LONG_WAIT

    def _persist(self, work: _Work[_T], begin: str, wait: float) -> _T:
        """One failure may be the disk's slip, so the work gets a second try, after a rescue if that is due."""
        try:
            return self._transaction(work, begin, wait)
        except sqlite_files.SQLITE_ERRORS as error:
            suspect = sqlite_files.looks_like_damage(error)
            if sqlite_files.is_locked(error) or (not wait and (self._rescue_failed or not suspect)):
                raise
        self._disconnect()  # not in the handler: the error keeps the file open, and Windows would not move it
        if suspect:
            self._rescue_if_damaged(wait)
        return self._transaction(work, begin, wait)

    def _transaction(self, work: _Work[_T], begin: str, wait: float) -> _T:
        if not self._connection or self._inode != self._current_inode():  # another copy may have rescued it
            self._disconnect()
            self._connection = self._open(wait)
        with self._connection as db:
            db.execute(f"PRAGMA busy_timeout = {int(wait * 1000)}")
            db.execute(begin)
            schema.version_of(db)  # a newer copy may have migrated the file since we opened it
            return work(db)

    def _open(self, wait: float) -> sqlite3.Connection:
        folder = os.path.dirname(self.path)
        os.makedirs(folder, exist_ok=True)
        if not all(os.access(path, os.W_OK) for path in (folder, self.path) if os.path.exists(path)):
            # SQLite would leave a log beside a read-only file that is as read-only, and stays so.
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        with self._alone(wait):
            rescue.finish(self.path)
            if os.path.exists(self.path) and os.path.exists(f"{self.path}-wal"):
                # Closing a connection that may write folds the log into the file, even into a newer one.
                with closing(sqlite_files.connect(self.path, "mode=ro", wait)) as reader:
                    schema.version_of(reader)
            db = sqlite_files.connect(self.path, wait=wait)
            self._inode = self._current_inode()
            try:
                schema.migrate(db, self.path)  # first, since SQLite may take a newer schema for damage
                _configure(db)
            except BaseException:
                db.close()
                raise
        return db

    @contextmanager
    def _alone(self, wait: float) -> Iterator[None]:
        """Keeps other copies from opening the file, or replacing it."""
        deadline = time.monotonic() + wait
        while not self._locks.take(WHOLE_FILE):
            if time.monotonic() >= deadline:
                raise sqlite3.OperationalError("database is locked")
            time.sleep(0.005)
        try:
            yield
        finally:
            self._locks.release(WHOLE_FILE)

    def _rescue_if_damaged(self, wait: float) -> None:
        with self._alone(wait):
            self._rescue_failed = True  # too slow to try again at every flip
            if rescue.is_damaged(self.path, wait):
                self.notices.append(
                    tr(
                        "The file of saved games was damaged. All that could be read is in a new file. "
                        "The old one is at {path}.",
                        path=rescue.rescue(self.path, wait),
                    )
                )
                self._rescue_failed = False

    def _read_snapshot(self, work: _Work[_T], wait: float) -> _T:
        """Even reading takes room on the disk, and an old or damaged file would have to be changed first."""
        try:
            if not self._snapshot:
                self._snapshot = sqlite_files.in_memory()
                with sqlite_files.reading(self.path, wait) as file:
                    sqlite_files.copy_into(file, self._snapshot)
                schema.migrate(self._snapshot)
            return work(self._snapshot)
        except _FAILURES as error:
            self._drop_snapshot()
            if not (sqlite_files.looks_like_damage(error) and rescue.is_damaged(self.path, wait)):
                raise
        self._snapshot = rescue.salvage(self.path, wait)
        self.notices.append(tr("The file of saved games is damaged, so some games may be missing."))
        return work(self._snapshot)

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    def _drop_snapshot(self) -> None:
        if self._snapshot:
            self._snapshot.close()
        self._snapshot = None

    def _current_inode(self) -> int | None:
        with suppress(OSError):
            return os.stat(self.path).st_ino
        return None

    def _report(self, error: Exception) -> None:
        self._disconnect()
        self.trouble = _explain(error, self.path)
        if not self._warned:
            self.notices.append(joined(tr("Memory is not saving, but you can play on."), self.trouble))
        self._warned = True


def _configure(db: sqlite3.Connection) -> None:
    with suppress(sqlite3.OperationalError):  # without the log, saving is slower but just as right
        db.execute("PRAGMA journal_mode = WAL")
    # With the log, no flip waits for the disk. A kill loses nothing, and a power cut leaves a valid file.
    db.execute("PRAGMA synchronous = NORMAL")
    db.execute("PRAGMA foreign_keys = ON")


def _explain(error: Exception, path: str) -> str:
    if isinstance(error, NewerFileError):
        return tr(
            "{path} is from a newer version and was left untouched. Update Memory to use it.", path=path
        )
    if sqlite_files.is_locked(error):
        return tr("{path} is locked by another program. Close that program.", path=path)
    return tr(
        "{path} cannot be used ({reason}). Check that its folder is writable and the disk has room.",
        path=path,
        reason=error.strerror if isinstance(error, OSError) else error,
    )
