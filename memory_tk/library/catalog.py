"""Finds and reads themes: the bundled ones, the player's own, and any file or folder."""

import os
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from memory_tk.base import home
from memory_tk.base.errors import InputError
from memory_tk.base.words import clean, fold, quoted, shorten
from memory_tk.model import Theme

from . import theme_file

if TYPE_CHECKING:
    from .wordlists import Options

LONGEST_NAME = 40
_FIRST = ("birds", "countries", "foods")  # their numbers in the text menu never change
_PACKAGE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))


class Entry(NamedTuple):
    name: str
    path: str
    own: bool


def bundled_folder() -> str:
    """Inside the package once installed or frozen; beside it in a checkout."""
    inside = os.path.join(_PACKAGE, "themes")
    return inside if os.path.isdir(inside) else os.path.join(os.path.dirname(_PACKAGE), "themes")


def own_folder() -> str:
    return os.path.join(home.folder(), "themes")


def entries() -> list[Entry]:
    bundled = [Entry(name_for(path), path, False) for path in _paths_in(bundled_folder())]
    bundled.sort(key=lambda entry: (*_FIRST, fold(entry.name)).index(fold(entry.name)))
    own = [Entry(_stem(path), path, True) for path in _paths_in(own_folder())]
    found: dict[str, Entry] = {}
    for entry in bundled + own:
        # A later release may bundle a name that a player has used; theirs must stay within reach.
        name, copies = entry.name, 1
        while fold(name) in found:
            copies += 1
            name = f"{entry.name} ({copies})"
        found[fold(name)] = entry._replace(name=name)
    return list(found.values())


def find(name: str) -> Entry | None:
    return next((entry for entry in entries() if fold(entry.name) == fold(name)), None)


def load(name: str) -> Theme:
    entry = find(name)
    if entry is None:
        raise InputError(f"The theme {quoted(name)} is no longer there.")
    return read_entry(entry)


def load_name_or_path(text: str, options: "Options | None" = None) -> Theme:
    if entry := find(text):
        return read_entry(entry, options)
    if not os.path.exists(text):
        names = ", ".join(entry.name for entry in entries())
        raise InputError(
            f'There is no theme or file called "{clean(text)}". Give a path, or one of: {names}.'
        )
    return read_path(text, name_for(text), options)


def read_entry(entry: Entry, options: "Options | None" = None) -> Theme:
    if not entry.own and os.path.isdir(entry.path):
        from . import pictures

        if rendered := pictures.read_rendered(entry.path, entry.name):
            return rendered._replace(languages=("en", "en"))
    return read_path(entry.path, entry.name, options)


def read_path(path: str, name: str, options: "Options | None" = None) -> Theme:
    try:
        if os.path.isdir(path):
            from . import pictures

            return pictures.read_folder(path, name)
        data = None if options else theme_file.load(path)
        if data and (theme := theme_file.read(data, name)):
            return theme
        from . import importing

        return importing.read_file(path, name, options)
    except InputError as error:
        file = clean(os.path.basename(os.path.abspath(path)))
        raise InputError(f"{file}: {error}", error.override, error.suggestion) from None


def name_for(path: str) -> str:
    name = clean(_stem(path).replace("_", " ")) or "My list"
    return name[0].upper() + name[1:]


def is_passed_over(file_name: str) -> bool:
    """Whether a file is one that systems and editors leave in a folder."""
    return file_name.startswith((".", "__", "~$")) or file_name.lower() in ("thumbs.db", "desktop.ini")


def _stem(path: str) -> str:
    name = os.path.basename(os.path.abspath(path))
    return (
        shorten(clean(name if os.path.isdir(path) else os.path.splitext(name)[0]), LONGEST_NAME) or "My list"
    )


def _paths_in(folder: str) -> list[str]:
    with suppress(OSError):
        names = sorted(os.listdir(folder), key=lambda name: (name.casefold(), name))
        return [os.path.join(folder, name) for name in names if not is_passed_over(name)]
    return []


def require_playable(theme: Theme) -> Theme:
    if theme.capacity < 2:
        raise InputError(
            f"{theme.name} has fewer than two pairs that share no word with each other. Add different pairs."
        )
    return theme
