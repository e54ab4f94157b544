import pytest
from hypothesis import given
from hypothesis import strategies as st

from memory_tk.views.window.input.scanning import PressFilter, Scanner, Switch
from tests.support import FakeClock, seeded

boards = st.lists(st.integers(1, 6), min_size=1, max_size=6).map(
    lambda lengths: [[(row, at) for at in range(length)] for row, length in enumerate(lengths)]
)
moves = st.lists(st.sampled_from(["move", "pick", 0.3, 1, 7, 100]), max_size=20)


def scanner_after(rows, done, step=None):
    clock = FakeClock()
    scanner = Scanner(clock, lambda: None)
    scanner.offer(rows, step)
    for one in done:
        getattr(scanner, one)() if isinstance(one, str) else clock.advance(one)
    return scanner, clock


@seeded
@given(boards, moves, st.data())
def test_from_anywhere_any_card_is_reached_within_a_round_of_each_kind(rows, done, data):
    scanner, _ = scanner_after(rows, done)
    wanted = data.draw(st.sampled_from([one for row in rows for one in row]))
    picks = [
        scanner.pick() if wanted in scanner.marked else scanner.move()
        for _ in range(len(rows) + 2 * max(map(len, rows)) + 2)
    ]
    assert set(picks) - {None} == {wanted}


@seeded
@given(boards, moves)
def test_a_press_picks_only_what_is_marked_alone(rows, done):
    scanner, _ = scanner_after(rows, done, step=1)
    marked = scanner.marked
    assert scanner.pick() == (marked[0] if len(marked) == 1 else None)
    assert scanner.marked


@seeded
@given(boards, moves)
def test_left_alone_it_ends_with_no_timer_but_only_after_three_rounds(rows, done):
    scanner, clock = scanner_after(rows, [*done, "pick"], step=1)
    clock.advance(3 * len(rows))
    assert scanner.marked and len(clock.pending) <= 1
    clock.advance(60)
    assert clock.pending == {}
    assert scanner.is_asleep == (sum(map(len, rows)) > 1)


@seeded
@given(boards, moves)
def test_the_same_offer_again_disturbs_neither_the_mark_nor_its_timer(rows, done):
    scanner, clock = scanner_after(rows, done, step=1)
    before = scanner.marked, dict(clock.pending)
    scanner.offer([list(row) for row in rows], 1)
    assert (scanner.marked, clock.pending) == before


def test_with_nothing_on_offer_it_is_idle():
    scanner, clock = scanner_after([[1, 2]], [], step=1)
    scanner.offer([], 1)
    scanner.move()
    assert (scanner.pick(), scanner.marked, clock.pending) == (None, (), {})


@seeded
@given(st.lists(st.lists(st.floats(0, 0.39), max_size=8), max_size=5))
def test_each_burst_of_presses_counts_once_however_long_it_lasts(bursts):
    clock = FakeClock()
    presses = PressFilter(clock)
    for gaps in bursts:
        counted = []
        for gap in (0.41, *gaps):
            clock.advance(gap)
            counted.append(presses.counts(Switch.PICK, 0.4))
            presses.note_release(Switch.PICK)
        assert counted == [True] + [False] * len(gaps)


@pytest.mark.parametrize(("after", "counts"), [(0.05, False), (0.2, True)])
def test_a_switch_that_bounces_as_it_is_let_go_is_not_pressed_again(clock, after, counts):
    presses = PressFilter(clock)
    assert presses.counts(Switch.PICK, 0.4)
    clock.advance(3)
    presses.note_release(Switch.PICK)
    clock.advance(after)
    assert presses.counts(Switch.PICK, 0.4) == counts


def test_one_switch_does_not_hold_up_the_other(clock):
    presses = PressFilter(clock)
    assert presses.counts(Switch.MOVE, 0.4) and presses.counts(Switch.PICK, 0.4)
