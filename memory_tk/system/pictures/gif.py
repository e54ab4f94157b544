"""Reads the first frame of a GIF with no help from the system. A damaged file raises ValueError."""

import struct

from .bitmap import Bitmap, Pace, pieces

SIGNATURES = (b"GIF87a", b"GIF89a")
_EXTENSION, _CONTROL = 0x21, 0xF9
_INTERLACED = 0x40
_PASSES = ((0, 8), (4, 8), (2, 4), (1, 2))  # the first row of each, and the step between rows
_MOST_BITS = 12


def read(data: bytes, pace: Pace) -> Bitmap:
    try:
        return _first_frame(data, pace)
    except (IndexError, struct.error) as error:
        raise ValueError(error) from None


def _first_frame(data: bytes, pace: Pace) -> Bitmap:
    most_across, most_down, flags = struct.unpack_from("<HHB", data, 6)
    colours, at = _palette(data, 13, flags)
    alphas = b""
    while data[at] == _EXTENSION:
        label = data[at + 1]
        body, at = _blocks(data, at + 2)
        if label == _CONTROL and body[0] & 1:
            alphas = b"\xff" * body[3] + b"\0"
    mark, width, height, flags = struct.unpack_from("<c4xHHB", data, at)
    if mark != b"," or not 0 < width * height <= most_across * most_down:
        raise ValueError("There is no frame.")
    own_colours, at = _palette(data, at + 10, flags)
    indices = _expanded(_blocks(data, at + 1)[0], data[at], width * height, pace)
    if flags & _INTERLACED:
        order = [y for first, step in _PASSES for y in range(first, height, step)]
        indices = b"".join(row for _, row in sorted(zip(order, pieces(indices, width), strict=True)))
    return Bitmap.of_palette(width, height, indices, own_colours or colours, alphas)


def _palette(data: bytes, at: int, flags: int) -> tuple[bytes, int]:
    end = at + (6 << (flags & 7) if flags & 0x80 else 0)
    return data[at:end], end


def _blocks(data: bytes, at: int) -> tuple[bytes, int]:
    blocks = []
    while length := data[at]:
        blocks.append(data[at + 1 : at + 1 + length])
        at += 1 + length
    return b"".join(blocks), at + 1


def _expanded(codes: bytes, depth: int, count: int, pace: Pace) -> bytes:
    """Undo LZW compression."""
    if not 1 <= depth <= 8:
        raise ValueError("There is no such depth.")
    clear = 1 << depth
    table = [bytes([index]) for index in range(clear)] + [b"", b""]
    indices, last, at = bytearray(), b"", 0
    while len(indices) < count:
        pace()
        bits = min(_MOST_BITS, len(table).bit_length())
        code = int.from_bytes(codes[at >> 3 : (at >> 3) + 3], "little") >> (at & 7) & (1 << bits) - 1
        at += bits
        if code == clear + 1 or at > 8 * len(codes):
            raise ValueError("The pixels end early.")
        if code == clear:
            del table[clear + 2 :]
        run = last + last[:1] if code == len(table) else table[code]
        if last and run and len(table) < 1 << _MOST_BITS:
            table.append(last + run[:1])
        indices += run
        last = run
    return bytes(indices[:count])
