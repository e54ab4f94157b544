"""Reads a theme's zip. No name in it is ever used as a path, so it cannot say where a file is written."""

import io
import os
import posixpath
import zipfile
import zlib
from typing import BinaryIO

from memory_tk.base.errors import InputError
from memory_tk.base.language import tr

from . import copies, pictures, places, theme_file
from .media import name_key

THEME_FILE = "theme.txt"
MOST_BYTES = 500 * 1024 * 1024

_MOST_BYTES_A_FILE = 50 * 1024 * 1024
_MOST_BYTES_OF_NAMES = 4 * 1024 * 1024
_LIST_ENDINGS = (".txt", ".csv", ".tsv", ".xlsx", ".docx", ".odt", ".ods", ".md")
_SIGNS_OF_A_DOCUMENT = ("[content_types].xml", "mimetype", "xl/workbook.xml")
# What zipfile and zlib raise between them. A password is a RuntimeError.
_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, OSError, OverflowError, RuntimeError, ValueError)


class _Guarded(io.BufferedReader):
    """zipfile reads its whole list of names at once, and millions of them would fill the memory."""

    def read(self, size: int | None = -1) -> bytes:
        if (size or 0) > _MOST_BYTES_OF_NAMES:
            raise InputError(tr("This zip holds too many files. Make one of a single theme."))
        return super().read(size)


class Pack:
    def __init__(self, file: BinaryIO) -> None:
        self._file, self._zip = file, zipfile.ZipFile(file)
        self._folder = ""
        self._members = {
            name_key(member.filename): member
            for member in self._zip.infolist()
            if not any(map(places.is_passed_over, name_key(member.filename).split("/")))
        }

    def __enter__(self) -> None:
        if sum(member.file_size for member in self._members.values()) > MOST_BYTES:
            self.close()
            raise too_large()

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._file.close()

    def holds(self, *names: str) -> bool:
        return any(name in self._members for name in names)

    def list_file(self) -> bytes | None:
        """The theme file, or else the only word list. Its names count from the folder that it is in."""
        lists = [name for name in self._members if name.endswith(_LIST_ENDINGS)]
        lists = [name for name in lists if posixpath.basename(name) == THEME_FILE] or lists
        if len(lists) > 1:
            raise InputError(tr("This zip holds several lists. Unpack it, and open one of them."))
        if not lists:
            return None
        self._folder = lists[0].removesuffix(posixpath.basename(lists[0]))
        return self._read(lists[0], theme_file.MOST_BYTES)

    def pictures(self) -> list[str]:
        return [self._members[name].filename for name in sorted(self._members) if pictures.is_picture(name)]

    def unpack(self, name: str) -> str:
        """A `media.Finder`, which is only asked for the endings of pictures and sounds."""
        name = self._folder + name_key(name)
        if name not in self._members:
            return ""
        return copies.put(places.OPENED, self._read(name, _MOST_BYTES_A_FILE), posixpath.splitext(name)[1])

    def _read(self, name: str, most: int) -> bytes:
        member = self._members[name]
        if member.file_size > most:
            raise InputError(
                tr("A file in this zip is larger than {most} MB. Take it out, or shrink it.", most=most >> 20)
            )
        # zipfile stops at the size that a member declares, but only for these two methods.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise _damaged()
        try:
            with self._zip.open(member) as file:
                return b"".join(iter(lambda: file.read(1 << 20), b""))
        except _FAULTS:
            raise _damaged() from None


def opened(source: str | io.BytesIO) -> Pack | None:
    """None for anything else, such as a workbook, which is a zip too."""
    if isinstance(source, str) and not (os.path.isfile(source) and os.access(source, os.R_OK)):
        return None
    is_named_so = isinstance(source, str) and source.lower().endswith(".zip")
    file = _Guarded(io.FileIO(source)) if isinstance(source, str) else source
    try:
        is_zip = file.read(2) == b"PK"
        pack = Pack(file) if is_zip else None
    except (*_FAULTS, InputError) as error:
        file.close()
        if is_named_so:
            raise error if isinstance(error, InputError) else _damaged() from None
        return None
    if pack and (pack.holds(THEME_FILE) or (is_named_so and not pack.holds(*_SIGNS_OF_A_DOCUMENT))):
        return pack
    file.close()
    return None


def too_large() -> InputError:
    return InputError(tr("A theme's zip can hold {most} MB. Split the theme.", most=MOST_BYTES >> 20))


def _damaged() -> InputError:
    return InputError(tr("This zip is damaged or has a password. Ask for it again, with no password."))
