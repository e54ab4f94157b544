"""Picture files for tests. Every fixture shows the same four quarters: red and green above blue and white."""

import struct
import zlib

import pytest

from memory_tk.system.pictures import _decoder_for
from tests.support import ROOT

FIXTURES = ROOT / "tests/fixtures/pictures"
QUARTERS = [(255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)]
GIF = (FIXTURES / "plain.gif").read_bytes()
JPEG = (FIXTURES / "baseline.jpg").read_bytes()


def chunk(kind, data=b""):
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def png_of(width, height, rows, *, depth=8, kind=2, interlaced=False, extra=b""):
    """`rows` are the bytes before compression, each row with its filter."""
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, depth, kind, 0, 0, interlaced))
    return b"\x89PNG\r\n\x1a\n" + header + extra + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND")


def png(width=1, height=1, colour=(0, 0, 0), extra=b""):
    """All of one colour, which may have an alpha."""
    rows = (b"\0" + bytes(colour) * width) * height
    return png_of(width, height, rows, kind=2 if len(colour) == 3 else 6, extra=extra)


def exif(orientation, order=">"):
    entries = struct.pack(f"{order}HHI4sHHIH2x", 0x010F, 2, 4, b"Cam\0", 0x0112, 3, 1, orientation)
    start = (b"MM" if order == ">" else b"II") + struct.pack(f"{order}HIH", 42, 8, 2)
    return start + entries + bytes(4) + b"Taken at home"


def jpeg_with(exif_data):
    return JPEG[:2] + b"\xff\xe1" + struct.pack(">H", len(exif_data) + 8) + b"Exif\0\0" + exif_data + JPEG[2:]


def colour_at(bitmap, x, y):
    return tuple(plane[y * bitmap.width + x] for plane in bitmap.planes)


def quarters_of(bitmap):
    """The colour in the middle of each quarter, with what lossy formats add rounded away."""
    middles = [(bitmap.width * x // 4, bitmap.height * y // 4) for y in (1, 3) for x in (1, 3)]
    return [
        tuple(0 if level < 40 else 255 if level > 215 else level for level in colour_at(bitmap, *middle))
        for middle in middles
    ]


def needs_decoder(format):
    return pytest.mark.skipif(not _decoder_for(format), reason=f"this system does not read {format.value}")
