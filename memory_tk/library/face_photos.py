"""The copies of the photos that people have chosen as their own pictures."""

import os
from collections.abc import Iterable
from contextlib import suppress

from . import media_store, theme_folders

_LONGEST_SIDE = 512  # pixels


def copy_of(path: str) -> str:
    """Slow, and safe on any thread."""
    return media_store.put(theme_folders.FACES, media_store.reduced_copy(path, longest=_LONGEST_SIDE), ".png")


def keep_only(pictures: Iterable[str]) -> None:
    """By their names, since the data folder may have moved."""
    used = {picture.replace("\\", "/").rpartition("/")[2] for picture in pictures}
    for name in set(theme_folders.names_in(theme_folders.own_folder(theme_folders.FACES))) - used:
        with suppress(OSError):
            os.remove(theme_folders.own_folder(theme_folders.FACES, name))
