"""These use the real decoder of the system that they run on."""

from types import SimpleNamespace

import pytest

from memory_tk.system.pictures import _decoder_for, decode, decode_part
from memory_tk.system.pictures.bitmap import unhindered
from memory_tk.system.pictures.headers import Format, PictureProblem, UnreadableError
from tests.picture_files import (
    FIXTURES,
    JPEG,
    QUARTERS,
    chunk,
    colour_at,
    exif,
    jpeg_with,
    needs_decoder,
    png,
    png_of,
    quarters_of,
)

reads_jpeg = needs_decoder(Format.JPEG)


@pytest.fixture
def decoded(tmp_path):
    def decoded(data, longest=100):
        (tmp_path / "Zoë 写真").write_bytes(data)
        return decode(str(tmp_path / "Zoë 写真"), longest, unhindered)

    return decoded


@pytest.mark.parametrize("longest", [9, 30, 48])
@pytest.mark.parametrize(
    "name",
    [
        "interlaced.gif",
        *(pytest.param(f"{kind}.jpg", marks=reads_jpeg) for kind in ("baseline", "progressive", "cmyk")),
        *(
            pytest.param(f"{kind}.webp", marks=needs_decoder(Format.WEBP))
            for kind in ("lossy", "lossless", "turned")
        ),
        pytest.param("turned.avif", marks=needs_decoder(Format.AVIF)),
        pytest.param("plain.heic", marks=needs_decoder(Format.HEIC)),
    ],
)
def test_each_format_comes_upright_in_its_colours(decoded, name, longest):
    bitmap = decoded((FIXTURES / name).read_bytes(), longest)
    assert (bitmap.width, bitmap.height) == (longest, longest * 2 // 3)
    assert quarters_of(bitmap) == QUARTERS


@reads_jpeg
def test_a_small_grey_photo_is_not_enlarged(decoded):
    bitmap = decoded((FIXTURES / "grey.jpg").read_bytes())
    assert (bitmap.width, colour_at(bitmap, 5, 5)) == (48, pytest.approx((76, 76, 76), abs=3))


@reads_jpeg
@pytest.mark.parametrize("order", "<>")
@pytest.mark.parametrize(
    ("orientation", "places"),
    list(enumerate(["0123", "1032", "3210", "2301", "0213", "2031", "3120", "1302"], 1)),
)
def test_every_orientation(decoded, orientation, places, order):
    bitmap = decoded(jpeg_with(exif(orientation, order)))
    assert (bitmap.width, bitmap.height) == ((48, 32) if orientation < 5 else (32, 48))
    assert quarters_of(bitmap) == [QUARTERS[int(place)] for place in places]


def test_a_square_png_is_turned_too(decoded):
    rows = b"".join(b"\0" + bytes(left + right) for left, right in (QUARTERS[:2], QUARTERS[2:]))
    assert colour_at(decoded(png_of(2, 2, rows, extra=chunk(b"eXIf", exif(6)))), 0, 0) == QUARTERS[2]


@reads_jpeg
@pytest.mark.parametrize(
    "data", [jpeg_with(exif(6)[:13]), jpeg_with(exif(9)), JPEG + b"a film" * 50_000], ids=len
)
def test_broken_exif_and_what_follows_a_photo_do_no_harm(decoded, data):
    assert quarters_of(decoded(data)) == QUARTERS


def test_fine_detail_is_averaged(decoded):
    stripes = png_of(120, 120, (b"\0" + b"\0\xff" * 60) * 120, kind=0)
    assert all(100 < level < 155 for level in decoded(stripes, 60).planes[0])


@reads_jpeg
def test_a_photo_that_the_decoder_refuses_is_damaged(decoded):
    with pytest.raises(UnreadableError) as refusal:
        decoded(JPEG.replace(b"\xff\xdb", b"\xff\xe5"))
    assert refusal.value.fault is PictureProblem.DAMAGED


@reads_jpeg
def test_a_png_is_still_read_when_the_decoder_fails(decoded, monkeypatch):
    monkeypatch.setattr(_decoder_for(Format.PNG), "decode", lambda *_: None)
    assert colour_at(decoded(png(colour=(1, 2, 3))), 0, 0) == (1, 2, 3)


@pytest.mark.parametrize(("platform", "name"), [("win32", "wic"), ("darwin", "sips"), ("linux", "pixbuf")])
def test_each_system_is_asked_for_its_own_decoder(monkeypatch, platform, name):
    decoder = SimpleNamespace(reads=lambda _: True)
    monkeypatch.setattr(f"memory_tk.system.pictures.{name}", decoder, raising=False)
    monkeypatch.setattr("memory_tk.system.pictures.sys", SimpleNamespace(platform=platform))
    assert _decoder_for(Format.JPEG) is decoder


@reads_jpeg
@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_part_is_taken_from_the_upright_picture(tmp_path, decoded, orientation):
    (path := tmp_path / "a.jpg").write_bytes(jpeg_with(exif(orientation)))
    part = decode_part(str(path), (0.5, 0, 1, 0.5), 8, unhindered)
    assert max(part.width, part.height) == 8
    assert quarters_of(part) == [quarters_of(decoded(path.read_bytes()))[1]] * 4


def test_a_small_part_keeps_detail_that_the_reduced_whole_has_lost(tmp_path):
    (path := tmp_path / "stripes.png").write_bytes(png_of(400, 400, (b"\0" + b"\0\xff" * 200) * 400, kind=0))
    part = decode_part(str(path), (0.5, 0.5, 0.6, 0.6), 40, unhindered)
    assert part.planes[0] == b"\0\xff" * 800
