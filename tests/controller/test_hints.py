import pytest

from memory_tk.controller.game_controller import PauseReason
from memory_tk.controller.pairs_game import MISSES_BEFORE_A_HINT, PAUSE_BEFORE_A_HINT
from tests.games import a_miss, chosen, dealt, finish, play_out
from tests.support import pair_positions


def hold_a_card(controller):
    """Gives its partner."""
    first, second = pair_positions(dealt(controller))[-1]
    controller.pick(first)
    return second


def miss(controller, clock, times):
    for _ in range(times):
        for position in a_miss(dealt(controller), controller.game.table):
            controller.pick(position)
        clock.advance(2)


@pytest.mark.parametrize("mode", ["classic", "preview", "split", "open"])
def test_after_a_long_pause_the_partner_is_pointed_out_until_the_next_flip(launch, clock, mode):
    controller = launch(hints="on", mode=mode)
    controller.game.go_on()
    partner = hold_a_card(controller)
    clock.advance(PAUSE_BEFORE_A_HINT - 0.1)
    assert controller.game.table.hint is None
    clock.advance(0.1)
    assert controller.game.table.hint == partner
    assert controller.narrator.turn_lines()[-1] == f"Hint: try card {partner + 1}."
    controller.pick(partner)
    assert controller.game.table.hint is None


@pytest.mark.parametrize("method", ["one-switch", "two-switches", "dwell"])
def test_a_switch_or_a_gaze_gets_longer_to_reach_the_partner(launch, clock, method):
    controller = launch(hints="on", input=method)
    partner = hold_a_card(controller)
    clock.advance(29)
    assert controller.game.table.hint is None
    clock.advance(1)
    assert controller.game.table.hint == partner


@pytest.mark.parametrize("misses", [MISSES_BEFORE_A_HINT - 1, MISSES_BEFORE_A_HINT])
def test_after_several_misses_it_comes_at_once(launch, clock, misses):
    controller = launch(hints="on")
    miss(controller, clock, misses)
    partner = hold_a_card(controller)
    assert controller.game.table.hint == (partner if misses == MISSES_BEFORE_A_HINT else None)


def test_a_match_starts_the_count_again(launch, clock):
    controller = launch(hints="on")
    miss(controller, clock, MISSES_BEFORE_A_HINT)
    controller.pick(hold_a_card(controller))
    controller.pick(controller.game.table.owners.index(None))
    assert controller.game.table.hint is None


def test_each_seat_counts_its_own_misses(launch, clock):
    controller = launch(hints="on", players="Ana,Ben")
    miss(controller, clock, 2 * MISSES_BEFORE_A_HINT - 1)
    hold_a_card(controller)
    assert controller.game.table.hint is None


def test_misses_that_nobody_could_avoid_bring_none(launch):
    controller = launch(hints="on", size="6x6")
    play_out(controller)
    assert controller.narrator.result().best == "That is your first personal best!"


def test_a_paused_game_gives_none_and_shows_none(launch, clock):
    controller = launch(hints="on")
    partner = hold_a_card(controller)
    for hint in (None, partner):
        controller.game.pause(PauseReason.PLAYER)
        clock.advance(600)
        assert controller.game.table.hint is None
        controller.game.pause(PauseReason.PLAYER, False)
        assert controller.game.table.hint == hint
        clock.advance(PAUSE_BEFORE_A_HINT)


def test_the_last_pair_needs_none(launch, clock):
    controller = launch(hints="on", size="2x2")
    controller.pick(hold_a_card(controller))
    controller.pick(controller.game.table.owners.index(None))
    clock.advance(600)
    assert controller.game.table.hint is None


@pytest.mark.parametrize(
    ("remembered", "flags", "hinted"),
    [("off", "", False), ("on", "", True), ("on", "--deal 1", False), ("off", "--deal 1 --hints", True)],
)
def test_only_where_chosen_and_in_a_game_of_flags_only_by_a_flag(reopen, clock, remembered, flags, hinted):
    reopen().preferences.choose(*chosen(hints=remembered))
    controller = reopen(flags)
    miss(controller, clock, MISSES_BEFORE_A_HINT)
    hold_a_card(controller)
    clock.advance(600)
    assert (controller.game.table.hint is not None) == hinted


def test_a_hinted_game_sets_no_record_even_after_quitting(reopen, clock):
    controller = reopen("--hints")
    partner = hold_a_card(controller)
    clock.advance(PAUSE_BEFORE_A_HINT)
    controller = reopen()
    controller.pick(partner)
    finish(controller)
    result = controller.narrator.result()
    assert (result.best, result.review[-1]) == ("", "A game with hints sets no record.")
    controller.start()
    miss(controller, clock, 1)
    finish(controller)
    assert controller.narrator.result().best == "That is your first personal best!"
    assert [seats[0].hinted for seats in controller.history.statistics().games()] == [True, False]
