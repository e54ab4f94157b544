"""Saves and removes the player's own themes, and writes other files without ever leaving half of one."""

import os
import re
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from memory_tk.base.errors import InputError
from memory_tk.base.words import clean, quoted
from memory_tk.model import Theme

from . import catalog, theme_file

_FORBIDDEN = '/\\:*?"<>|'
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\..*)?", re.IGNORECASE)


class BadNameError(InputError):
    pass


def check_name(text: str) -> str:
    """The name as it will be saved. It must make a file name on every system, inside the themes folder."""
    name = clean(text)
    if not name:
        raise BadNameError("The theme has no name. Give it one, such as Week 3.")
    if len(name) > catalog.LONGEST_NAME:
        raise BadNameError(
            f"The name {quoted(name)} is too long. Use at most {catalog.LONGEST_NAME} characters."
        )
    if set(name) & set(_FORBIDDEN) or catalog.is_passed_over(name) or name.endswith("."):
        raise BadNameError(
            f"{quoted(name)} cannot name a theme. Choose a name without {' '.join(_FORBIDDEN)} "
            "that begins with a letter or digit and does not end with a dot."
        )
    if _WINDOWS_DEVICE.fullmatch(name):
        raise BadNameError(f"The name {quoted(name)} is reserved on Windows. Choose another name.")
    if (entry := catalog.find(name)) and not entry.own:
        raise BadNameError(f"{entry.name} is a theme that comes with the game. Choose another name.")
    return name


def save(theme: Theme, *, replace: bool = False) -> Theme:
    """Keep a copy among the player's themes, and return it as it will be played."""
    name = check_name(theme.name)
    catalog.require_playable(theme)
    old = catalog.find(name)
    if old and not replace:
        raise BadNameError(f"You already have a theme called {old.name}. Remove it, or choose another name.")
    target = Path(catalog.own_folder(), name if theme.has_pictures else f"{name}.txt")
    with _explained(target):
        if target.exists() and not (old and target.samefile(old.path)):
            raise BadNameError(f"{target.name} is already in your themes folder. Choose another name.")
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".saving-", dir=target.parent) as scratch:
            new, spare = Path(scratch, "new"), Path(scratch, "old")
            if theme.has_pictures:
                new.mkdir()
                for picture in (pair.first.picture for pair in theme.pairs):
                    shutil.copyfile(picture, new / Path(picture).name)
            else:
                _write_through(new, theme_file.write(theme))
            try:
                if old and (theme.has_pictures or Path(old.path) != target):
                    os.rename(old.path, spare)
                os.replace(new, target)
            except BaseException:  # Ctrl-C too, or the old theme would go with the scratch folder
                if old and spare.exists() and new.exists():
                    os.rename(spare, old.path)
                raise
    return catalog.load(name) if theme.has_pictures else Theme(name, theme.pairs)


def remove(name: str) -> str:
    entry = catalog.find(name)
    if entry is None:
        raise InputError(f"You have no theme called {quoted(name)}. See the names with: memory-tk themes")
    if not entry.own:
        raise InputError(f"{entry.name} comes with the game. Only your own themes can be removed.")
    path = Path(entry.path)
    with _explained(path):
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink()
    return entry.name


def write_file(path: str, data: bytes) -> None:
    target = Path(os.path.realpath(path))
    with _explained(target):
        if target.exists() and not target.is_file():
            Path(path).write_bytes(data)  # a pipe or a device must be written to, not replaced
            return
        with tempfile.TemporaryDirectory(prefix=".saving-", dir=target.parent) as scratch:
            new = Path(scratch, "new")
            _write_through(new, data)
            if target.exists():
                shutil.copymode(target, new)
            os.replace(new, target)


def _write_through(path: Path, data: bytes) -> None:
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(
            f"{clean(str(path))} could not be written ({error.strerror}). "
            "Check that its folder exists and is writable, and that the disk has room."
        ) from None
