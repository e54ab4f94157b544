"""Saves, removes and brings back the player's own themes."""

import os
import re
import shutil
from pathlib import Path

from memory_tk.base.errors import InputError, Override
from memory_tk.base.language import tr
from memory_tk.base.words import clean, fold, quoted
from memory_tk.base.writing import explained, write_file
from memory_tk.model import Theme

from . import catalog, copies, earlier, places, theme_file

_FORBIDDEN = '/\\:*?"<>|'
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\..*)?", re.IGNORECASE)


class BadNameError(InputError):
    def __init__(self, text: str) -> None:
        super().__init__(text, Override.NAME)


def check_name(text: str) -> str:
    """The name as it will be saved. It must make a file name on every system, inside the themes folder."""
    name = clean(text)
    if not name:
        raise BadNameError(tr("The theme has no name. Give it one, such as Week 3."))
    if len(name) > catalog.LONGEST_NAME:
        raise BadNameError(
            tr(
                "The name {name} is too long. Use at most {most} characters.",
                name=quoted(name),
                most=catalog.LONGEST_NAME,
            )
        )
    if set(name) & set(_FORBIDDEN) or places.is_passed_over(name) or name.endswith("."):
        raise BadNameError(
            tr(
                "{name} cannot name a theme. Choose a name without {marks} "
                "that begins with a letter or digit and does not end with a dot.",
                name=quoted(name),
                marks=" ".join(_FORBIDDEN),
            )
        )
    if _WINDOWS_DEVICE.fullmatch(name):
        raise BadNameError(
            tr("The name {name} is reserved on Windows. Choose another name.", name=quoted(name))
        )
    if (entry := catalog.find(name)) and not entry.own:
        raise BadNameError(
            tr("{name} is a theme that comes with the game. Choose another name.", name=entry.name)
        )
    return name


def save(theme: Theme, *, replace: bool = False, progress: copies.Progress = copies.unwatched) -> Theme:
    """Keep a copy among the player's themes, and return it as it will be played."""
    name = check_name(theme.name)
    old, target = catalog.find(name), places.own_folder(f"{name}.txt")
    if old and not replace:
        raise BadNameError(
            tr("You already have a theme called {name}. Remove it, or choose another name.", name=old.name)
        )
    with explained(target):
        in_place = bool(old and os.path.exists(target) and os.path.samefile(target, old.path))
        if os.path.lexists(target) and not in_place:
            raise _taken(target)
        kept = copies.keep(catalog.require_playable(theme), progress)
        saved = Theme(name, theme_file.without_repeats(kept.pairs), languages=theme.languages)
        names = {
            path: f"{places.MEDIA}/{os.path.basename(path)}" for path in saved.files if os.path.isabs(path)
        }
        data = theme_file.write_within_limits(catalog.require_playable(saved), names)
        os.makedirs(places.own_folder(), exist_ok=True)
        if old and in_place:
            _overwrite(old, target, data)
        else:
            write_file(target, data)
            if old:
                _put_aside(old, or_else_remove=target)
    copies.tidy()
    return saved


def remove(name: str) -> str:
    entry = catalog.find(name)
    if entry is None:
        raise InputError(tr("You have no theme called {name}.", name=quoted(name)))
    if not entry.own:
        raise InputError(
            tr("{name} comes with the game. Only your own themes can be removed.", name=entry.name)
        )
    with explained(entry.path):
        _put_aside(entry)
    copies.tidy()
    return entry.name


def last_version(name: str) -> earlier.Version:
    for version in earlier.versions():
        if fold(version.name) == fold(name):
            return version
    raise InputError(
        tr(
            "There is no earlier {name} to bring back. Replaced and deleted themes are kept for {days} days.",
            name=quoted(name),
            days=earlier.DAYS_KEPT,
        )
    )


def restore(version: earlier.Version) -> str:
    """Whatever has its name now is put aside in turn, so this too can be undone."""
    target = places.own_folder(os.path.basename(version.path))
    current = entry if (entry := catalog.find(version.name)) and entry.own else None
    with explained(target):
        aside = _put_aside(current) if current else ""
        try:
            if os.path.lexists(target):
                raise _taken(target)
            os.rename(version.path, target)
        except BaseException:
            if current:
                os.rename(aside, current.path)
            raise
    earlier.forget(version.path)
    return next(entry.name for entry in catalog.entries() if entry.path == target)


def _overwrite(old: catalog.Entry, target: str, data: bytes) -> None:
    if Path(target).read_bytes() != data:
        aside = earlier.place_for(old.name, old.path)
        try:
            shutil.copyfile(old.path, aside)
            if os.path.islink(target):  # what it leads to is the person's original
                os.remove(target)
            write_file(target, data)
        except BaseException:
            if os.path.exists(target):
                earlier.forget(aside)
            raise
    if old.path != target:  # only in letter case, which some systems will not change in one step
        aside = _put_aside(old)
        os.rename(aside, target)
        earlier.forget(aside)


def _put_aside(entry: catalog.Entry, or_else_remove: str = "") -> str:
    try:
        aside = earlier.place_for(entry.name, entry.path)
        os.rename(entry.path, aside)
    except BaseException:
        if or_else_remove and os.path.lexists(entry.path):
            os.remove(or_else_remove)
        raise
    return aside


def _taken(path: str) -> InputError:
    return BadNameError(
        tr(
            "{file} is already in your themes folder. Choose another name.",
            file=clean(os.path.basename(path)),
        )
    )
