"""Replaced and deleted themes, which are kept for a while so that they can be brought back."""

import os
import shutil
import time
from collections import Counter
from contextlib import suppress
from typing import NamedTuple

from memory_tk.base.words import fold, whole_number

from . import places

DAYS_KEPT = 30
MOST_OF_A_NAME = 20


class Version(NamedTuple):
    name: str
    nanoseconds: int  # when it was put aside
    path: str

    @property
    def time(self) -> float:
        return self.nanoseconds / 1e9


def versions() -> list[Version]:
    """The newest first."""
    found = []
    for folder in places.names_in(places.own_folder(places.EARLIER)):
        name, _, stamp = folder.rpartition(" ")
        for file in places.names_in(places.own_folder(places.EARLIER, folder)):
            if (when := whole_number(stamp)) and not places.is_passed_over(file):
                found.append(Version(name, when, places.own_folder(places.EARLIER, folder, file)))
    return sorted(found, key=lambda version: -version.nanoseconds)


def place_for(name: str, path: str) -> str:
    """Where the theme at `path` is to be put aside."""
    # The clock may be coarse, or have been set back.
    when = max([time.time_ns(), *(version.nanoseconds + 1 for version in versions())])
    folder = places.own_folder(places.EARLIER, f"{name} {when}")
    os.makedirs(folder)
    return os.path.join(folder, os.path.basename(path))


def forget(path: str) -> None:
    """`rmtree` removes a link itself, and never what it leads to."""
    shutil.rmtree(os.path.dirname(path), ignore_errors=True)
    with suppress(OSError):
        os.rmdir(places.own_folder(places.EARLIER))


def forget_old() -> None:
    counts: Counter[str] = Counter()
    for version in versions():
        counts[fold(version.name)] += 1
        if counts[fold(version.name)] > MOST_OF_A_NAME or time.time() - version.time > DAYS_KEPT * 86_400:
            forget(version.path)
