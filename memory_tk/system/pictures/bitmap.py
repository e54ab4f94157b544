"""Pixels in memory, and how to scale, turn and blend them.

A loop over pixels is far too slow in Python, so each step handles a whole row at once: by slicing, or as one
large integer with a 16-bit lane for each pixel.
"""

import sys
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

# Called between the steps of long work. It may hold the work up, or end it by raising.
Pace = Callable[[], object]

# A rectangle's left, top, right and bottom, as shares of a picture's width and height.
Edges = tuple[float, float, float, float]

_STEP = 1 << 16  # pixels
_TURNS = (1, 6, 3, 8)  # the EXIF orientation that each number of quarter turns to the right would undo
_STANDS_OUT = bytes(level >= 64 for level in range(256))  # by its difference from the ground
_WHITE_SHEET, _DARK_SHEET = b"\xff\xff\xff", b"\x28\x28\x28"


def unhindered() -> None:
    """The pace of work that nobody needs to hold up."""


class Bitmap(NamedTuple):
    """Planes of red, green, blue and perhaps alpha, row by row.

    The colours are multiplied by alpha, so that scaling never mixes in a colour that cannot be seen.
    """

    width: int
    height: int
    planes: Sequence[bytes]

    @classmethod
    def of(cls, width: int, height: int, planes: Sequence[bytes], pace: Pace) -> "Bitmap":
        """From planes as files hold them, with colours that are not yet multiplied."""
        if len(planes) == 3 or is_opaque(planes[3]):
            return cls(width, height, planes[:3])
        return cls(width, height, _by_alpha(planes, _products(), pace))

    @classmethod
    def of_palette(cls, width: int, height: int, indices: bytes, colours: bytes, alphas: bytes) -> "Bitmap":
        alphas, colours = alphas[:256].ljust(256, b"\xff"), colours[:768].ljust(768, b"\0")
        tables = [
            bytes((level * alpha + 127) // 255 for level, alpha in zip(colours[band::3], alphas, strict=True))
            for band in range(3)
        ]
        planes = [indices.translate(table) for table in (*tables, alphas)]
        return cls(width, height, planes[:3] if is_opaque(planes[3]) else planes)

    def pixels(self, pace: Pace) -> bytearray:
        """As files hold them: RGB or RGBA."""
        return interleaved(_by_alpha(self.planes, _quotients(), pace) if self.planes[3:] else self.planes)

    def filling(self, width: int, height: int, pace: Pace) -> "Bitmap":
        """As large as fits in that box, in the same shape."""
        width, height = fitted(self.width, self.height, width, height)
        if (width, height) == (self.width, self.height):
            return self
        down, across = _shares(self.height, height), _shares(self.width, width)
        planes = []
        for plane in self.planes:
            columns = _transposed(_mixed(plane, self.width, down, pace), self.width, pace)
            planes.append(_transposed(_mixed(columns, height, across, pace), height, pace))
        return Bitmap(width, height, planes)

    def upright(self, orientation: int, pace: Pace = unhindered) -> "Bitmap":
        """Undo an EXIF orientation, from 1 to 8."""
        width, height, planes = self
        if orientation >= 5:
            width, height, planes = height, width, [_transposed(plane, width, pace) for plane in planes]
        if orientation in (3, 4, 7, 8):
            planes = [plane[::-1] for plane in planes]
        if orientation in (2, 4, 6, 8):
            planes = [_joined((row[::-1] for row in pieces(plane, width)), pace) for plane in planes]
        return Bitmap(width, height, planes)

    def turned(self, quarters: int, pace: Pace) -> "Bitmap":
        """To the right."""
        return self.upright(_TURNS[quarters], pace)

    def cut(self, edges: Edges, pace: Pace) -> "Bitmap":
        """At least one pixel is left."""
        columns, rows = _span(*edges[::2], self.width), _span(*edges[1::2], self.height)
        starts = [y * self.width + columns.start for y in rows]
        planes = [_joined((plane[at : at + len(columns)] for at in starts), pace) for plane in self.planes]
        return Bitmap(len(columns), len(rows), planes)

    def visible_anywhere(self, pace: Pace) -> "Bitmap":
        """A drawing whose clear ground would hide it on a dark or a light card is put on a sheet."""
        if len(self.planes) == 3:
            return self
        on_dark = on_light = 0  # how many pixels can be seen there
        for parts in zip(*(pieces(plane, _STEP) for plane in self.planes), strict=True):
            pace()
            red, green, blue, alpha = map(in_lanes, parts)
            light, length = 77 * red + 150 * green + 29 * blue, 2 * len(parts[0])
            on_dark += light.to_bytes(length, "little")[1::2].translate(_STANDS_OUT).count(1)
            on_light += (256 * alpha - light).to_bytes(length, "little")[1::2].translate(_STANDS_OUT).count(1)
        if on_dark < on_light / 3:
            return self.on(_WHITE_SHEET, pace)
        # A thin dark outline is enough to show a white shape, and a dark sheet would swallow it.
        return self.on(_DARK_SHEET, pace) if on_light < on_dark / 30 else self

    def on(self, background: bytes, pace: Pace) -> "Bitmap":
        """Blended onto a colour, given as red, green and blue."""
        if len(self.planes) == 3:
            return self
        planes = []
        for plane, level in zip(self.planes, background, strict=False):
            pace()
            behind = self.planes[3].translate(bytes(level * (255 - alpha) // 255 for alpha in range(256)))
            total = int.from_bytes(plane, "little") + int.from_bytes(behind, "little")
            planes.append(total.to_bytes(len(plane), "little"))
        return self._replace(planes=planes)


def fitted(width: int, height: int, box_width: int, box_height: int) -> tuple[int, int]:
    scale = min(box_width / width, box_height / height)
    return max(1, round(width * scale)), max(1, round(height * scale))


def is_opaque(alpha: bytes) -> bool:
    return alpha == b"\xff" * len(alpha)


def pieces(data: bytes, length: int) -> Iterator[bytes]:
    return (data[at : at + length] for at in range(0, len(data), length))


def interleaved(planes: Sequence[bytes]) -> bytearray:
    pixels = bytearray(len(planes) * len(planes[0]))
    for number, plane in enumerate(planes):
        pixels[number :: len(planes)] = plane
    return pixels


def in_lanes(values: bytes | bytearray) -> int:
    wide = bytearray(2 * len(values))
    wide[::2] = values
    return int.from_bytes(wide, "little")


def _joined(lines: Iterator[bytes], pace: Pace) -> bytes:
    done = []
    for line in lines:
        pace()
        done.append(line)
    return b"".join(done)


def _transposed(plane: bytes, width: int, pace: Pace) -> bytes:
    return _joined((plane[x::width] for x in range(width)), pace)


def _span(low: float, high: float, length: int) -> range:
    count = max(1, round((high - low) * length))
    start = min(round(low * length), length - count)
    return range(start, start + count)


def _shares(old: int, new: int) -> list[list[tuple[int, int]]]:
    """For each new row, the old rows under it and their weights, which add up to 256.

    A window that is never less than one old row averages areas when shrinking, and interpolates when enlarging.
    """
    window = max(1, old / new)
    shares = []
    for row in range(new):
        start = min(max(0, (row + 0.5) * old / new - window / 2), old - window)
        sources = range(int(start), min(old, int(start + window) + 1))
        edges = [0, *(round(256 * (source - start) / window) for source in sources[1:]), 256]
        weights = (high - low for low, high in pairwise(edges))
        shares.append([(source, weight) for source, weight in zip(sources, weights, strict=True) if weight])
    return shares


def _mixed(plane: bytes, width: int, shares: list[list[tuple[int, int]]], pace: Pace) -> bytes:
    half = in_lanes(b"\x80" * width)
    rows = []
    known: dict[int, int] = {}
    for sources in shares:
        pace()
        known = {y: known.get(y) or in_lanes(plane[y * width : (y + 1) * width]) for y, _ in sources}
        total = sum([known[y] * weight for y, weight in sources], half)
        rows.append(total.to_bytes(2 * width, "little")[1::2])
    return b"".join(rows)


def _by_alpha(planes: Sequence[bytes], table: bytes, pace: Pace) -> list[bytes]:
    """Look up each colour, together with its alpha, in a table of 256 levels for each alpha."""
    *colours, alpha = planes
    changed = []
    for plane in colours:
        parts = []
        for both in zip(pieces(plane, _STEP), pieces(alpha, _STEP), strict=True):
            pace()
            places = memoryview(interleaved(both if sys.byteorder == "little" else both[::-1])).cast("H")
            parts.append(bytes([table[place] for place in places]))
        changed.append(b"".join(parts))
    return [*changed, alpha]


@cache
def _products() -> bytes:
    return bytes([(level * alpha + 127) // 255 for alpha in range(256) for level in range(256)])


@cache
def _quotients() -> bytes:
    rows = (bytes([(255 * level + alpha // 2) // alpha for level in range(alpha)]) for alpha in range(256))
    return b"".join(row.ljust(256, b"\xff") for row in rows)
