"""Writes a file without ever leaving half of one."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import BinaryIO

from .errors import InputError
from .language import tr
from .words import clean


def write_file(path: str, data: bytes) -> None:
    with replacing(path) as file:
        file.write(data)


@contextmanager
def replacing(path: str) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` once it is whole and on the disk."""
    target = os.path.realpath(path)
    with explained(target):
        if os.path.exists(path) and not os.path.isfile(path):
            with open(path, "wb") as file:  # a pipe or a device must be written to, not replaced
                yield file
            return
        with tempfile.TemporaryDirectory(prefix=".saving-", dir=os.path.dirname(target)) as scratch:
            new = os.path.join(scratch, "new")
            with open(new, "wb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            if os.path.exists(target):
                shutil.copymode(target, new)
            os.replace(new, target)


@contextmanager
def explained(path: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(
            tr(
                "{path} could not be written ({cause}). "
                "Check that its folder exists and is writable, and that the disk has room.",
                path=clean(path),
                cause=error.strerror or error,
            )
        ) from None
