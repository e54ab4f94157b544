import pytest
from hypothesis import given
from hypothesis import strategies as st

from memory_tk.views.window.board.layout import Box
from memory_tk.views.window.input.dwell import KEPT_SECONDS, Dwell
from tests.support import FakeClock, seeded

BOXES = {"left": Box(0, 0, 100, 100), "right": Box(200, 0, 100, 100)}
LEFT, RIGHT, BETWEEN = (50, 50), (250, 50), (150, 50)
JITTER = 24


class Eye:
    """A second's rest picks."""

    def __init__(self):
        self.clock, self.picked, self.shares = FakeClock(), [], []
        self.dwell = Dwell(
            self.clock, self.find, lambda _, share: self.shares.append(share), self.picked.append, JITTER
        )

    def find(self, point):
        return next(((name, box) for name, box in BOXES.items() if box.holds(*point)), None)

    def look(self, *path):
        for point, seconds in path:
            self.dwell.point_at(point)
            self.clock.advance(seconds)


def paths(points, longest):
    return st.lists(st.tuples(points, st.floats(0.01, longest)), max_size=30)


def around_left(margin):
    return st.tuples(*[st.integers(-margin, 99 + margin)] * 2)


@seeded
@given(paths(around_left(0), 0.1))
def test_jitter_within_a_card_neither_resets_nor_hurries_the_ring(path):
    eye = Eye()
    for point, seconds in path:
        eye.look((point, seconds))
        rested = eye.clock.now() - FakeClock().now()
        assert eye.picked == ([] if rested < 1 else ["left"]) or 0.999 < rested < 1.05
    filling = eye.shares[: eye.shares.index(max(eye.shares))] if eye.shares else []
    assert filling == sorted(filling)


@seeded
@given(paths(around_left(JITTER - 1), 5))
def test_it_never_fires_twice_without_the_pointer_leaving(path):
    eye = Eye()
    eye.look((LEFT, 1.1), *path)
    eye.dwell.start_afresh()
    eye.look((LEFT, 5))
    assert (eye.picked, eye.clock.pending) == (["left"], {})
    eye.look((BETWEEN, 0.1), (LEFT, 1.1))
    assert eye.picked == ["left", "left"]


@seeded
@given(paths(st.sampled_from([LEFT, RIGHT, BETWEEN, None]), 1.5))
def test_each_pick_took_a_whole_rest_and_nothing_runs_once_the_pointer_is_away(path):
    eye = Eye()
    eye.look(*path, (None, 0))
    for name, place in (("left", LEFT), ("right", RIGHT)):
        assert eye.picked.count(name) <= sum(seconds for point, seconds in path if point == place) + 1e-6
    assert (eye.clock.pending, eye.shares[-1]) == ({}, 0)


@pytest.mark.parametrize("away", [BETWEEN, RIGHT, None])
@pytest.mark.parametrize(("seconds", "picked"), [(KEPT_SECONDS - 0.1, ["left"]), (KEPT_SECONDS + 0.1, [])])
def test_a_flicker_off_the_card_costs_nothing_but_looking_away_does(away, seconds, picked):
    eye = Eye()
    eye.look((LEFT, 0.6), (away, seconds), (LEFT, 0.5))
    assert eye.picked == picked


def test_new_targets_get_a_whole_rest():
    eye = Eye()
    eye.look((LEFT, 0.9))
    eye.dwell.start_afresh()
    eye.clock.advance(0.9)
    assert eye.picked == []
