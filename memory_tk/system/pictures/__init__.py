"""Turns picture files into pixels: through the system's decoder, or our own for PNG and GIF."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import BinaryIO, Protocol

from . import gif, headers, png
from .bitmap import Bitmap, Edges, Pace
from .headers import Format, Header, PictureProblem, UnreadableError

_OWN_READERS = {Format.PNG: png.read, Format.GIF: gif.read}
_HEIF = (Format.HEIC, Format.AVIF)
_DRAWING = 1 << 20  # pixels


class _Decoder(Protocol):
    """A module that decodes pictures through the operating system."""

    TURNS_HEIF: bool  # whether it obeys the turn that a HEIC or AVIF file asks for

    def reads(self, format: Format) -> bool: ...

    def decode(self, path: str, header: Header, longest: int, pace: Pace) -> Bitmap | None:
        """Not turned by its EXIF tag, and shrunk towards `longest` pixels a side. None if it fails."""


def check(path: str) -> Header:
    """A quick look, which raises UnreadableError unless the picture can probably be shown."""
    header = headers.read(path)
    if header.format not in _OWN_READERS and not _decoder_for(header.format):
        raise UnreadableError(PictureProblem.NO_DECODER, header.format)
    return header


def decode(path: str, longest: int, pace: Pace) -> Bitmap:
    """Upright, and at most `longest` pixels a side. Safe on any thread."""
    header = check(path)
    decoder = None if _suits_own_reader(path, header) else _decoder_for(header.format)
    bitmap = decoder.decode(path, header, longest, pace) if decoder else None
    if bitmap is None:
        if header.format not in _OWN_READERS:
            # A system may know these containers, and still lack the codec for what is in them.
            raise UnreadableError(
                PictureProblem.NO_DECODER if header.format in _HEIF else PictureProblem.DAMAGED, header.format
            )
        with _opened(path) as file:
            bitmap = _OWN_READERS[header.format](file.read(), pace)
    if max(bitmap.width, bitmap.height) > longest:
        bitmap = bitmap.filling(longest, longest, pace)
    return bitmap if _is_turned(bitmap, header, decoder) else bitmap.upright(header.orientation, pace)


def decode_part(path: str, edges: Edges, longest: int, pace: Pace) -> Bitmap:
    """A part of what `decode` gives, with all the detail that the file has, up to `longest` pixels a side."""
    header, (left, top, right, bottom) = check(path), edges
    width, height = (header.width, header.height)[:: -1 if header.orientation >= 5 else 1]
    share = max((right - left) * width, (bottom - top) * height) / max(width, height)
    part = decode(path, int(longest / share), pace).cut(edges, pace)
    return part.filling(longest, longest, pace) if max(part.width, part.height) > longest else part


def as_png(path: str, longest: int, pace: Pace) -> bytes:
    """What `decode` gives, in a file that holds nothing but pixels."""
    header = check(path)
    if (
        header.format is Format.PNG
        and header.orientation == 1
        and max(header.width, header.height) <= longest
    ):
        with _opened(path) as file:
            return png.stripped(file.read())
    return png.write(decode(path, longest, pace), pace)


def _decoder_for(format: Format) -> _Decoder | None:
    try:
        if sys.platform == "win32":
            from . import wic as decoder
        elif sys.platform == "darwin":
            from . import sips as decoder
        else:
            from . import pixbuf as decoder
    except ImportError:  # a Python that was built without ctypes
        return None
    return decoder if decoder.reads(format) else None


def _suits_own_reader(path: str, header: Header) -> bool:
    """gdk-pixbuf would show half a GIF, and a drawing like the bundled ones is quicker to read than to ask for."""
    if header.format is not Format.PNG or header.width * header.height > _DRAWING:
        return header.format is Format.GIF
    with _opened(path) as file:
        return png.has_palette(file.read(32))


def _is_turned(bitmap: Bitmap, header: Header, decoder: _Decoder | None) -> bool:
    """Decoders differ in whether they turn a picture themselves, but a quarter turn shows in its shape."""
    if header.orientation >= 5 and bitmap.width != bitmap.height:
        return (bitmap.width > bitmap.height) != (header.width > header.height)
    return header.format in _HEIF and decoder is not None and decoder.TURNS_HEIF


@contextmanager
def _opened(path: str) -> Iterator[BinaryIO]:
    try:
        with open(path, "rb") as file:
            yield file
    except OSError:
        raise UnreadableError(PictureProblem.MISSING) from None
    except ValueError:
        raise UnreadableError(PictureProblem.DAMAGED) from None
