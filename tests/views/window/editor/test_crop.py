from itertools import product
from random import Random

import pytest

from memory_tk.views.window.editor.crop import FULL, INSIDE, SMALLEST, Crop

GRIPS = [None, *product((-1, 0, 1), repeat=2)]
FACE = Crop(600, 100, 900, 300)


def anywhere(random):
    return random.randint(-300, FULL + 300), random.randint(-300, FULL + 300)


def crops(seed):
    """What a person might do, one step after another."""
    random, crop = Random(seed), Crop()
    for _ in range(300):
        dragged = crop.dragged(random.choice(GRIPS), anywhere(random), anywhere(random))
        crop = random.choice([dragged, dragged, crop.turned(), crop.grown(random.randint(-200, 200))])
        yield crop, random


def size(crop):
    return crop.right - crop.left, crop.bottom - crop.top


@pytest.mark.parametrize("seed", range(5))
def test_the_frame_stays_on_the_photo_and_never_vanishes(seed):
    for crop, _ in crops(seed):
        assert all(0 <= edge <= FULL for edge in crop[:4])
        assert min(size(crop)) >= SMALLEST


@pytest.mark.parametrize("seed", range(5))
def test_turning_keeps_the_same_part_and_moving_keeps_the_size(seed):
    for crop, random in crops(seed):
        assert crop.turned().edges_before_turning == crop.edges_before_turning
        assert crop.turned().turned().turned().turned() == crop
        assert size(crop.dragged(INSIDE, anywhere(random), anywhere(random))) == size(crop)


@pytest.mark.parametrize("seed", range(5))
def test_any_frame_can_be_taken_by_its_corners_and_its_middle(seed):
    for crop, random in crops(seed):
        reach = random.randint(1, 90), random.randint(1, 90)
        middle = (crop.left + crop.right) // 2, (crop.top + crop.bottom) // 2
        assert crop.grip_at(crop[:2], reach) == (-1, -1)
        assert crop.grip_at(crop[2:4], reach) == (1, 1)
        assert crop.grip_at(middle, reach) == (None if crop == crop.whole() else INSIDE)


def test_a_turn_to_the_right_takes_the_top_right_to_the_bottom_right():
    assert FACE.turned() == Crop(700, 600, 900, 900, turns=1)


def test_a_drag_outside_draws_a_new_frame_in_any_direction():
    assert FACE.grip_at((100, 800), (20, 20)) is None
    assert FACE.dragged(None, (400, 800), (100, 500)) == Crop(100, 500, 400, 800)


def test_an_edge_moves_alone_and_stops_before_the_opposite_one():
    assert FACE.dragged((-1, 0), (600, 200), (FULL, 0)) == FACE._replace(left=900 - SMALLEST)
