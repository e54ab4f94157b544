import pytest

from tests.games import chosen, dealt, finish
from tests.support import pair_positions


@pytest.mark.parametrize(
    ("rule", "mode", "scores"),
    [
        ("face-up", "open", (3, 2)),
        ("face-up", "classic", (5, 0)),
        ("always", "classic", (3, 2)),
        ("never", "open", (5, 0)),
    ],
)
def test_a_match_passes_the_turn_on_where_the_setting_says(launch, rule, mode, scores):
    controller = launch(players="Ana,Ben", take_turns=rule, mode=mode)
    finish(controller)
    assert controller.game.table.scores == scores


@pytest.mark.parametrize(("flag", "scores"), [("", (5, 0)), ("--take-turns", (3, 2))])
@pytest.mark.parametrize("remembered", ["never", "face-up", "always"])
def test_a_game_of_flags_takes_turns_only_by_a_flag(reopen, remembered, flag, scores):
    reopen().preferences.choose(*chosen(take_turns=remembered))
    controller = reopen(f"--mode open --players Ana,Ben {flag}")
    finish(controller)
    assert controller.game.table.scores == scores


def test_the_next_game_that_is_chosen_has_the_remembered_rule_again(reopen):
    controller = reopen("--mode open --players Ana,Ben")
    controller.play(*chosen(size="2x4"))
    finish(controller)
    assert controller.game.table.scores == (2, 2)


@pytest.mark.parametrize(
    ("then", "now", "scores"), [("always", "never", (3, 2)), ("never", "always", (5, 0))]
)
def test_a_stored_game_keeps_its_own_rule(reopen, then, now, scores):
    controller = reopen()
    controller.play(*chosen(players="Ana,Ben", take_turns=then))
    for position in pair_positions(dealt(controller))[0]:
        controller.pick(position)
    controller.preferences.choose(*chosen(take_turns=now))
    controller = reopen()
    finish(controller)
    (seats,) = reopen().history.statistics().games()
    assert controller.game.table.scores == tuple(seat.score for seat in seats) == scores


@pytest.mark.parametrize("mode", ["classic", "preview", "split"])
def test_computers_that_take_turns_finish(launch, clock, mode):
    controller = launch(players="bot:expert,bot:expert", take_turns="always", mode=mode, size="4x4")
    clock.advance(3600)
    assert controller.game.table.finished
