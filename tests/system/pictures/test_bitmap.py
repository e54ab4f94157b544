import pytest
from hypothesis import given
from hypothesis import strategies as st

from memory_tk.system.pictures.bitmap import Bitmap, unhindered
from tests.picture_files import colour_at
from tests.support import seeded

sides, levels = st.integers(1, 300), st.integers(0, 255)


def grey(width, values):
    return Bitmap(width, len(values) // width, [bytes(values)] * 3)


@seeded
@given(sides, sides, sides, sides, levels)
def test_a_picture_fills_its_box_in_its_own_shape_and_colour(width, height, across, down, level):
    scaled = grey(width, [level] * width * height).filling(across, down, unhindered)
    assert max(scaled.width / across, scaled.height / down) == 1
    assert abs(scaled.width * height - scaled.height * width) <= max(width, height)
    assert scaled.planes[0] == bytes([level]) * scaled.width * scaled.height


@pytest.mark.parametrize("side", [7, 20, 30])
def test_shrinking_averages_fine_detail(side):
    checks = grey(60, [255 * ((x + y) % 2) for y in range(60) for x in range(60)])
    assert all(110 < level < 145 for level in checks.filling(side, side, unhindered).planes[0])


def test_enlarging_blends_neighbours_evenly():
    assert (
        list(grey(2, [0, 160]).filling(8, 4, unhindered).planes[0]) == [0, 0, 20, 60, 100, 140, 160, 160] * 4
    )


def test_a_colour_that_cannot_be_seen_does_not_bleed():
    red_and_hidden_green = Bitmap.of(2, 1, [b"\xff\0", b"\0\xff", b"\0\0", b"\xff\0"], unhindered)
    assert tuple(red_and_hidden_green.filling(1, 1, unhindered).pixels(unhindered)) == (255, 0, 0, 128)


@seeded
@given(levels, levels, levels)
def test_blending_onto_a_background(level, alpha, behind):
    bitmap = Bitmap.of(1, 1, [bytes([level])] * 3 + [bytes([alpha])], unhindered)
    expected = [(level * alpha + back * (255 - alpha)) / 255 for back in (behind, 0, 255)]
    assert colour_at(bitmap.on(bytes([behind, 0, 255]), unhindered), 0, 0) == pytest.approx(expected, abs=1.5)
