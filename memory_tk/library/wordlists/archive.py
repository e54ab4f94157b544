"""Reads the XML inside a zip file, a piece at a time and within the size limit."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from xml.parsers import expat

from memory_tk.base.errors import InputError
from memory_tk.base.language import tr

from .records import MOST_BYTES

# An element that has just closed: its parent's name, its own name, its attributes and its text.
Element = tuple[str, str, dict[str, str], str]

# What zipfile, zlib and expat raise between them. A password is a RuntimeError.
_FAULTS = (
    zipfile.BadZipFile,
    zlib.error,
    expat.ExpatError,
    EOFError,
    LookupError,
    OSError,
    OverflowError,
    RuntimeError,
    ValueError,
)
_PIECE = 1 << 16
_MOST_DEPTH = 100
_MOST_BYTES_IN_A_TAG = 1 << 20


def damaged() -> InputError:
    return InputError(tr("The file is damaged or has a password. Save it again, with no password."))


class Archive:
    def __init__(self, data: bytes) -> None:
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except _FAULTS:
            raise damaged() from None
        self.parts = {part.filename.replace("\\", "/").lower(): part for part in self._zip.infolist()}
        self._unzipped = 0

    def elements(self, path: str) -> Iterator[Element]:
        try:
            part = self.parts[path.lower()]
            # zipfile stops at the size that a part declares, but only for these two methods.
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise damaged()
            self._unzipped += part.file_size
            if self._unzipped > MOST_BYTES:
                raise InputError(
                    tr(
                        "The file is larger than {most} MB once unzipped. Save it as CSV or plain text.",
                        most=MOST_BYTES >> 20,
                    )
                )
            with self._zip.open(part) as file:
                yield from _parse(iter(lambda: file.read(_PIECE), b""))
        except _FAULTS:
            raise damaged() from None


def _parse(pieces: Iterator[bytes]) -> Iterator[Element]:
    opened: list[tuple[str, dict[str, str], list[str]]] = [("", {}, [])]
    closed: list[Element] = []

    def start(name: str, attributes: dict[str, str]) -> None:
        opened.append((name.rpartition(":")[2], attributes, []))
        if len(opened) > _MOST_DEPTH:
            raise damaged()

    def end(_: str) -> None:
        name, attributes, text = opened.pop()
        closed.append((opened[-1][0], name, attributes, "".join(text)))

    def refuse_doctype(*_: object) -> None:
        # No workbook has one, and without one there are no entities to expand.
        raise damaged()

    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler = start
    parser.EndElementHandler = end
    parser.CharacterDataHandler = lambda text: opened[-1][2].append(text)
    parser.StartDoctypeDeclHandler = refuse_doctype
    fed = 0
    for piece in pieces:
        parser.Parse(piece, False)
        fed += len(piece)
        # Expat reads an unfinished tag again with each piece, which takes quadratic time.
        if fed - parser.CurrentByteIndex > _MOST_BYTES_IN_A_TAG:
            raise damaged()
        yield from closed
        closed.clear()
    parser.Parse(b"", True)
    yield from closed
