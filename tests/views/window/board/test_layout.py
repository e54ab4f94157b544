from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memory_tk.views.window.board.layout import TWO_COLUMNS, BoardArea, CardGrid, neighbour, shape_for
from tests.support import seeded

PICTURES, WORDS = shape_for([], pictures=True), shape_for(["albatross"], pictures=False)
PHRASES = shape_for(["I would like a table for two"], pictures=False)
rooms = st.builds(
    BoardArea,
    st.integers(300, 4000),
    st.integers(300, 2000),
    st.integers(2, 72).map(lambda pairs: 2 * pairs),
    st.sampled_from([PICTURES, WORDS, PHRASES]),
    density=st.just(1),
    zoom=st.sampled_from([1, 1.5, 2]),
)


@seeded
@given(rooms, st.integers(2, 12), st.booleans())
def test_cards_are_alike_apart_centred_and_all_reached_by_arrows(room, columns, halves):
    slots = room.slots(room.grid_of_halves() if halves else room.grid(CardGrid(min(columns, room.cards))))
    ((width, height),) = {slot[2:] for slot in slots}
    assert len(slots) == room.cards
    assert all(abs(a.x - b.x) >= width or abs(a.y - b.y) >= height for a, b in combinations(slots, 2))
    for axis, size, space in ((0, width, room.width), (1, height, room.height)):
        first, last = min(slot[axis] for slot in slots), max(slot[axis] for slot in slots)
        assert 0 <= first == pytest.approx(space - last - size, abs=1)
    reached = [0]
    for at in reached:
        steps = {neighbour(slots, at, *way) for way in ((1, 0), (-1, 0), (0, 1), (0, -1))}
        reached += steps.difference(reached)
    assert len(reached) == room.cards


@seeded
@given(rooms)
def test_a_gap_parts_the_halves(room):
    slots = room.slots(room.grid_of_halves())
    first, second = slots[: room.cards // 2], slots[room.cards // 2 :]
    assert any(
        min(slot[axis] for slot in second) - max(slot[axis] + slot[axis + 2] for slot in first) >= 10
        for axis in (0, 1)
    )


def test_a_short_last_row_is_centred():
    slots = BoardArea(900, 500, 14, PICTURES).slots(CardGrid(4))
    assert [slot.x for slot in slots[12:]] == [slot.x for slot in slots[1:3]]


def test_the_chosen_rows_and_columns_give_way_only_to_save_small_cards():
    assert BoardArea(1900, 950, 64, PICTURES).grid(CardGrid(8)) == CardGrid(8)
    assert BoardArea(980, 400, 64, WORDS).grid(CardGrid(8)) == CardGrid(8)
    assert BoardArea(980, 400, 64, PICTURES).grid(CardGrid(8)).rows(64) < 7


def test_halves_of_pictures_lie_in_rows_and_of_phrases_in_two_columns():
    assert BoardArea(980, 400, 10, PICTURES).grid_of_halves() == CardGrid(5, down=2)
    assert BoardArea(980, 400, 10, PHRASES).grid_of_halves() == TWO_COLUMNS


def test_a_single_pair_is_not_two_giant_cards():
    assert BoardArea(900, 500, 2, WORDS).slots(TWO_COLUMNS)[0].height <= 125


def test_long_words_do_not_rearrange_a_board_that_has_room():
    shape = shape_for(["Wanderalbatros", "Eule"], pictures=False)
    assert BoardArea(890, 380, 10, shape).grid(CardGrid(5)) == CardGrid(5)
