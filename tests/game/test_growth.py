from random import Random
from statistics import median

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memory_tk.game.growth import GAMES_WEIGHED, RUNGS, evidence, next_rung
from memory_tk.game.players import unnamed
from memory_tk.game.record import Flip, Record, Setup
from memory_tk.game.settings import board_for
from memory_tk.model import Mode
from tests.games import next_pick, played, words
from tests.support import seeded

WORDS = words(20)
SIZED_MODES = [mode for mode in Mode if not mode.teaches]
REMEMBERED = "ABAB", "1 2, 3 1, 2 4"
STRUGGLE = "ABCABC", "1 2, " * 9 + "1 4, 2 5, 3 6"


def game_on(rung, recall, dice, mode=Mode.CLASSIC):
    deal = mode.laid_out(WORDS.deal(rung, 1 + int(dice.random() * 10**6)))
    record = Record(Setup("Words", board_for(rung), deal, 1, (unnamed(),), mode=mode, rung=rung))
    game = record.setup.new_game()
    seen = {at for at, face in enumerate(game.table.faces) if face}
    while not game.table.finished:
        game.end_turn()
        record.flips.append(Flip(next_pick(deal, game.table, seen, recall, dice), 0))
        game.flip(record.flips[-1].position)
    return record


def career(games, recall, seed, mode=Mode.CLASSIC):
    """The pairs on each board that a model player is dealt."""
    records, dice = [], Random(seed)
    for _ in range(games):
        records.append(game_on(next_rung(records[-GAMES_WEIGHED:]), recall, dice, mode))
    return [record.setup.rung for record in records]


def test_it_begins_at_four_cards():
    assert next_rung([]) == 2


def test_remembering_makes_it_rise():
    assert next_rung([played(*REMEMBERED, rung=2)] * 3) == 3


def test_the_order_in_which_the_last_pair_is_turned_tells_nothing():
    assert evidence(played(*REMEMBERED)) == evidence(played("ABAB", "1 2, 3 1, 4 2")) > 0


def test_no_run_of_lucky_games_does():
    lucky = played("AABB", "1 2, 3 4", rung=2)
    assert (evidence(lucky), next_rung([lucky] * GAMES_WEIGHED)) == (0, 2)


def test_a_struggle_steps_back_but_never_below_four_cards():
    assert next_rung([played(*STRUGGLE, rung=3)]) == 2
    assert next_rung([played("ABAB", "1 2, " * 20, rung=2)]) == 2


def test_only_the_games_since_the_last_step_count():
    assert (
        next_rung([played(*STRUGGLE, rung=3), played(*REMEMBERED, rung=2), played("ABCABC", "1", rung=3)])
        == 3
    )


@pytest.mark.parametrize("why", ["hinted", "replay", "short theme"])
def test_a_game_that_proves_nothing_can_only_count_against(why):
    good, bad = (
        played(*game, rung=4 if why == "short theme" else len(game[0]) // 2, replay=why == "replay")
        for game in (REMEMBERED, STRUGGLE)
    )
    good.hinted = bad.hinted = why == "hinted"
    assert next_rung([good] * GAMES_WEIGHED) == good.setup.rung
    assert next_rung([bad]) < bad.setup.rung


def test_a_computers_flips_are_no_evidence():
    assert evidence(played(*STRUGGLE, "bot:easy")) == 0


@seeded
@given(st.sampled_from(RUNGS[:6]), st.floats(0, 1), st.integers(0, 999), st.sampled_from(SIZED_MODES))
def test_it_moves_one_rung_at_most(rung, recall, seed, mode):
    assert abs(RUNGS.index(next_rung([game_on(rung, recall, Random(seed), mode)])) - RUNGS.index(rung)) <= 1


@seeded
@given(st.sampled_from(RUNGS), st.integers(0, 999), st.sampled_from(SIZED_MODES))
def test_no_bad_luck_counts_against_a_perfect_memory(rung, seed, mode):
    assert evidence(game_on(rung, 1, Random(seed), mode)) >= 0


@pytest.mark.parametrize("mode", SIZED_MODES)
def test_a_perfect_memory_reaches_the_largest_board_and_stays(mode):
    assert career(25, 1, 0, mode)[-2:] == [RUNGS[-1]] * 2


@pytest.mark.parametrize(
    ("recall", "cards"), [(0, (4, 4, 4)), (0.5, (4, 6, 6)), (0.8, (6, 10, 36)), (1, (8, 20, 36))]
)
def test_the_figures_in_the_manual(recall, cards):
    careers = [career(20, recall, seed) for seed in range(21)]
    assert tuple(2 * median(one[game - 1] for one in careers) for game in (5, 10, 20)) == cards
