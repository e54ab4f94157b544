import os
import struct
import sys
import tempfile
import zlib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memory_tk.base.errors import InputError
from memory_tk.library import catalog, pictures
from tests.games import pictures_of, texts_of
from tests.support import seeded

GIF = bytes.fromhex("47494638396101000100800000000000ffffff2c00000000010000010002024401003b")
JPEG = b"\xff\xd8\xff\xe0\x00\x10JFIF"


def png(width=1):
    def chunk(kind, data=b""):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, 1, 8, 0, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(bytes(width + 1))) + chunk(b"IEND")


@pytest.fixture
def read(tmp_path):
    def read(files):
        for name, data in files.items():
            (tmp_path / name).write_bytes(data)
        return pictures.read_folder(str(tmp_path), "Pets")

    return read


def test_files_name_their_pictures_and_other_files_are_passed_over(read, tmp_path):
    theme = read(
        {"red_fox.PNG": png(), "Owl.gif": GIF, "notes.txt": b"x", "._Owl.gif": b"x", "{0} %s.png": png()}
    )
    assert [first for first, _ in texts_of(theme)] == ["Owl", "red fox", "{0} %s"]
    assert pictures_of(theme)["Owl"] == str(tmp_path / "Owl.gif")
    assert theme.notes == ()


def test_the_order_is_the_same_however_accents_are_stored(read):
    assert list(pictures_of(read({"e\u0301te\u0301.png": png(), "fox.png": png()}))) == ["fox", "été"]


@pytest.mark.parametrize(
    ("name", "data", "remedy"),
    [
        ("photo.jpg", JPEG, "Save these as PNG"),
        ("renamed.png", JPEG, "Save these as PNG"),
        ("drawing.svg", b"<svg/>", "Save these as PNG"),
        ("empty.png", b"", "damaged"),
        ("cut.png", png()[:-5], "damaged"),
        ("flipped.png", png().replace(b"IDAT", b"IDAX"), "damaged"),
        ("cut.gif", GIF[:-3], "damaged"),
        ("wide.png", png(pictures.MOST_PIXELS_A_SIDE + 1), "Shrink"),
        ("heavy.png", png() + bytes(pictures.MOST_BYTES), "Shrink"),
        ("_.png", png(), "Rename"),
        ("cat_.gif", GIF, "Rename"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unusable_picture_is_listed_with_its_remedy(read, name, data, remedy):
    theme = read({"cat.png": png(), "dog.png": png(pictures.MOST_PIXELS_A_SIDE), name: data})
    (note,) = theme.notes
    assert list(pictures_of(theme)) == ["cat", "dog"]
    assert remedy in note.text
    assert note.text.endswith(f": {name}.")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse these names")
def test_names_that_are_not_text_do_no_harm(read):
    theme = read({"cat.png": png(), "\x1b[2Jdog\n.png": png(), os.fsdecode(b"caf\xe9.png"): png()})
    assert list(pictures_of(theme)) == ["[2Jdog", "cat"]
    assert theme.notes[0].text.endswith("Rename them: caf.png.")


def test_a_folder_of_photographs_is_refused_briefly(read):
    with pytest.raises(InputError, match=r"at least two PNG or GIF.*JPEG.*19\.jpg and 10 more\.$"):
        read({f"{number:02}.jpg": JPEG for number in range(30)})


def test_a_missing_picture_is_a_problem(tmp_path):
    assert pictures.problem(str(tmp_path / "gone.png"))


@seeded
@given(st.sampled_from([png(), GIF, JPEG]), st.integers(0, 70), st.binary(max_size=40))
def test_any_bytes_are_a_picture_or_get_a_note(picture, kept, rest):
    with tempfile.TemporaryDirectory() as folder:
        for name, data in (("a.png", png()), ("b.gif", GIF), ("c.png", picture[:kept] + rest)):
            Path(folder, name).write_bytes(data)
        theme = pictures.read_folder(folder, "Any")
    assert len(pictures_of(theme)) + len(theme.notes) == 3


@pytest.mark.parametrize(("pixels", "size"), [(10, "32"), (64, "64"), (95, "64"), (999, "320")])
def test_a_bundled_picture_comes_in_the_largest_size_that_fits(pixels, size):
    path = pictures.file_for("animals/cat.png", catalog.bundled_folder(), pixels)
    assert Path(path).parts[-3:] == ("animals", size, "cat.png")
