"""Keeps a copy of a list that Learn was given as a file, so that it can resume and count its progress."""

import os
import zlib
from contextlib import suppress

from memory_tk.base.errors import InputError
from memory_tk.base.words import fold
from memory_tk.model import Theme

from . import catalog, places, theme_file


def keep(theme: Theme) -> None:
    """Learning goes on without the copy, so a failure is passed over."""
    if not catalog.find(theme.name):
        from memory_tk.base.writing import write_file  # its imports are too slow for the launch

        with suppress(OSError, InputError):
            os.makedirs(places.own_folder(places.LEARNT), exist_ok=True)
            write_file(_path(theme.name), theme_file.write(theme))


def theme_or_copy(name: str) -> Theme | None:
    with suppress(InputError):
        if catalog.find(name):
            return catalog.load(name)
        data = theme_file.load(_path(name))
        return theme_file.read(data, name) if data else None
    return None


def is_gone(name: str) -> bool:
    return not (catalog.find(name) or os.path.exists(_path(name)))


def _path(name: str) -> str:
    return places.own_folder(places.LEARNT, f"{zlib.crc32(fold(name).encode()):08x}.txt")
