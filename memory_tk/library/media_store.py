"""The copies of pictures and sounds that the game keeps. A photo's copy is small, upright and only pixels.

Each is named by its contents and belongs to no one theme. So a theme is saved by writing one small file, and a
game that holds a picture's path keeps it whatever becomes of its theme.
"""

import os
import re
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path

from memory_tk.base.errors import InputError
from memory_tk.base.notes import Note
from memory_tk.base.safe_write import explaining_errors, write_file
from memory_tk.importer import limits
from memory_tk.model import Pair, Theme
from memory_tk.system.pictures import as_png, decode_part, png
from memory_tk.system.pictures.bitmap import Edges, Pace, unhindered
from memory_tk.system.pictures.headers import PictureProblem, UnreadableError

from . import list_media, picture_files, sound_files, theme_backups, theme_folders

ReportProgress = Callable[[int, int], object]  # how many pictures are done, and of how many
Cancelled = Callable[[], bool]

_keeping = threading.Lock()  # a stopped save must not clear away the copies of the next one

LONGEST_SIDE = 1024  # pixels: the height of a card when four of them fill a 4K screen
_AT_ONCE = 2  # a PNG of 50 megapixels takes 200 MB while it is read


def no_progress(_done: int, _total: int) -> None:
    """A `Progress` that nobody sees."""


def never_cancelled() -> bool:
    return False


def keep(
    theme: Theme, progress: ReportProgress = no_progress, cancelled: Cancelled = never_cancelled
) -> Theme:
    """The theme with copies in place of the person's files. If it fails or is stopped, no copy is left."""
    with _keeping:
        kept = _copy_files(theme, progress, cancelled)
    return theme._replace(pairs=tuple(pair.with_files(kept) for pair in theme.pairs)) if kept else theme


def _copy_files(theme: Theme, progress: ReportProgress, cancelled: Cancelled) -> dict[str, str]:
    before = set(theme_folders.names_in(theme_folders.own_folder(theme_folders.MEDIA)))
    kept: dict[str, str] = {}
    try:
        wanted = [path for path in theme.files if not list_media.is_kept(path)]
        for path, data, ending in make_copies(wanted, progress, cancelled):
            kept[path] = put(theme_folders.MEDIA, data, ending)
    except BaseException:
        for copy in set(kept.values()):
            if os.path.basename(copy) not in before:
                with suppress(OSError):
                    os.remove(copy)
        raise
    return kept


def make_copies(
    paths: list[str], progress: ReportProgress, cancelled: Cancelled
) -> Iterator[tuple[str, bytes, str]]:
    """Each path, with its copy and the ending that suits that. Pictures are reduced."""
    for path in filter(sound_files.is_sound, paths):
        if problem := sound_files.problem(path):
            raise InputError(problem)
        data = Path(path).read_bytes()
        yield path, data, sound_files.ending_of(data)
    if shown := [path for path in paths if not sound_files.is_sound(path)]:
        reduced = reduced_copies(list(map(theme_folders.current_path, shown)), progress, cancelled)
        for path, data in zip(shown, reduced, strict=True):
            yield path, data, ".png"


def put(folder: str, data: bytes, ending: str) -> str:
    path = theme_folders.own_folder(folder, sha256(data).hexdigest()[:24] + ending)
    with explaining_errors(path):
        if os.path.isfile(path) and Path(path).read_bytes() == data:
            with suppress(OSError):
                os.utime(path)
        else:
            os.makedirs(os.path.dirname(path), exist_ok=True)
            write_file(path, data)
    return path


def tidy() -> None:
    """Forget what has been kept for long enough. If any theme cannot be read, every copy stays."""
    theme_backups.delete_old()
    limit = time.time() - theme_backups.DAYS_KEPT * 86_400
    with suppress(OSError):
        folders = (
            Path(theme_folders.own_folder(name))
            for name in (theme_folders.MEDIA, theme_folders.UNZIPPED, theme_folders.MOVING)
        )
        old = [path for folder in folders for path in folder.glob("*.*") if path.stat().st_mtime < limit]
        used = _names_in_use() if old else set()
        for path in old:
            if path.name.encode() not in used and path.is_file():
                path.unlink()


def _names_in_use() -> set[bytes]:
    used = set()
    for path in [
        *Path(theme_folders.own_folder()).iterdir(),
        *(Path(old.path) for old in theme_backups.all_backups()),
    ]:
        if path.is_file() and path.stat().st_size <= limits.MOST_BYTES:
            used.update(re.findall(rb"[0-9a-f]{24}\.\w+", path.read_bytes().replace(b"\0", b"")))
    return used


class CancelledError(Exception):
    """Raised when the person stops the copying."""


class DamagedPicturesError(InputError):
    """Pictures that passed the quick look, and could not be decoded. The others could."""

    def __init__(self, paths: Sequence[str]) -> None:
        super().__init__(picture_files.explain(PictureProblem.DAMAGED, None, paths))
        self.paths = paths

    def spoils(self, pair: Pair) -> bool:
        return any(side.picture in self.paths for side in pair)

    def about(self, theme: Theme) -> str:
        """What came out of a zip is known to the person by its name, and not by that of its file."""
        names = {side.picture: side.text for pair in theme.pairs for side in pair}
        unzipped = theme_folders.own_folder(theme_folders.UNZIPPED)
        shown = [names.get(path, path) if os.path.dirname(path) == unzipped else path for path in self.paths]
        return picture_files.explain(PictureProblem.DAMAGED, None, shown)

    def rest_of(self, theme: Theme) -> Theme:
        pairs = tuple(pair for pair in theme.pairs if not self.spoils(pair))
        return theme._replace(pairs=pairs, notes=(*theme.notes, Note(self.about(theme))))


def reduced_copy(path: str, pace: Pace = unhindered, longest: int = LONGEST_SIDE) -> bytes:
    """A PNG file. Copying a copy changes nothing. Safe on any thread."""
    with _explaining_unreadable(path):
        return as_png(path, longest, pace)


def keep_part(path: str, edges: Edges, turns: int, pace: Pace = unhindered) -> str:
    """The path of a new copy: that part of the picture, turned so many quarters to the right. Safe on any thread."""
    with _explaining_unreadable(path):
        part = decode_part(theme_folders.current_path(path), edges, LONGEST_SIDE, pace)
    return put(theme_folders.MEDIA, png.write(part.turned(turns, pace), pace), ".png")


@contextmanager
def _explaining_unreadable(path: str) -> Iterator[None]:
    try:
        yield
    except UnreadableError as error:
        if error.fault is PictureProblem.DAMAGED:
            raise DamagedPicturesError([path]) from None
        raise InputError(picture_files.explain(error.fault, error.format, [path])) from None


def reduced_copies(
    paths: Sequence[str],
    progress: Callable[[int, int], object] = lambda done, total: None,
    cancelled: Callable[[], bool] = lambda: False,
    longest: int = LONGEST_SIDE,
) -> Iterator[bytes]:
    """The copy of each in turn, with few in memory at a time.

    `progress` is called on the caller's thread, and `cancelled` on any. Once that is true, this raises CancelledError.
    After a damaged picture the rest are only tried, so that one DamagedPicturesError names them all.
    """
    abandoned = threading.Event()

    def pace() -> None:
        if abandoned.is_set() or cancelled():
            raise CancelledError

    with ThreadPoolExecutor(_AT_ONCE) as pool:
        begun: deque[Future[bytes]] = deque()
        damaged: list[str] = []
        try:
            progress(0, len(paths))
            for done in range(len(paths)):
                ahead = paths[done + len(begun) : done + _AT_ONCE + 1]
                begun.extend(pool.submit(reduced_copy, path, pace, longest) for path in ahead)
                try:
                    copy = begun.popleft().result()
                except DamagedPicturesError as error:
                    damaged += error.paths
                pace()
                progress(done + 1, len(paths))
                if not damaged:
                    yield copy
            if damaged:
                raise DamagedPicturesError(damaged)
        finally:
            abandoned.set()
            pool.shutdown(cancel_futures=True)
