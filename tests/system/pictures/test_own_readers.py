import struct
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memory_tk.system.pictures import gif, png
from memory_tk.system.pictures.bitmap import Bitmap, pieces, unhindered
from tests.picture_files import FIXTURES, GIF, QUARTERS, chunk, colour_at, png_of, quarters_of
from tests.support import seeded

CHANNELS = {0: 1, 2: 3, 3: 1, 4: 2, 6: 4}
KINDS = [
    (0, 1),
    (0, 2),
    (0, 4),
    (0, 8),
    (0, 16),
    (2, 8),
    (2, 16),
    (3, 1),
    (3, 4),
    (3, 8),
    (4, 8),
    (4, 16),
    (6, 8),
    (6, 16),
]
ADAM7 = ["16462646", "77777777", "56565656", "77777777", "36463646", "77777777", "56565656", "77777777"]


def filtered(rows, step, random):
    """Byte by byte, as the PNG specification puts it."""
    data, above = bytearray(), bytes(len(rows[0]))
    for row in rows:
        data.append(used := random.randrange(5))
        for at, byte in enumerate(row):
            a, b, c = (row[at - step], above[at], above[at - step]) if at >= step else (0, above[at], 0)
            paeth = sorted((abs(a + b - c - near), order, near) for order, near in enumerate((a, b, c)))[0][2]
            data.append((byte - (0, a, b, (a + b) // 2, paeth)[used]) % 256)
        above = row
    return bytes(data)


def packed(pixels, depth):
    bits = "".join(f"{sample:0{depth}b}" for pixel in pixels for sample in pixel)
    return bytes(int(bits[at : at + 8].ljust(8, "0"), 2) for at in range(0, len(bits), 8))


@pytest.mark.parametrize("interlaced", [False, True])
@pytest.mark.parametrize(("kind", "depth"), KINDS)
@pytest.mark.parametrize(("width", "height"), [(1, 1), (3, 21), (19, 10)])
def test_every_kind_of_png_is_read(width, height, kind, depth, interlaced):
    random, most = Random(depth + kind), 2**depth - 1
    palette = random.randbytes(3 * 2 ** min(depth, 8))
    choices = [0, most, *(random.randint(0, most) for _ in range(5))]
    image = [[random.choices(choices, k=CHANNELS[kind]) for _ in range(width)] for _ in range(height)]
    data = b""
    for number in "1234567" if interlaced else "*":
        rows = [
            [pixel for x, pixel in enumerate(row) if number in ("*", ADAM7[y % 8][x % 8])]
            for y, row in enumerate(image)
        ]
        if lines := [packed(row, depth) for row in rows if row]:
            data += filtered(lines, max(1, CHANNELS[kind] * depth // 8), random)
    extra = chunk(b"PLTE", palette) if kind == 3 else b""
    bitmap = png.read(
        png_of(width, height, data, depth=depth, kind=kind, interlaced=interlaced, extra=extra), unhindered
    )
    for y, row in enumerate(image):
        for x, pixel in enumerate(row):
            levels = palette[3 * pixel[0] :][:3] if kind == 3 else [255 * sample / most for sample in pixel]
            alpha = levels[-1] if kind in (4, 6) else 255
            colour = [level * alpha / 255 for level in (levels[:1] * 3 if kind in (0, 4) else levels[:3])]
            assert (*colour_at(bitmap, x, y), 255)[:4] == pytest.approx([*colour, alpha], abs=2.5)


@pytest.mark.parametrize(
    ("kind", "depth", "row", "extra"),
    [
        (2, 8, b"\1\2\3\1\2\4", chunk(b"tRNS", b"\0\1\0\2\0\3")),
        (0, 16, b"\1\2\1\3", chunk(b"tRNS", b"\1\2")),
        (0, 2, bytes([0b10_01_0000]), chunk(b"tRNS", b"\0\2")),
        (3, 8, b"\0\1", chunk(b"PLTE", b"abcdef") + chunk(b"tRNS", b"\0")),
    ],
)
def test_one_colour_of_a_png_can_be_transparent(kind, depth, row, extra):
    data = png.stripped(png_of(2, 1, b"\0" + row, kind=kind, depth=depth, extra=extra))
    assert png.read(data, unhindered).planes[3] == b"\0\xff"


@seeded
@given(st.binary(min_size=36, max_size=36), st.booleans())
def test_a_written_png_reads_back(data, compress):
    bitmap = Bitmap(4, 3, [data[:12], data[12:24], data[24:]])
    assert png.read(png.write(bitmap, unhindered, compress=compress), unhindered) == bitmap


@pytest.mark.parametrize("name", ["plain.gif", "interlaced.gif"])
def test_a_gif_is_read(name):
    bitmap = gif.read((FIXTURES / name).read_bytes(), unhindered)
    assert (bitmap.width, bitmap.height, quarters_of(bitmap)) == (48, 32, QUARTERS)
    assert bitmap.planes[2][::48] == bytes(16) + b"\xff" * 16


def test_the_codes_of_a_large_gif_grow_to_twelve_bits():
    indices = Random(1).randbytes(5000)
    bits = "".join(f"{index:0{min(12, (257 + n).bit_length())}b}"[::-1] for n, index in enumerate(indices))
    codes = int(bits[::-1], 2).to_bytes(len(bits) // 8 + 1, "little")
    blocks = b"".join(bytes([len(block)]) + block for block in pieces(codes, 255))
    start = b"GIF89a" + struct.pack("<HHBxx", 100, 50, 0x87) + bytes(at // 3 for at in range(768))
    data = start + b"," + struct.pack("<4xHHBB", 100, 50, 0, 8) + blocks + b"\0;"
    assert gif.read(data, unhindered).planes[0] == indices


def test_a_gif_can_be_transparent():
    start = b"GIF89a" + struct.pack("<HHBxx", 1, 1, 0x80) + b"abcdef" + b"!\xf9\4\1\0\0\0\0"
    data = start + b"," + struct.pack("<4xHHB", 1, 1, 0) + b"\2\2\x44\1\0;"
    assert colour_at(gif.read(data, unhindered), 0, 0) == (0, 0, 0, 0)


@pytest.mark.parametrize("rows", [b"\0abc", b"\0abc\5abc"])
def test_a_png_with_missing_or_meaningless_rows_is_refused(rows):
    with pytest.raises(ValueError, match="damaged"):
        png.stripped(png_of(1, 2, rows))


@seeded
@given(st.integers(10, len(GIF)), st.binary(max_size=6), st.binary(max_size=60), st.sampled_from(KINDS))
def test_damage_gives_a_whole_picture_or_a_value_error(at, noise, rows, kind):
    spoilt_png = png_of(
        3, 2, rows, kind=kind[0], depth=kind[1], extra=chunk(b"PLTE", noise) + chunk(b"tRNS", noise)
    )
    for read, data in ((gif.read, GIF[:at] + noise + GIF[at + 3 :]), (png.read, spoilt_png)):
        with suppress(ValueError):
            bitmap = read(data, unhindered)
            assert {len(plane) for plane in bitmap.planes} == {bitmap.width * bitmap.height}
